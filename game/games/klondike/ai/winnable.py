"""Klondike's part in finding winnable deals."""

from collections.abc import Mapping, Sequence

from game.core import Options, State
from game.games.klondike.ai.almanac import ALMANAC
from game.games.klondike.ai.board import Board
from game.games.klondike.ai.casual import casual_games
from game.games.klondike.ai.deal_numbers import NUMBERS
from game.games.klondike.ai.early_days import EARLY_DAYS
from game.games.klondike.ai.model import Model
from game.games.klondike.ai.search import Search
from game.games.klondike.rules import GAME, Facts
from game.search import Budget, Prover, Thinking
from game.search.grades import lists_in, mix_of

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


def quick_win(state: State[Facts], budget: Budget) -> Thinking[tuple[str, ...]]:
    board = Board(state)
    line = yield from Search(Model(board)).run(budget, ROOM)
    return tuple(board.make(line))


def deals(options: Options) -> Mapping[str, Sequence[int]]:
    return lists_in(NUMBERS, mix_of(GAME, proving_rules(options)))


PROVER = Prover(
    proving_rules, quick_win, casual_games, lambda options: (EASY, MEDIUM), ALMANAC, EARLY_DAYS
)
