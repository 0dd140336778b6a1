"""What a player looks like, and the small figures that stand beside them."""

from typing import NamedTuple

from game.words import Message, msg

STARS = {"easy": 1, "normal": 2, "expert": 3}
LEVEL_NAMES = {"easy": msg("easy"), "normal": msg("normal"), "expert": msg("expert")}


class Look(NamedTuple):
    face: str = "nobody"
    colour: str = "sand"
    is_computer: bool = False
    level: str = ""  # of a computer player, where skill counts


class Figure(NamedTuple):
    """A number with a picture of what it counts."""

    sign: str
    number: int
    words: Message
