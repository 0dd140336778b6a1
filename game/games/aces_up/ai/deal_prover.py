"""What game/winnable.py needs of Aces Up, to find winnable deals and grade them."""

from game.core import Options, State
from game.games.aces_up.ai.casual_player import casual_games
from game.games.aces_up.ai.fast_rules import FastRules
from game.games.aces_up.ai.search import OutOfWork, find_eager_win
from game.search import DealProver, Job, WorkBudget
from game.search.grades import GRADING_GAMES


def proving_rules(options: Options) -> Options:
    """Return the options without `free_deal`. It only adds moves, so every win stays legal."""
    return Options({**options, "free_deal": False}, options.version)


def quick_win(state: State[None], budget: WorkBudget) -> Job[tuple[str, ...]]:
    """Return the moves of a win, or no moves if the eager search finds none within the budget."""
    fast_rules = FastRules(state)
    try:
        path = yield from find_eager_win(fast_rules, budget)
    except OutOfWork:
        return ()
    return tuple(fast_rules.moves_along(path or ()))


def grade_thresholds(options: Options) -> tuple[int, int]:
    """Return the fewest casual wins that make a deal easy, and the fewest that make it medium."""
    if options["aces_only"]:
        # There is little to choose, so the casual player often wins almost any winnable deal.
        return GRADING_GAMES, 6
    return 7, 1


PROVER = DealProver(
    package=__package__,
    proving_rules=proving_rules,
    daily_rules=proving_rules,
    quick_win=quick_win,
    casual_games=casual_games,
    grade_thresholds=grade_thresholds,
)
