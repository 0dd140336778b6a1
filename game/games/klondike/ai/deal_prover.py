"""Klondike's part in finding winnable deals."""

from game.core import Options, State
from game.games.klondike.ai.board import Board
from game.games.klondike.ai.casual_player import casual_games
from game.games.klondike.ai.fast_rules import Model
from game.games.klondike.ai.search import Search
from game.games.klondike.rules import GAME, Facts
from game.search import DealProver, Job, WorkBudget

ROOM = 20_000  # positions
EASY, MEDIUM = 7, 1  # the fewest casual wins


def proving_rules(options: Options) -> Options:
    """Taking back only adds moves, so deals are proved without it, and serve either way."""
    rules = {**options, "take_back": False}
    is_tight = options["redeals"] == 0 or (options["redeals"], options["draw"]) == (1, 3)
    if is_tight and not options["any_in_gap"]:
        # Few of these deals can be won, and the strict rule disposes of the rest far sooner.
        rules["strict_draw"] = True
    if rules["strict_draw"]:
        rules["split_runs"] = False  # a split is never owed, and a search gets lost among them
    return Options(rules, options.version)


def quick_win(state: State[Facts], budget: WorkBudget) -> Job[tuple[str, ...]]:
    board = Board(state)
    line = yield from Search(Model(board)).run(budget, ROOM)
    return tuple(board.make(line))


def daily_rules(options: Options) -> Options:
    """Choose among eight calendars, each proved under rules whose wins are legal under these."""
    rules = GAME.with_defaults({"draw": options["draw"]})
    is_strict, redeals = options["strict_draw"], options["redeals"]
    if is_strict and options["any_in_gap"]:
        # More cards must move before a draw, so wins under other rules may not be legal.
        changes = {"redeals": 0, "strict_draw": True, "any_in_gap": True}
    elif redeals == 0 or (is_strict and options["draw"] == 1):
        changes = {"redeals": 0, "strict_draw": True}
    elif redeals == "unlimited" and options["split_runs"] and not is_strict:
        return Options({**rules, "redeals": "unlimited", "split_runs": True})
    else:
        changes = {"strict_draw": options["draw"] == 3}
    return Options({**rules, **changes})


PROVER = DealProver(
    __package__, proving_rules, daily_rules, quick_win, casual_games, lambda options: (EASY, MEDIUM)
)
