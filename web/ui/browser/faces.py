"""Get the cards' pictures ready in spare moments, since each would cost a good part of a tap."""

import asyncio
from typing import Any

import js
from js import document
from pyodide.ffi import create_once_callable

from game.core.cards import PACK

COURT_SIZE = 380, 600  # pixels: enough for the largest card on a tablet
WAIT, PAUSE = 0.5, 0.01  # seconds before the first picture, and between the others


async def open_faces(style: str) -> None:
    """A browser keeps a picture from the style sheet once some element has worn it."""
    holder, probe = document.createElement("div"), document.createElement("i")
    holder.id, holder.className = "whole-pack", f"unseen {style}"
    holder.append(probe)
    await asyncio.sleep(WAIT)
    for card in PACK:
        probe.setAttribute("data-picture", card)
        document.body.append(holder)
        for size in ("face", "face tiny"):
            probe.className = size
            js.getComputedStyle(probe, "::before").getPropertyValue("background-image")
        holder.remove()
        await asyncio.sleep(PAUSE)


async def flatten_courts(kept: list[Any]) -> None:
    """Swap the figures' thousands of curves for bitmaps, which stay loaded while they are kept."""
    canvas, rules = document.createElement("canvas"), []
    canvas.width, canvas.height = COURT_SIZE
    pen = canvas.getContext("2d")
    if any(pen.getImageData(0, 0, 4, 4).data):
        return  # a browser that guards against fingerprinting reads a canvas back as noise
    for card in (it for it in PACK if it[0] in "JQK"):
        figure = await loaded(f"courts/{card}.svg")
        pen.clearRect(0, 0, *COURT_SIZE)
        pen.drawImage(figure, 0, 0, *COURT_SIZE)
        blob = asyncio.Future[Any]()
        canvas.toBlob(create_once_callable(blob.set_result))
        kept.append(bitmap := await loaded(js.URL.createObjectURL(await blob)))
        rules.append(f'[data-card="{card}"],[data-picture="{card}"]{{--court:url({bitmap.src})}}')
    sheet = document.createElement("style")
    sheet.media, sheet.textContent = "screen", "".join(rules)
    document.head.append(sheet)


async def loaded(address: str) -> Any:
    image = js.Image.new()
    image.src = address
    await image.decode()
    return image
