"""From the style sheet to a canvas, and from a canvas to a file."""

import asyncio
from typing import Any

import js
from js import document
from pyodide.ffi import create_once_callable


def style_of(class_name: str, name: str) -> str:
    probe = document.createElement("i")
    probe.className = class_name
    document.body.append(probe)
    value = js.getComputedStyle(probe).getPropertyValue(name)
    probe.remove()
    return str(value)


def picture_of(class_name: str, size: tuple[float, float]) -> str:
    """The address of its SVG, with a size written in, without which Firefox would not draw it."""
    address = style_of(class_name, "background-image")[len('url("') : -len('")')]
    return address.replace("viewBox", "width='{:.0f}' height='{:.0f}' viewBox".format(*size), 1)


async def loaded(address: str) -> Any:
    """Return an image whose size is known, and which may be yet to be decoded."""
    image, outcome = js.Image.new(), asyncio.Future[Any]()
    image.onload = image.onerror = create_once_callable(outcome.set_result)
    image.src = address
    if (await outcome).type == "error":
        raise OSError("the browser cannot open this image")
    return image


def new_canvas(width: float, height: float) -> Any:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    return canvas


async def png_in(canvas: Any) -> Any:
    blob = asyncio.Future[Any]()
    canvas.toBlob(create_once_callable(blob.set_result))
    return await blob
