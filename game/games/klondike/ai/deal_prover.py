"""Klondike's part in finding winnable deals and grading them."""

from game.core import Options, State
from game.games.klondike.ai.board import MutablePiles
from game.games.klondike.ai.casual_player import casual_games
from game.games.klondike.ai.fast_rules import FastRules
from game.games.klondike.ai.search import PositionSearch
from game.games.klondike.rules import GAME, Facts
from game.search import DealProver, Job, WorkBudget

QUICK_WIN_MAX_POSITIONS = 20_000
# The casual player must win a deal at least this many times for it to have each grade.
MIN_WINS_FOR_EASY = 7
MIN_WINS_FOR_MEDIUM = 1


def proving_rules(options: Options) -> Options:
    """Return the rules to search under. A win under them is legal under the given rules too."""
    # Taking back only adds moves, so a deal that is proved without it serves either way.
    rules = {**options, "take_back": False}
    redeals = options["redeals"]
    is_rarely_winnable = redeals == 0 or (redeals == 1 and options["draw"] == 3)
    if is_rarely_winnable and not options["any_in_gap"]:
        # Under the strict rule, the search gives up on the many lost deals far sooner.
        rules["strict_draw"] = True
    if rules["strict_draw"]:
        # The strict rule never requires a split, and splits would multiply the positions.
        rules["split_runs"] = False
    return Options(rules, options.version)


def quick_win(state: State[Facts], budget: WorkBudget) -> Job[tuple[str, ...]]:
    """Return the moves of a win that a short search finds, or no moves."""
    piles = MutablePiles(state)
    line = yield from PositionSearch(FastRules(piles)).run(budget, QUICK_WIN_MAX_POSITIONS)
    return tuple(piles.make_plays(line))


def daily_rules(options: Options) -> Options:
    """Return the rules of the calendar of daily deals that serves the given rules.

    There are eight calendars, and the wins of the chosen one are legal under the given rules.
    """
    rules = GAME.with_defaults({"draw": options["draw"]})
    is_strict = options["strict_draw"]
    redeals = options["redeals"]
    if is_strict and options["any_in_gap"]:
        # More cards must move before a draw, so wins under other rules may not be legal.
        return Options({**rules, "redeals": 0, "strict_draw": True, "any_in_gap": True})
    if redeals == 0 or (is_strict and options["draw"] == 1):
        return Options({**rules, "redeals": 0, "strict_draw": True})
    if redeals == "unlimited" and options["split_runs"] and not is_strict:
        return Options({**rules, "redeals": "unlimited", "split_runs": True})
    return Options({**rules, "strict_draw": options["draw"] == 3})


PROVER = DealProver(
    package=__package__,
    proving_rules=proving_rules,
    daily_rules=daily_rules,
    quick_win=quick_win,
    casual_games=casual_games,
    grade_thresholds=lambda options: (MIN_WINS_FOR_EASY, MIN_WINS_FOR_MEDIUM),
)
