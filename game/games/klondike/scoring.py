"""Klondike's two ways of keeping score. Neither changes what may be played."""

from collections.abc import Mapping
from typing import Any, Literal

from game.core import Options, Table, Value

Deed = Literal["deal", "up", "back", "from-talon", "turn-up"]

POINTS: Mapping[Value, Mapping[Deed, int]] = {
    "none": {},
    "standard": {"up": 10, "back": -15, "from-talon": 5, "turn-up": 5},
    "vegas": {"deal": -52, "up": 5, "back": -5},
}


def score(table: Table[Any], deed: Deed) -> None:
    _add(table, POINTS[table.now.options["scoring"]].get(deed, 0))


def score_redeal(table: Table[Any], number: int) -> None:
    """The first redeal is number 1."""
    _add(table, -redeal_cost(table.now.options, number))


def redeal_cost(options: Options, number: int) -> int:
    if options["scoring"] != "standard":
        return 0
    if options["draw"] == 1:
        return 100
    return 20 if number >= 3 else 0


def _add(table: Table[Any], points: int) -> None:
    if table.now.options["scoring"] == "standard":
        points = max(points, -table.now.scores[0])
    if points:
        table.score(0, points)
