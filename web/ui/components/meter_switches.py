"""The switches for what a solitaire shows under its table."""

from collections.abc import Iterator
from functools import partial

from game.words import msg
from web.store.store import Store
from web.ui.markup import Node
from web.ui.widgets import switch

METERS = {
    "score": (msg("Show a solitaire’s score"), "total"),
    "moves": (msg("Show the number of moves"), "log"),
    "clock": (msg("Show the clock"), "speed"),
}


def meter_switches(store: Store) -> Iterator[Node]:
    def turn(name: str, is_on: bool) -> None:
        store.settings.write(name, "on" if is_on else "off")

    for name, (label, sign) in METERS.items():
        yield switch(
            f"show:{name}", label, store.setting_values[name] == "on", partial(turn, name), sign
        )
