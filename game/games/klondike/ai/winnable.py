"""Deals that are known to be winnable, for any mix of house rules."""

from collections.abc import Mapping, Sequence

from game.core import Options
from game.games.klondike.ai.deal_numbers import NUMBERS
from game.games.klondike.rules import GAME
from game.search.grades import by_grade


def deals(options: Options) -> Mapping[str, Sequence[int]]:
    """By grade, from the closest list whose winning moves are all legal under these options."""
    if options["strict_draw"]:
        name = "strict"
    elif all(options[rule] == value for rule, value in GAME.classic.items()):
        name = "classic"
    else:
        name = "unlimited" if options["redeals"] == "unlimited" else "book"
    return by_grade(NUMBERS, name if options["draw"] == 1 else f"{name}, draw 3")
