"""Where the seats go, from the largest arrangement that leaves enough room to play in."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.scene.geometry import FINGER, TALL, Box
from game.scene.scene import Stage


class Place(NamedTuple):
    plate: Box
    cards: Box | None  # None where there is room only to count them
    speaks: str  # the side of the plate that faces the table
    side: Box | None = None  # for what the seat has won or laid aside; with a pile, all its room


class _Size(NamedTuple):
    """Of a seat: its width, and the heights of its plate and of its cards."""

    w: float
    plate: float
    cards: float


SIZES = (
    _Size(250, 76, 96), _Size(210, 64, 78), _Size(168, 52, 56), _Size(140, FINGER, 40),
    _Size(112, 88, 48), _Size(84, 76, 38), _Size(128, FINGER, 0),
    _Size(68, 68, 0), _Size(54, 62, 0),
)  # fmt: skip
LEAST_WIDTH = 290  # of the middle


def plate_height(stage: Stage) -> float:
    least = min(stage.width, stage.height)
    return 76 if least > 700 else 60 if least > 500 else 52 if stage.height > 600 else FINGER


@lru_cache(maxsize=16)
def round_the_edge(seats: int, room: Box, stage: Stage, wanted: float) -> tuple[list[Place], Box]:
    """Places up the left, along the top and down the right; and a middle of the wanted height."""
    if stage.shows_hands and stage.is_narrow and seats * 56 < room.h - 130:
        return _in_rows(seats, room)
    found = [it for it in _arrangements(seats, room, stage) if it[1].w >= LEAST_WIDTH]
    roomy = (it for it in found if it[1].h >= wanted and it[1].w >= room.w * 0.42)
    cramped = found or [_arranged(seats, room, stage, SIZES[-1], 0, 2)]
    return next(roomy, max(cramped, key=lambda it: it[1].h))


def _arrangements(seats: int, room: Box, stage: Stage) -> Iterator[tuple[list[Place], Box]]:
    is_small, gap = stage.is_short or stage.is_narrow, stage.gap
    usual = 0 if seats < 3 else 1 if seats < 6 else 2
    for rows in (1, 2):
        for size in SIZES[2 * is_small :]:
            if stage.face_up and size.cards:  # every hand must be legible, or else only counted
                size = size._replace(cards=0 if is_small else size.cards * 1.5)
            elif stage.is_open and not is_small:
                size = size._replace(cards=size.cards * 1.3)
            tall = size.plate + size.cards + gap
            for each_side in range(usual, seats // 2 + 1) if not stage.is_narrow else [0]:
                on_top = seats - 2 * each_side
                width = room.w - 2 * (size.w + gap) * (each_side > 0 and stage.is_short)
                height = room.h - rows * tall * (on_top > 0 and not stage.is_short)
                is_across = ceil(on_top / rows) * (size.w + gap) - gap <= width
                if is_across and each_side * tall - gap <= height and (rows == 1 or on_top > 1):
                    yield _arranged(seats, room, stage, size, each_side, rows)


def _arranged(
    seats: int, room: Box, stage: Stage, size: _Size, each_side: int, rows: int
) -> tuple[list[Place], Box]:
    def place(cell: Box, speaks: str) -> Place:
        plate, cards = cell.centred(size.w, h).cut_top(size.plate, 4)
        if size.cards and speaks != "down":  # on a flank, clear of the cards and the middle
            speaks = "up" if cell.h > h + 130 else speaks
        elif cell.w > size.w + 250:
            speaks = "right"
        return Place(plate, cards if size.cards else None, speaks)

    gap, h, on_top = stage.gap, size.plate + size.cards, seats - 2 * each_side
    top, middle = [], room
    if on_top:
        band, middle = room.cut_top(rows * (h + gap) - gap, gap)
        band = band.inset((size.w + gap) * (each_side > 0 and stage.is_short), 0)
        upper, *lower = band.rows(rows, gap)
        cells = upper.columns(ceil(on_top / rows), gap)
        below = [cell for row in lower for cell in row.columns(on_top // 2, gap)]
        cells = [*below[: len(below) // 2][::-1], *cells, *below[len(below) // 2 :][::-1]]
        top = [place(cell, "down") for cell in cells]
    flank = (room if stage.is_short else middle)._replace(w=size.w).rows(each_side, gap)
    left = [place(cell, "right") for cell in flank]
    right = [place(cell.moved(room.w - size.w, 0), "left") for cell in flank]
    return [*left[::-1], *top, *right], middle.inset((size.w + gap) * (each_side > 0), 0)


def _in_rows(seats: int, room: Box) -> tuple[list[Place], Box]:
    """Face-up hands on a phone, each with the whole width."""
    band, middle = room.cut_top(seats * 56)
    parts = (row.inset(0, 2).cut_left(104, 4) for row in band.rows(seats))
    return [Place(it.centred(it.w, FINGER), cards, "right") for it, cards in parts], middle


def facing(seats: int, stage: Stage) -> tuple[list[Place], Box]:
    """For games of piles: a place for each, clockwise from the near one, and the middle."""
    felt, gap = stage.felt, stage.gap
    if seats <= 3 and stage.width > stage.height * 1.15:
        width = max(186, min(250, felt.w * 0.21))
        near, rest = felt.cut_right(width, gap)
        far, middle = rest.cut_left(width, gap)
        cells = map(stage.handed, [near, *far.rows(seats - 1, gap)[::-1]])
        return [_home(cell, stage, is_above=False) for cell in cells], middle
    top, rest = felt.cut_top(min(max(felt.h * 0.27, 120 if stage.is_narrow else 62), 250), gap)
    bottom, middle = rest.cut_bottom(top.h, gap)
    below = [_home(it, stage, is_above=False) for it in bottom.columns(seats // 2, gap)[::-1]]
    above = [_home(it, stage, is_above=True) for it in top.columns(seats - seats // 2, gap)]
    return [*below, *above], middle


def _home(cell: Box, stage: Stage, *, is_above: bool) -> Place:
    """The plate goes beside the pile or behind it, whichever leaves the pile larger."""
    high, whole, cell = plate_height(stage), cell, cell.inset(0, 2)
    long, speaks = min(high * 2.9, max(66, cell.w * 0.68)), "down" if is_above else "up"
    beside = min(180, cell.h / TALL, cell.w - long - 8)
    deep = high if cell.w >= high * 2.4 else 62
    behind = min(180, cell.w, (cell.h - deep - 10) / TALL)
    if (centred := min(beside, cell.w - 2 * (long + 8))) > max(behind, beside * 0.8):
        pile = cell.card(centred)
        plate = pile._replace(x=pile.x - long - 8, w=long).centred(long, high)
        return Place(plate, pile, speaks, whole)
    if beside > behind:
        plate, pile = cell.centred(long + 8 + beside, cell.h).cut_left(long, 8)
        return Place(
            plate.centred(long, high if long > high * 2.1 else 62), pile.card(beside), speaks, whole
        )
    area = cell.centred(high * 3.3, deep + 10 + behind * TALL)
    plate, pile = (area.cut_top if is_above else area.cut_bottom)(deep, 10)
    return Place(plate, pile.card(behind), speaks, whole)
