"""Whether a game of Aces Up can still be won, looking at the stock."""

from contextlib import suppress

from game.core.state import State
from game.games.aces_up.ai.board import Board, Position
from game.games.aces_up.ai.full_search import any_win
from game.games.aces_up.ai.prompt_search import OutOfWork, prompt_win
from game.games.aces_up.ai.winnable import deals
from game.search.roles import Solver
from game.search.thinking import Budget, Solution, Thinking

FIRST_TRY = 150  # steps


def solve(state: State[None], budget: Budget) -> Thinking[Solution]:
    if state.outcome:
        return Solution("winnable" if state.outcome.winners else "lost")
    board = Board(state)
    try:
        path = yield from _way_to_win(board, budget)
    except OutOfWork:
        return Solution("unknown")
    yield
    return Solution("winnable", tuple(board.moves_along(path))) if path else Solution("lost")


def _way_to_win(board: Board, budget: Budget) -> Thinking[list[Position] | None]:
    if not board.may_deal_freely:
        return (yield from prompt_win(board, budget))
    # Most wins hold no card back, and those are the easier ones to follow.
    with suppress(OutOfWork):
        if path := (yield from prompt_win(board, budget, FIRST_TRY)):
            return path
    return (yield from any_win(board, budget))


SOLVER = Solver(solve, deals)
