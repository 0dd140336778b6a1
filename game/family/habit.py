"""How someone last played a game."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core import Value


class Habit(NamedTuple):
    """What is remembered of one game between matches."""

    seats: tuple[str, ...] = ()
    options: Mapping[str, Value] = {}
    grade: str = "any"  # of winnable deal, in a solitaire
    order: str = ""  # of the hand; "" leaves it to the game
    chores: bool = False  # whether the table does them by itself
    is_new: bool = True  # while it is, the guided game is on offer
    had: tuple[int, ...] = ()  # the shipped winnable deals that have been dealt, by seed
    proved: Mapping[str, tuple[int, ...]] = {}  # deals proved on the device and yet to be dealt
    is_open: bool = False  # whether every hand is dealt face up
