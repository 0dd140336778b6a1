"""Whether a game of Aces Up can still be won, looking at the stock."""

from contextlib import suppress

from game.core import State
from game.games.aces_up.ai.deal_prover import PROVER
from game.games.aces_up.ai.fast_rules import Model, Position
from game.games.aces_up.ai.free_deal_search import any_win
from game.games.aces_up.ai.search import OutOfWork, eager_win
from game.search import Job, Solution, Solver, WorkBudget

FIRST_TRY = 150  # steps of the eager search, where the other may follow


def solve(state: State[None], budget: WorkBudget) -> Job[Solution]:
    if state.outcome:
        return Solution("winnable" if state.outcome.winners else "lost")
    model = Model(state)
    try:
        path = yield from _way_to_win(model, budget)
    except OutOfWork:
        return Solution("unknown")
    yield
    return Solution("winnable", tuple(model.moves_along(path))) if path else Solution("lost")


def _way_to_win(model: Model, budget: WorkBudget) -> Job[list[Position] | None]:
    if not model.may_deal_freely:
        return (yield from eager_win(model, budget))
    # Most wins hold no card back, and those are the easier ones to follow.
    with suppress(OutOfWork):
        if path := (yield from eager_win(model, budget, FIRST_TRY)):
            return path
    return (yield from any_win(model, budget))


SOLVER = Solver(solve, PROVER)
