"""Redraw the back and the courts as bitmaps in spare moments, since curves are slow to draw."""

import asyncio
from contextlib import suppress
from typing import Any

import js
from js import document
from pyodide.ffi import JsException

from game.core.cards import PACK
from web.ui.browser.images import loaded, picture_of, png_in

# In pixels. They are enough for the largest card on a tablet.
COURT_SIZE, BACK_SIZE = (380, 600), (400, 560)
WAIT_SECONDS = 0.5  # The first frames of a table come before any bitmap.


class CardImagePreloader:
    def __init__(self) -> None:
        self._done: set[str] = set()
        self._bitmaps: list[Any] = []  # They stay loaded for as long as they are kept here.

    async def make_ready(self) -> None:
        """A picture that cannot be made a bitmap stays as curves."""
        colour = document.documentElement.getAttribute("data-back")
        due = {f"back {colour}", "courts"} - self._done
        if not due:
            return
        self._done |= due
        await asyncio.sleep(WAIT_SECONDS)
        with suppress(JsException):
            if f"back {colour}" in due:
                await self._flatten_back(colour)
        with suppress(JsException):
            if "courts" in due:
                await self._flatten_courts()

    async def _flatten_back(self, colour: str) -> None:
        """Its pattern is drawn forty times in a deal."""
        curves = picture_of(f"face back-{colour}", BACK_SIZE, "::before")
        if bitmap := await self._flattened(curves, BACK_SIZE):
            within = f':where([data-back="{colour}"]) .face'
            backs = (
                f"{within}:where(.card:not([data-card]))::before,{within}:where(.turning)::after"
            )
            _add_rules(f"{backs}{{background-image:url({bitmap})}}")

    async def _flatten_courts(self) -> None:
        """Each figure has thousands of curves."""
        rules = ""
        for card in (card for card in PACK if card[0] in "JQK"):
            if bitmap := await self._flattened(f"courts/{card}.svg", COURT_SIZE):
                rules += f'[data-card="{card}"],[data-picture="{card}"]{{--court:url({bitmap})}}'
        _add_rules(rules)

    async def _flattened(self, address: str, size: tuple[int, int]) -> str | None:
        """The address of a bitmap of the same picture."""
        canvas = document.createElement("canvas")
        canvas.width, canvas.height = size
        pen = canvas.getContext("2d")
        if any(pen.getImageData(0, 0, 4, 4).data):
            # A browser that guards against fingerprinting reads a canvas back as noise.
            return None
        pen.drawImage(await loaded(address), 0, 0, *size)
        self._bitmaps.append(bitmap := await loaded(js.URL.createObjectURL(await png_in(canvas))))
        return str(bitmap.src)


def _add_rules(rules: str) -> None:
    sheet = document.createElement("style")
    sheet.media, sheet.textContent = "screen", rules
    document.head.append(sheet)
