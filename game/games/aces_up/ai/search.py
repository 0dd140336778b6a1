"""The eager search: a depth-first search that makes every discard as soon as it can.

Unless the rules allow a deal at any time, this search misses no win. A card that can be discarded
stays that way until it goes, it must go before the stock is touched, and until then it is only in
the way. For rules that do allow a deal at any time, see free_deal_search.py.
"""

import sys

from game.games.aces_up.ai.fast_rules import SLOT_BIT, FastRules, Position, top_slots
from game.search import Job, WorkBudget

POSITIONS_PER_STEP = 100
MAX_REMEMBERED = 200_000  # To bound its memory, a search forgets positions beyond this many.


class OutOfWork(Exception):
    """A search reached one of its limits before it had an answer."""


def find_eager_win(
    fast_rules: FastRules, budget: WorkBudget, max_steps: int = sys.maxsize
) -> Job[list[Position] | None]:
    """Return the positions on the way to a win, or None if eager discards cannot win.

    Raise `OutOfWork` if the budget or `max_steps` runs out first.
    """
    seen: set[Position] = set()
    path: list[Position] = []  # It leads to the current position, and leaves out the discards.
    stack = [(fast_rules.start, 0)]  # It holds the positions still to try, each with its depth.
    for _ in range(max_steps):
        if not budget.spend():
            break
        for _ in range(POSITIONS_PER_STEP):
            if not stack:
                return None
            (tableau, dealt), depth = stack.pop()
            path[depth:] = [(tableau, dealt)]
            tableau = fast_rules.discard_all(tableau)
            if (tableau, dealt) in seen:
                continue
            if fast_rules.is_won(tableau, dealt):
                return _path_with_discards(fast_rules, path)
            seen.add((tableau, dealt))
            stack += [(child, depth + 1) for child in next_positions(fast_rules, tableau, dealt)]
        if len(seen) > MAX_REMEMBERED:
            seen.clear()
        yield
    raise OutOfWork


def next_positions(fast_rules: FastRules, tableau: int, dealt: int) -> list[Position]:
    """Return the positions one move away from a tableau that has nothing to discard.

    The search tries the last one first, so a deal that could be put off is listed first.
    """
    if all(top_slots(tableau)):  # There is no gap, so the only move is to deal.
        return [fast_rules.deal_row(tableau, dealt)] if dealt < fast_rules.card_count else []
    positions = [(child, dealt) for child in fast_rules.after_each_gap_move(tableau)]
    if dealt == fast_rules.card_count:
        return positions
    if not positions:
        positions = [fast_rules.draw_or_deal(tableau, dealt)]
    after_deal = fast_rules.deal_row(tableau, dealt)
    if fast_rules.may_deal_freely and after_deal not in positions:
        return [after_deal, *positions]
    return positions


def _path_with_discards(fast_rules: FastRules, path: list[Position]) -> list[Position]:
    """Return the path with a position added for each discard, so that each step is one move."""
    full_path = []
    for tableau, dealt in path:
        full_path.append((tableau, dealt))
        while discards := fast_rules.discardable(tableau):
            tableau ^= SLOT_BIT[discards.bit_length()]
            full_path.append((tableau, dealt))
    return full_path
