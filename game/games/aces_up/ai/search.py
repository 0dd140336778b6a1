"""The search of every line in which each discard is made as soon as it can be.

Unless the rules allow a deal at any time, that is every line that matters: a beaten card stays
beaten until it goes, it must go before the stock is touched, and meanwhile it is only in the way.
"""

import sys

from game.games.aces_up.ai.fast_rules import BIT, Model, Position, tops_of
from game.search import Job, WorkBudget

POSITIONS_A_STEP = 100
MOST_REMEMBERED = 200_000


class OutOfWork(Exception):
    """The budget ran out before the search did."""


def eager_win(
    model: Model, budget: WorkBudget, most_steps: int = sys.maxsize
) -> Job[list[Position] | None]:
    """The positions on the way to a win, or None if there is no such way."""
    seen: set[Position] = set()
    path: list[Position] = []
    waiting = [(model.start, 0)]
    for _ in range(most_steps):
        if not budget.spend():
            break
        for _ in range(POSITIONS_A_STEP):
            if not waiting:
                return None
            (table, dealt), depth = waiting.pop()
            path[depth:] = [(table, dealt)]
            table = model.cleared(table)
            if (table, dealt) in seen:
                continue
            if model.is_won(table, dealt):
                return _with_discards(model, path)
            seen.add((table, dealt))
            waiting += [(child, depth + 1) for child in children(model, table, dealt)]
        if len(seen) > MOST_REMEMBERED:
            seen.clear()
        yield
    raise OutOfWork


def children(model: Model, table: int, dealt: int) -> list[Position]:
    """Where one move leads from a table with no discard. The last is tried first."""
    if all(tops_of(table)):
        return [model.dealt_on(table, dealt)] if dealt < model.size else []
    ways = [(child, dealt) for child in model.fillings(table)]
    if dealt == model.size:
        return ways
    ways = ways or [model.turned(table, dealt)]
    deal = model.dealt_on(table, dealt)
    return [deal, *ways] if model.may_deal_freely and deal not in ways else ways


def _with_discards(model: Model, path: list[Position]) -> list[Position]:
    whole = []
    for table, dealt in path:
        whole.append((table, dealt))
        while found := model.beaten(table):
            table ^= BIT[found.bit_length()]
            whole.append((table, dealt))
    return whole
