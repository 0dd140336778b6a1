"""What a player looks like, and the rebus: a row of pictures that says something without words."""

from typing import NamedTuple

from game.core.cards import Cards
from game.words import msg

DOTS = {"easy": "1", "normal": "2", "strong": "2-and-a-half", "expert": "3"}
LEVEL_NAMES = {
    "easy": msg("easy"),
    "normal": msg("normal"),
    "strong": msg("strong"),
    "expert": msg("expert"),
}


class Look(NamedTuple):
    face: str = "nobody"
    colour: str = "sand"
    is_computer: bool = False
    level: str = ""  # of a computer player, where skill counts


class Sign(NamedTuple):
    name: str  # see web/site/signs.py
    style: str = ""  # "spent", "mirrored" or "right"


class Fan(NamedTuple):
    cards: Cards


Part = Look | Sign | Fan | str  # a string is a number, or a sign such as "?"
Rebus = tuple[Part, ...]


def rebus_width(rebus: Rebus) -> float:
    """As a multiple of its height."""
    width = 0.0
    for part in rebus:
        if isinstance(part, Fan):
            width += 0.72 + 0.36 * (len(part.cards) - 1)
        else:
            width += 0.44 * len(part) if isinstance(part, str) else 0.86
    return width + 0.1 * len(rebus)
