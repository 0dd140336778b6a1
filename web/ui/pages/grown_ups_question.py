"""The question that keeps a young player on her own shelf. It can be answered only by reading."""

import os
from collections.abc import Callable
from functools import partial

from game.words import commas, msg
from web.ui import App, Child, Dialog, h
from web.ui.widgets import button, icon

NUMBER_WORDS = (
    msg("one"), msg("two"), msg("three"), msg("four"), msg("five"), msg("six"), msg("seven"),
    msg("eight"), msg("nine"),
)  # fmt: skip
LENGTH = 3  # Tapping at random then gets through once in about 600 tries.


def ask_for_grown_up(app: App, then: Callable[[], object]) -> None:
    def tap(number: int) -> None:
        tapped.append(number)
        if len(tapped) == LENGTH:
            app.close_dialog()
        if tapped == wanted:
            then()

    def content() -> Child:
        numbers = commas(*(NUMBER_WORDS[number - 1] for number in wanted))
        keys = (
            button(f"number:{number}", str(number), partial(tap, number)) for number in range(1, 10)
        )
        so_far = (h("i.is-tapped" if place < len(tapped) else "i") for place in range(LENGTH))
        return (
            h("p", icon("lock"), msg("Tap these numbers: {numbers}.", numbers=numbers)),
            h("div.so-far", so_far, aria_hidden=True),
            h("div.keypad", keys),
        )

    # No number comes twice running, since that would be taken for a double tap.
    wanted: list[int] = []
    while len(wanted) < LENGTH:
        number = os.urandom(1)[0] % len(NUMBER_WORDS) + 1
        if [number] != wanted[-1:]:
            wanted.append(number)
    tapped: list[int] = []
    app.open_dialog(Dialog("grown-ups", msg("For grown-ups"), content))
