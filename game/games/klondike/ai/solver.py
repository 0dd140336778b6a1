"""Klondike's solver, which sees every card."""

from game.core.state import State
from game.games.klondike.ai.board import Board
from game.games.klondike.ai.maze import Maze
from game.games.klondike.ai.search import Search
from game.games.klondike.ai.trimming import trimmed
from game.games.klondike.ai.winnable import deals
from game.games.klondike.rules import Facts
from game.search.roles import Solver
from game.search.thinking import Budget, Solution, Thinking

# In positions stored. A search that fills its room gives way to a fresh one.
FIRST_TRY, GHOST_ROOM, ROOM = 8_000, 12_000, 260_000


def solve(state: State[Facts], budget: Budget) -> Thinking[Solution]:
    if state.outcome:
        return Solution("winnable" if state.outcome.winners else "lost")
    board = Board(state)
    search = Search(Maze(board))
    line = yield from search.run(budget, FIRST_TRY)
    is_lost = not line and (search.is_exhausted or (yield from is_lost_with_ghosts(state, budget)))
    attempt = 0
    while not line and not is_lost and budget.left > 0:
        if attempt:
            yield from search.forget()
            search = Search(Maze(board), attempt)
        line = yield from search.run(budget, ROOM)
        is_lost, attempt = search.is_exhausted, attempt + 1
    yield from search.forget()
    if not line:
        return Solution("lost" if is_lost else "unknown")
    line = yield from trimmed(board, line, budget)
    return Solution("winnable", tuple(board.spell(line)))


def is_lost_with_ghosts(state: State[Facts], budget: Budget) -> Thinking[bool]:
    """Whether even a much easier game, with far fewer positions, is lost."""
    board = Board(state)
    board.stock.draw, board.stock.redeals = 1, None
    search = Search(Maze(board, ghosts=True))
    yield from search.run(budget, GHOST_ROOM)
    yield from search.forget()
    return search.is_exhausted


SOLVER = Solver(solve, deals)
