"""The part that Aces Up plays in finding winnable deals."""

from collections.abc import Mapping, Sequence

from game.core import Options, State
from game.games.aces_up.ai.almanac import ALMANAC
from game.games.aces_up.ai.casual import casual_games
from game.games.aces_up.ai.deal_numbers import NUMBERS
from game.games.aces_up.ai.early_days import EARLY_DAYS
from game.games.aces_up.ai.model import Model
from game.games.aces_up.ai.search import OutOfWork, eager_win
from game.games.aces_up.rules import GAME
from game.search import Budget, Prover, Thinking
from game.search.grades import TRIES, lists_in, mix_of


def proving_rules(options: Options) -> Options:
    """Dealing at any time only adds moves, so the same deals serve with it and without."""
    return Options({**options, "free_deal": False}, options.version)


def quick_win(state: State[None], budget: Budget) -> Thinking[tuple[str, ...]]:
    model = Model(state)
    try:
        path = yield from eager_win(model, budget)
    except OutOfWork:
        return ()
    return tuple(model.moves_along(path or ()))


def bounds(options: Options) -> tuple[int, int]:
    """When only aces move there is little to choose, and nearly any winnable deal is often won."""
    return (TRIES, 6) if options["aces_only"] else (7, 1)


def deals(options: Options) -> Mapping[str, Sequence[int]]:
    return lists_in(NUMBERS, mix_of(GAME, proving_rules(options)))


PROVER = Prover(proving_rules, quick_win, casual_games, bounds, ALMANAC, EARLY_DAYS)
