"""The app's own icon, as PNG."""

import struct
import zlib
from math import cos, radians, sin

from web.site import tokens

Point = tuple[float, float]


def _rgb(token: str) -> bytes:
    return bytes.fromhex(tokens.colour(token).removeprefix("#"))


def _turned(points: list[Point], degrees: float, dx: float) -> list[Point]:
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return [(0.5 + dx + x * c - y * s, 0.5 + x * s + y * c) for x, y in points]


def app_icon(size: int) -> bytes:
    """Draw two cards on green felt, inside the circle that any mask leaves."""
    card = [
        (x * 0.155 + 0.035 * cos(angle), y * 0.23 + 0.035 * sin(angle))
        for corner, (x, y) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)])
        for angle in (radians(corner * 90 + step * 15) for step in range(7))
    ]
    diamond = [(0.0, -0.16), (0.12, 0.0), (0.0, 0.16), (-0.12, 0.0)]
    shapes = [
        (_turned(card, -14, -0.07), _rgb("court-gold")),
        (_turned(card, 9, 0.05), _rgb("card-paper")),
        (_turned(diamond, 9, 0.05), _rgb("red-suit")),
    ]
    rows = [bytearray(_rgb("icon-felt") * size) for _ in range(size)]
    for outline, colour in shapes:
        for y, row in enumerate(rows):
            _fill(row, [_span(outline, (y + part / 4) / size) for part in range(4)], colour)

    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def _span(outline: list[Point], y: float) -> Point:
    """Return where a level line enters and leaves a convex shape."""
    crossings = [
        x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in zip(outline, outline[1:] + outline[:1], strict=True)
        if (y0 <= y) != (y1 <= y)
    ]
    return min(crossings, default=1), max(crossings, default=0)


def _fill(row: bytearray, spans: list[Point], colour: bytes) -> None:
    size = len(row) // 3
    for x in range(int(min(spans)[0] * size), int(max(end for _, end in spans) * size) + 1):
        cover = sum(max(0, min(end * size, x + 1) - max(start * size, x)) for start, end in spans)
        for place, level in enumerate(colour, x * 3):
            row[place] += round((level - row[place]) * cover / len(spans))
