"""Strokes as a PNG file, in the style sheet's own signs, tints and type."""

from collections.abc import Sequence
from typing import Any

from web.ui.browser.images import loaded, new_canvas, picture_of, png_in, style_of
from web.ui.host import PosterShape


async def png_of(shapes: Sequence[PosterShape]) -> Any:
    canvas = new_canvas(*shapes[0].box[2:])
    pen = canvas.getContext("2d")
    pen.textAlign, pen.textBaseline = "center", "middle"
    for box, colour, radius, icon_name, text, size in shapes:
        if colour:
            is_token = colour.startswith("--")
            pen.fillStyle = (
                style_of("", colour) if is_token else style_of(f"tint-{colour}", "--tint")
            )
            pen.beginPath()
            pen.roundRect(*box, radius)
            pen.fill()
        if icon_name:
            pen.drawImage(await loaded(picture_of(f"icon-{icon_name}", (box.w, box.h))), *box)
        if text:
            pen.fillStyle, pen.font = (
                style_of("", "--print"),
                f"700 {size:.0f}px {style_of('', '--display')}",
            )
            pen.fillText(text, *box.centre, box.w)
    return await png_in(canvas)
