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
    image = js.Image.new()
    image.src = address
    await image.decode()
    return image


async def png_in(canvas: Any) -> Any:
    blob = asyncio.Future[Any]()
    canvas.toBlob(create_once_callable(blob.set_result))
    return await blob
