"""Deals that are known to be winnable, for any mix of house rules."""

from collections.abc import Mapping, Sequence

from game.core.options import Options, Value
from game.games.klondike.ai.deal_numbers import NUMBERS
from game.games.klondike.rules import GAME

# The rules that have lists of their own, as changes to the book's. The loosest come first.
LISTS: Mapping[str, Mapping[str, Value]] = {
    "classic": GAME.classic,
    "classic, draw 3": {**GAME.classic, "draw": 3},
    "unlimited": {"redeals": "unlimited"},
    "unlimited, draw 3": {"redeals": "unlimited", "draw": 3},
    "book": {},
    "book, draw 3": {"draw": 3},
    "strict": {"strict_draw": True},
    "strict, draw 3": {"strict_draw": True, "draw": 3},
}


def deals(options: Options) -> Mapping[str, Sequence[int]]:
    """By grade, from the closest list whose wins all stand under these options."""
    name = next(name for name, rules in LISTS.items() if _allows(options, rules))
    return {grade: tuple(map(int, numbers.split())) for grade, numbers in NUMBERS[name].items()}


def _allows(options: Options, changes: Mapping[str, Value]) -> bool:
    """Whether every move that is legal under the changed book rules is legal under the options."""
    rules = {**GAME.presets["book"], **changes}
    return (
        options["draw"] == rules["draw"]
        and bool(rules["strict_draw"] or not options["strict_draw"])
        and all(options[name] == rules[name] for name in GAME.classic if name in changes)
    )
