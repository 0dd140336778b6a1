"""The part that Aces Up plays in finding winnable deals."""

from game.core import Options, State
from game.games.aces_up.ai.casual_player import casual_games
from game.games.aces_up.ai.fast_rules import Model
from game.games.aces_up.ai.search import OutOfWork, eager_win
from game.search import DealProver, Job, WorkBudget
from game.search.grades import GRADING_GAMES


def proving_rules(options: Options) -> Options:
    """Dealing at any time only adds moves, so the same deals serve with it and without."""
    return Options({**options, "free_deal": False}, options.version)


def quick_win(state: State[None], budget: WorkBudget) -> Job[tuple[str, ...]]:
    model = Model(state)
    try:
        path = yield from eager_win(model, budget)
    except OutOfWork:
        return ()
    return tuple(model.moves_along(path or ()))


def bounds(options: Options) -> tuple[int, int]:
    """When only aces move there is little to choose, and nearly any winnable deal is often won."""
    return (GRADING_GAMES, 6) if options["aces_only"] else (7, 1)


PROVER = DealProver(__package__, proving_rules, proving_rules, quick_win, casual_games, bounds)
