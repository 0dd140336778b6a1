"""A TrueType font of one glyph: an open zero, in the proportions of the text face.

That face has only a slashed zero, and another face's digits would cost two more downloads and lose
its 1, which cannot be taken for an I or an l.
"""

from struct import pack

# These are the text face's, in thousandths of an em, so that a zero changes no line's height.
EM, ASCENT, DESCENT, BOTTOM, TOP = 1000, 984, -316, -12, 680
ADVANCE = 632  # That of its tabular figures, so that a running clock stands still.
# By weight: the space at each side, and the thickness of the stroke at the side and at the top.
STROKES = {400: (60, 90, 75), 700: (42, 144, 106)}
SQUARENESS = 0.45  # An ellipse has 0.41.
ZERO = ord("0")


def _oval(left: int, bottom: int, top: int) -> list[tuple[int, int]]:
    """Return the control points of an oval, clockwise."""
    near = SQUARENESS
    half = [(-1, -near), (-1, near), (-near, 1), (near, 1)]
    across, up = ADVANCE / 2 - left, (top - bottom) / 2
    return [
        (round(ADVANCE / 2 + sign * x * across), round(bottom + up + sign * y * up))
        for sign in (1, -1)
        for x, y in half
    ]


def _glyph(weight: int) -> bytes:
    left, side, end = STROKES[weight]
    points = _oval(left, BOTTOM, TOP) + _oval(left + side, BOTTOM + end, TOP - end)[::-1]
    steps = (
        point[axis] - before[axis]
        for axis in (0, 1)
        for before, point in zip([(0, 0), *points], points, strict=False)
    )
    # There are two contours of eight points and no hints, and no point lies on the curve.
    header = pack(">5h3H", 2, left, BOTTOM, ADVANCE - left, TOP, 7, 15, 0)
    return header + bytes(len(points)) + pack(">32h", *steps)


def _names(weight: int) -> bytes:
    """The family, the style, a unique name, the full name and the PostScript name are all one."""
    name, kinds = f"PlainZero{weight}".encode("utf-16-be"), (1, 2, 3, 4, 6)
    records = b"".join(pack(">6H", 3, 1, 0x409, kind, len(name), 0) for kind in kinds)
    return pack(">3H", 0, len(kinds), 6 + len(records)) + records + name


def _tables(weight: int) -> dict[bytes, bytes]:
    """The fields are those of the OpenType specification. Glyph 0 is empty, and 1 is the zero."""
    left, glyph = STROKES[weight][0], _glyph(weight)
    box = left, BOTTOM, ADVANCE - left, TOP
    return {
        b"OS/2": pack(">HhHH24x10xI12x4x", 1, ADVANCE, weight, 5, 1)
        + pack(">3H3h2H2I", 0x40, ZERO, ZERO, ASCENT, DESCENT, 0, ASCENT, -DESCENT, 1, 0),
        b"cmap": pack(">4HI7H", 0, 1, 3, 1, 12, 4, 32, 0, 4, 4, 1, 0)
        + pack(">5H2h2H", ZERO, 0xFFFF, 0, ZERO, 0xFFFF, 1 - ZERO, 1, 0, 0),
        b"glyf": glyph,
        b"head": pack(">4I2H16x9h", 1 << 16, 1 << 16, 0, 0x5F0F3CF5, 3, EM, *box, 0, 6, 2, 0, 0),
        b"hhea": pack(">I8h14xH", 1 << 16, ASCENT, DESCENT, 0, ADVANCE, left, left, box[2], 1, 2),
        b"hmtx": pack(">4h", ADVANCE, 0, ADVANCE, left),
        b"loca": pack(">3H", 0, 0, len(glyph) // 2),
        b"maxp": pack(">I6H16x", 1 << 16, 2, 16, 2, 0, 0, 2),
        b"name": _names(weight),
        b"post": pack(">I28x", 3 << 16),
    }


def plain_zero_font(weight: int) -> bytes:
    tables = _tables(weight)
    directory, body = pack(">I4H", 1 << 16, len(tables), 128, 3, 16 * len(tables) - 128), b""
    for tag, table in tables.items():
        padded = table + bytes(-len(table) % 4)
        words = (int.from_bytes(padded[start : start + 4]) for start in range(0, len(padded), 4))
        offset = 12 + 16 * len(tables) + len(body)
        directory += pack(">4s3I", tag, sum(words) % 2**32, offset, len(table))
        body += padded
    return directory + body
