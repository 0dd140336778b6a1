"""Klondike's two ways of keeping score. Neither changes what may be played."""

from collections.abc import Mapping
from typing import Any, Literal

from game.core import Options, OptionValue, Table

Deed = Literal["deal", "up", "back", "from-talon", "turn-up"]

POINTS: Mapping[OptionValue, Mapping[Deed, int]] = {
    "none": {},
    "standard": {"up": 10, "back": -15, "from-talon": 5, "turn-up": 5},
    "vegas": {"deal": -52, "up": 5, "back": -5},
}


def score(table: Table[Any], deed: Deed) -> None:
    _add(table, POINTS[table.state.options["scoring"]].get(deed, 0))


def score_redeal(table: Table[Any], number: int) -> None:
    """The first redeal is number 1."""
    _add(table, -redeal_cost(table.state.options, number))


def redeal_cost(options: Options, number: int) -> int:
    if options["scoring"] != "standard":
        return 0
    if options["draw"] == 1:
        return 100
    return 20 if number >= 3 else 0


def _add(table: Table[Any], points: int) -> None:
    if table.state.options["scoring"] == "standard":
        points = max(points, -table.state.scores[0])
    if points:
        table.add_points(0, points)
