"""A family's own mixes of rules, each kept under a name."""

from collections.abc import Mapping
from typing import Any

from game.core import Game, Options, Value
from game.family.people import check_length, is_blank, plain
from game.words import msg
from game.words.common import PRESETS

MOST = 8  # for one game

Mixes = Mapping[str, Mapping[str, Value]]  # by the game's id, a space, and the name


def mixes_of(game: Game[Any], mixes: Mixes) -> dict[str, Options]:
    return {
        key.partition(" ")[2]: Options({**game.presets["book"], **options})
        for key, options in mixes.items()
        if key.partition(" ")[0] == game.id
    }


def name_of_mix(game: Game[Any], mixes: Mixes, options: Mapping[str, Value]) -> str:
    return next((name for name, it in mixes_of(game, mixes).items() if it == options), "")


def key_for_mix(game: Game[Any], mixes: Mixes, typed: str) -> str:
    name, known = typed.strip(), list(mixes_of(game, mixes))
    check_length(name)
    if is_blank(name):
        raise ValueError(msg("The rules need a name."))
    if plain(name) in map(plain, [*known, *(it.worded() for it in PRESETS.values())]):
        raise ValueError(msg("There are already rules called {name}.", name=name))
    if len(known) >= MOST:
        raise ValueError(msg("A game can have {n} named mixes. Forget one first.", n=MOST))
    return f"{game.id} {name}"
