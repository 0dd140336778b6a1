"""Klondike's two ways of keeping score. Neither changes what may be played."""

from collections.abc import Mapping
from typing import Any, Literal

from game.core import Options, OptionValue, Table

# A card goes "up" to a foundation, comes "back" from one, or goes "from-talon" to a column.
ScoredAction = Literal["deal", "up", "back", "from-talon", "turn-up"]

# These are the points for each action, under each value of the option `scoring`.
POINTS: Mapping[OptionValue, Mapping[ScoredAction, int]] = {
    "none": {},
    "standard": {"up": 10, "back": -15, "from-talon": 5, "turn-up": 5},
    "vegas": {"deal": -52, "up": 5, "back": -5},
}


def score_action(table: Table[Any], action: ScoredAction) -> None:
    _add_points(table, POINTS[table.state.options["scoring"]].get(action, 0))


def score_redeal(table: Table[Any], redeal_number: int) -> None:
    _add_points(table, -redeal_cost(table.state.options, redeal_number))


def redeal_cost(options: Options, redeal_number: int) -> int:
    """Return the points that a redeal costs. The first redeal is number 1."""
    if options["scoring"] != "standard":
        return 0
    if options["draw"] == 1:
        return 100
    return 20 if redeal_number >= 3 else 0


def _add_points(table: Table[Any], points: int) -> None:
    if table.state.options["scoring"] == "standard":
        points = max(points, -table.state.scores[0])  # A standard score never goes below zero.
    if points:
        table.add_points(0, points)
