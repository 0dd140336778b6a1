"""From a photo's file to the back of a card, as a JPEG."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from game.words import Message, msg
from web.ui import photo_checks
from web.ui.browser.images import loaded, new_canvas, style_of
from web.ui.photo_checks import HEIGHT, WIDTH

RIM = 17  # In pixels. It is as wide as that of the other backs.
QUALITY = 0.85


async def card_back_from(file: Any) -> str | Message:
    """Return a data URL, or else why there is none."""
    if fault := photo_checks.fault_in_size(file.size):
        return fault
    address = js.URL.createObjectURL(file)
    try:
        # An image element turns a photo as its camera says, and knows its size before decoding it.
        image = await loaded(address)
        if fault := photo_checks.fault_in_pixels(image.naturalWidth * image.naturalHeight):
            return fault
        await image.decode()  # Otherwise drawing would decode it, and hold the page up meanwhile.
        return str(_with_rim(_cropped(image)).toDataURL("image/jpeg", QUALITY))
    except (JsException, OSError):
        with suppress(JsException):
            start = await file.slice(0, photo_checks.SIGNATURE_BYTES).arrayBuffer()
            return photo_checks.why_unreadable(start.to_bytes())
        return msg("That file could not be read. Try again.")
    finally:
        js.URL.revokeObjectURL(address)


def _cropped(image: Any) -> Any:
    """Return its middle at twice a card's size. Scaling down by halves keeps fine detail smooth."""
    width, height = image.naturalWidth or WIDTH, image.naturalHeight or HEIGHT
    large, half = new_canvas(4 * WIDTH, 4 * HEIGHT), new_canvas(2 * WIDTH, 2 * HEIGHT)
    scale = max(large.width / width, large.height / height)
    left, top = (large.width - scale * width) / 2, (large.height - scale * height) / 2
    large.getContext("2d").drawImage(image, left, top, scale * width, scale * height)
    half.getContext("2d").drawImage(large, 0, 0, half.width, half.height)
    return half


def _with_rim(photo: Any) -> Any:
    """The rim is part of the JPEG, so that a back is one image to draw."""
    canvas = new_canvas(WIDTH, HEIGHT)
    pen = canvas.getContext("2d")
    pen.fillStyle, pen.strokeStyle = style_of("", "--card-paper"), style_of("", "--back-red")
    pen.fillRect(0, 0, WIDTH, HEIGHT)
    pen.roundRect(RIM, RIM, WIDTH - 2 * RIM, HEIGHT - 2 * RIM, RIM)
    pen.clip()
    pen.drawImage(photo, 0, 0, WIDTH, HEIGHT)
    pen.lineWidth = RIM * 2  # Without this band, a pale photo could be taken for a card's face.
    pen.stroke()
    return canvas
