"""Boxes on the felt, in CSS pixels from its top left corner."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

CARD_RATIO = 1.4  # A card's height divided by its width.
TINY_CARD_WIDTH = 58  # A card that is narrower than this many pixels has the large-print face.
MIN_TARGET = 44  # The least width and height of a button.
LINE_HEIGHT = 1.15  # In font sizes.
# Chinese has no spaces. A line may break after any character, unless punctuation follows.
WIDE_CHARACTER = re.compile("[\\u2e80-\\u9fff，！？：；（）]")
WORD = re.compile(r"( *)([\u4e00-\u9fff][，。、！？：；…”）]*|[^ \u4e00-\u9fff]+)")


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centred(self, w: float, h: float) -> "Box":
        """Return a box of this size, or as much of it as fits, in the middle of this one."""
        return self.inset(max(0, self.w - w) / 2, max(0, self.h - h) / 2)

    def at_least(self, w: float, h: float) -> "Box":
        """Return this box, grown about its centre if it is smaller than this size."""
        return self.inset(min(0, self.w - w) / 2, min(0, self.h - h) / 2)

    def kept_inside(self, room: "Box") -> "Box":
        """Return this box, moved as little as will bring it inside another."""
        x, y = min(self.x, room.right - self.w), min(self.y, room.bottom - self.h)
        return self._replace(x=max(room.x, x), y=max(room.y, y))

    def card(self, widest: float) -> "Box":
        """Return the largest card-shaped box that fits, in the middle of this one."""
        w = min(widest, self.w, self.h / CARD_RATIO)
        return self.centred(w, w * CARD_RATIO)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return a strip off the top, and the rest."""
        rest = Box(self.x, self.y + h + gap, self.w, self.h - h - gap)
        return self._replace(h=h), rest

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_top(self.h - h - gap, gap)[::-1]

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x + w + gap, self.y, self.w - w - gap, self.h)
        return self._replace(w=w), rest

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_left(self.w - w - gap, gap)[::-1]

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / max(1, count)
        return [Box(self.x + place * (w + gap), self.y, w, self.h) for place in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / max(1, count)
        return [Box(self.x, self.y + place * (h + gap), self.w, h) for place in range(count)]

    def overlap(self, other: "Box") -> float:
        """Return the area that the two boxes share."""
        across = min(self.right, other.right) - max(self.x, other.x)
        return (
            across * max(0, min(self.bottom, other.bottom) - max(self.y, other.y))
            if across > 0
            else 0
        )

    def distance_to(self, x: float, y: float) -> float:
        """Return the distance to a point, which is zero for a point inside."""
        dx, dy = max(self.x - x, 0, x - self.right), max(self.y - y, 0, y - self.bottom)
        return abs(complex(dx, dy))


def text_length(text: str) -> int:
    """Return a length for estimating width or reading time. A Chinese character counts twice."""
    return len(text) + len(WIDE_CHARACTER.findall(text))


def _ems(character: str) -> float:
    """Return a little more than the width of a character in any usual bold font."""
    if WIDE_CHARACTER.match(character):
        return 1.05
    character = normalize("NFD", character)[0]  # An accent takes no room.
    if character in " \u00a0·.,:'’!iljłtfrI":
        return 0.42
    if character.isascii():
        return 1.05 if character in "MWmw@%&" else 0.76 if character.isupper() else 0.62
    return 1.25 if ord(character) > 0x2100 else 1 if character == "…" else 0.85


@lru_cache(maxsize=256)
def font_size_for_line(text: str, width: float) -> float:
    """Return the largest font size, in pixels, at which the text is sure to fit one line."""
    return width / max(1, sum(map(_ems, text)))


def line_width(text: str, font_size: float) -> float:
    """Return a width, in pixels, in which the text is sure to fit one line."""
    return font_size / font_size_for_line(text, 1)


@lru_cache(maxsize=256)
def font_size_for_box(text: str, width: float, height: float, largest: int) -> int:
    """Return the largest font size at which the text is sure to fit, with no word broken."""
    words = [(_ems(" ") if gap else 0, sum(map(_ems, word))) for gap, word in WORD.findall(text)]
    for size in range(largest, 7, -1):
        room, lines, used = width / size, 1, 0.0
        for gap, word in words:
            lines, used = (
                (lines + 1, word) if used + gap + word > room else (lines, used + gap + word)
            )
        if lines * size * LINE_HEIGHT <= height and all(word <= room for _, word in words):
            return size
    return 7
