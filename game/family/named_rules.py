"""Sets of house rules that the family has saved under names of its own."""

from collections.abc import Mapping
from typing import Any

from game.core import Game, Options, OptionValue
from game.family.people import check_length, is_blank, normalized_name
from game.words import msg
from game.words.common import PRESETS

MAX_PER_GAME = 8

# Each key is a game's id, a space, and the name.
NamedRules = Mapping[str, Mapping[str, OptionValue]]


def named_rules_of(game: Game[Any], named_rules: NamedRules) -> dict[str, Options]:
    return {
        key.partition(" ")[2]: game.with_defaults(options)
        for key, options in named_rules.items()
        if key.partition(" ")[0] == game.id
    }


def name_of_options(
    game: Game[Any], named_rules: NamedRules, options: Mapping[str, OptionValue]
) -> str:
    known = named_rules_of(game, named_rules)
    return next((name for name in known if known[name] == options), "")


def key_for_new_name(game: Game[Any], named_rules: NamedRules, typed: str) -> str:
    name, known = typed.strip(), list(named_rules_of(game, named_rules))
    check_length(name)
    if is_blank(name):
        raise ValueError(msg("The rules need a name."))
    if normalized_name(name) in map(
        normalized_name, [*known, *(preset.render() for preset in PRESETS.values())]
    ):
        raise ValueError(msg("There are already rules called {name}.", name=name))
    if len(known) >= MAX_PER_GAME:
        raise ValueError(msg("A game can have {n} named mixes. Forget one first.", n=MAX_PER_GAME))
    return f"{game.id} {name}"
