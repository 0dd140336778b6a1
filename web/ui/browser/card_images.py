"""Get the cards' pictures ready in spare moments, since each would cost a good part of a tap."""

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
WAIT, PAUSE = 0.5, 0.01  # The seconds before the first picture, and between the others.


class CardImagePreloader:
    def __init__(self) -> None:
        self._done: set[str] = set()
        self._bitmaps: list[Any] = []  # They stay loaded for as long as they are kept here.

    async def make_ready(self, style: str) -> None:
        """For a felt with this style of face. What cannot be flattened stays as curves."""
        colour = document.documentElement.getAttribute("data-back")
        due = {f"back {colour}", style, "courts"} - self._done
        if not due:
            return
        self._done |= due
        await asyncio.sleep(WAIT)
        with suppress(JsException):
            if f"back {colour}" in due:
                await self._flatten_back(colour)
        if style in due:
            await _open_faces(style)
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


async def _open_faces(style: str) -> None:
    """A browser keeps a picture from the style sheet once some element has worn it."""
    holder, probe = document.createElement("div"), document.createElement("i")
    holder.id, holder.className = "whole-pack", f"unseen {style}"
    holder.append(probe)
    for card in PACK:
        probe.setAttribute("data-picture", card)
        document.body.append(holder)
        for size in ("face", "face tiny"):
            probe.className = size
            js.getComputedStyle(probe, "::before").getPropertyValue("background-image")
        holder.remove()
        await asyncio.sleep(PAUSE)


def _add_rules(rules: str) -> None:
    sheet = document.createElement("style")
    sheet.media, sheet.textContent = "screen", rules
    document.head.append(sheet)
