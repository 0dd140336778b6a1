"""The switches for what a solitaire shows under its table."""

from collections.abc import Iterator
from functools import partial

from game.words import msg
from web.store.facade import StoreFacade
from web.ui.markup import Node
from web.ui.widgets import switch

METERS = {
    "score": (msg("Show a solitaire’s score"), "total"),
    "moves": (msg("Show the number of moves"), "log"),
    "clock": (msg("Show the clock"), "speed"),
}


def meter_switches(store: StoreFacade) -> Iterator[Node]:
    def turn(name: str, is_on: bool) -> None:
        store.switch_setting(name, is_on)

    for name, (label, icon_name) in METERS.items():
        yield switch(f"show:{name}", label, store.is_on(name), partial(turn, name), icon_name)
