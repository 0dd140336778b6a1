"""Avatars and icons, and rows of them that say something without words."""

from typing import NamedTuple

from game.core.cards import Cards
from game.words import msg

# The weakest comes first.
LEVEL_NAMES = {
    # Translators: The weakest level of computer player, below "easy". It is kind to small children.
    "gentle": msg("gentle"),
    "easy": msg("easy"),
    "normal": msg("normal"),
    "strong": msg("strong"),
    "expert": msg("expert"),
}


class Avatar(NamedTuple):
    face: str = "nobody"
    colour: str = "sand"
    is_computer: bool = False
    level: str = ""  # A computer player has a level in a game where skill counts.


class Icon(NamedTuple):
    name: str  # web/site/icons.py lists the names.
    style: str = ""  # It may be "spent", "mirrored" or "right".


class CardFan(NamedTuple):
    cards: Cards


IconRowPart = Avatar | Icon | CardFan | str  # A string is a number, or a symbol such as "?".
IconRow = tuple[IconRowPart, ...]
CHARACTER_WIDTH = 0.44  # In heights of the row.


def icon_row_width(icons: IconRow) -> float:
    """Return the width of a row as a multiple of its height."""
    width = 0.0
    for part in icons:
        if isinstance(part, CardFan):
            width += 0.72 + 0.36 * (len(part.cards) - 1)
        else:
            width += CHARACTER_WIDTH * len(part) if isinstance(part, str) else 0.86
    return width + 0.1 * len(icons)
