"""Strokes as a PNG file, in the style sheet's own signs, tints and type."""

from collections.abc import Sequence
from typing import Any

from js import document

from web.ui.browser.pictures import loaded, picture_of, png_in, style_of
from web.ui.poster import INK, Stroke


async def png_of(strokes: Sequence[Stroke]) -> Any:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = strokes[0].box[2:]
    pen = canvas.getContext("2d")
    pen.textAlign, pen.textBaseline = "center", "middle"
    for box, colour, radius, sign, text, size in strokes:
        if colour:
            pen.fillStyle = colour if colour[0] == "#" else style_of(f"tint-{colour}", "--tint")
            pen.beginPath()
            pen.roundRect(*box, radius)
            pen.fill()
        if sign:
            pen.drawImage(await loaded(picture_of(f"icon-{sign}", (box.w, box.h))), *box)
        if text:
            pen.fillStyle, pen.font = INK, f"700 {size:.0f}px {style_of('', '--display')}"
            pen.fillText(text, *box.centre, box.w)
    return await png_in(canvas)
