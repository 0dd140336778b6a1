"""The search of every line in which each discard is made as soon as it can be.

Unless the rules allow a deal at any time, that is every line that matters: a beaten card stays
beaten until it goes, it must go before the stock is touched, and meanwhile it is only in the way.
"""

import sys

from game.games.aces_up.ai.board import BIT, Board, Position, drawn, moved, tops_of
from game.search.thinking import Budget, Thinking

POSITIONS_A_STEP = 100
MOST_REMEMBERED = 200_000


class OutOfWork(Exception):
    """The budget ran out before the search did."""


def prompt_win(
    board: Board, budget: Budget, most_steps: int = sys.maxsize
) -> Thinking[list[Position] | None]:
    """The positions on the way to a win, or None if there is no such way."""
    seen: set[Position] = set()
    path: list[Position] = []
    waiting = [(board.start, 0)]
    for _ in range(most_steps):
        if not budget.spend():
            break
        for _ in range(POSITIONS_A_STEP):
            if not waiting:
                return None
            (table, dealt), depth = waiting.pop()
            path[depth:] = [(table, dealt)]
            table = board.cleared(table)
            if (table, dealt) in seen:
                continue
            if board.is_won(table, dealt):
                return _with_discards(board, path)
            seen.add((table, dealt))
            waiting += [(child, depth + 1) for child in children(board, table, dealt)]
        if len(seen) > MOST_REMEMBERED:
            seen.clear()
        yield
    raise OutOfWork


def children(board: Board, table: int, dealt: int) -> list[Position]:
    """Where one move leads from a table with no discard. The last is tried first."""
    tops, has_stock = tops_of(table), dealt < board.size
    if all(tops):
        return [board.dealt_on(table, dealt)] if has_stock else []
    gaps = [lane for lane, spot in enumerate(tops) if not spot]
    ways = [(moved(table, spot, gap), dealt) for spot in board.movers(table) for gap in gaps]
    if has_stock and not ways and board.may_draw:
        ways.append(drawn(table, dealt, gaps[0]))
    if has_stock and (board.may_deal_freely or not ways):
        ways.insert(0, board.dealt_on(table, dealt))
    return ways


def _with_discards(board: Board, path: list[Position]) -> list[Position]:
    whole = []
    for table, dealt in path:
        whole.append((table, dealt))
        while found := board.beaten(table):
            table ^= BIT[found.bit_length()]
            whole.append((table, dealt))
    return whole
