"""The choices of a table for several, as set-up and the table's menu both offer them."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from game.core import Game
from game.words import msg
from web.ui.markup import Child, h
from web.ui.widgets import switch

ABOUT_OPEN_HANDS = msg("Every hand lies face up, for teaching. Computer players still do not look.")
TABLE_OPTIONS = {
    "flat": (
        msg("Flat on the table"),
        "flat",
        msg("The device lies in the middle, and turns its face to each player."),
    ),
    "forced": (
        msg("Play a person’s only legal card for them"),
        "wand",
        msg("It saves passing the device, but shows everyone that they had no choice."),
    ),
    "open": (msg("Open hands"), "review", ABOUT_OPEN_HANDS),
}


def table_option_switches(
    game: Game[Any], people: int, is_on: Mapping[str, bool], turn: Callable[[str, bool], object]
) -> Iterator[Child]:
    applies = {
        "flat": people > 1,
        "forced": people > 1 and game.has_secrets and not is_on["open"],
        "open": game.has_secrets,
    }
    for name, (label, icon_name, about) in TABLE_OPTIONS.items():
        if applies[name]:
            control = switch(f"custom:{name}", label, is_on[name], partial(turn, name), icon_name)
            yield h("div.custom", control, h("small", about), key=name)
