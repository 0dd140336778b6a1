"""Strokes as a PNG file, in the style sheet's own signs, tints and type."""

import asyncio
from collections.abc import Sequence
from typing import Any

import js
from js import document
from pyodide.ffi import create_once_callable

from web.ui.browser.faces import loaded
from web.ui.poster import INK, Stroke


def _style(class_name: str, name: str) -> str:
    probe = document.createElement("i")
    probe.className = class_name
    document.body.append(probe)
    value = js.getComputedStyle(probe).getPropertyValue(name)
    probe.remove()
    return str(value)


async def png_of(strokes: Sequence[Stroke]) -> Any:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = strokes[0].box[2:]
    pen = canvas.getContext("2d")
    pen.textAlign, pen.textBaseline = "center", "middle"
    for box, colour, radius, sign, text, size in strokes:
        if colour:
            pen.fillStyle = colour if colour[0] == "#" else _style(f"tint-{colour}", "--tint")
            pen.beginPath()
            pen.roundRect(*box, radius)
            pen.fill()
        if sign:
            # Firefox draws an SVG only if it states its size.
            address = _style(f"icon-{sign}", "background-image")[len('url("') : -len('")')]
            sized = address.replace(
                "viewBox", f"width='{box.w:.0f}' height='{box.h:.0f}' viewBox", 1
            )
            pen.drawImage(await loaded(sized), *box)
        if text:
            pen.fillStyle, pen.font = INK, f"700 {size:.0f}px {_style('', '--display')}"
            pen.fillText(text, *box.centre, box.w)
    blob = asyncio.Future[Any]()
    canvas.toBlob(create_once_callable(blob.set_result))
    return await blob
