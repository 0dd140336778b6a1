"""Where the seats go: the largest arrangement that leaves enough room to play in."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.scene.geometry import CARD_RATIO, MIN_TARGET, Box
from game.scene.stage import Stage


class SeatPlace(NamedTuple):
    plate: Box
    cards: Box | None  # It is None where there is room only to count the cards.
    bubble_side: str  # The side of the plate that faces the table.
    side: Box | None = None  # Room for what the seat has won. In a game of piles, all its room.


class _SeatSize(NamedTuple):
    """The width of a seat, and the heights of its plate and of its cards."""

    w: float
    plate: float
    cards: float


SIZES = (
    _SeatSize(250, 76, 96),
    _SeatSize(210, 64, 78),
    _SeatSize(168, 52, 56),
    _SeatSize(140, MIN_TARGET, 40),
    _SeatSize(112, 88, 48),
    _SeatSize(84, 76, 38),
    _SeatSize(128, MIN_TARGET, 0),
    _SeatSize(68, 68, 0),
    _SeatSize(54, 62, 0),
)


class _Arrangement(NamedTuple):
    places: list[SeatPlace]
    middle: Box


MIN_MIDDLE_WIDTH = 290


def plate_height(stage: Stage) -> float:
    least = min(stage.width, stage.height)
    return 76 if least > 700 else 60 if least > 500 else 52 if stage.height > 600 else MIN_TARGET


@lru_cache(maxsize=16)
def places_round_table(
    seats: int, room: Box, stage: Stage, wanted: float
) -> tuple[list[SeatPlace], Box]:
    """Return places up the left, along the top and down the right, and the middle."""
    if stage.shows_hands and stage.is_narrow and seats * 56 < room.h - 130:
        return _in_rows(seats, room)
    found = [way for way in _arrangements(seats, room, stage) if way.middle.w >= MIN_MIDDLE_WIDTH]
    roomy = (way for way in found if way.middle.h >= wanted and way.middle.w >= room.w * 0.42)
    cramped = found or [_arranged(seats, room, stage, SIZES[-1], 0, 2)]
    return next(roomy, max(cramped, key=lambda way: way.middle.h))


def _arrangements(seats: int, room: Box, stage: Stage) -> Iterator[_Arrangement]:
    is_small, gap = stage.is_short or stage.is_narrow, stage.gap
    usual = 0 if seats < 3 else 1 if seats < 6 else 2
    for rows in (1, 2):
        for size in SIZES[2:] if is_small else SIZES:
            if stage.is_review and size.cards:  # Every hand must be legible, or else only counted.
                size = size._replace(cards=0 if is_small else size.cards * 1.5)
            elif stage.has_open_hands and not is_small:
                size = size._replace(cards=size.cards * 1.3)
            tall = size.plate + size.cards + gap
            for each_side in range(usual, seats // 2 + 1) if not stage.is_narrow else [0]:
                on_top = seats - 2 * each_side
                width, height = room.w, room.h
                if each_side and stage.is_short:
                    width -= 2 * (size.w + gap)
                if on_top and not stage.is_short:
                    height -= rows * tall
                is_across = ceil(on_top / rows) * (size.w + gap) - gap <= width
                if is_across and each_side * tall - gap <= height and (rows == 1 or on_top > 1):
                    yield _arranged(seats, room, stage, size, each_side, rows)


def _arranged(
    seats: int, room: Box, stage: Stage, size: _SeatSize, each_side: int, rows: int
) -> _Arrangement:
    def place(cell: Box, bubble_side: str) -> SeatPlace:
        plate, cards = cell.centred(size.w, h).cut_top(size.plate, 4)
        if (
            size.cards and bubble_side != "down"
        ):  # At a side, keep clear of the cards and the middle.
            bubble_side = "up" if cell.h > h + 130 else bubble_side
        elif cell.w > size.w + 250:
            bubble_side = "right"
        return SeatPlace(plate, cards if size.cards else None, bubble_side)

    gap, h, on_top = stage.gap, size.plate + size.cards, seats - 2 * each_side
    top, middle = [], room
    if on_top:
        band, middle = room.cut_top(rows * (h + gap) - gap, gap)
        if each_side and stage.is_short:
            band = band.inset(size.w + gap, 0)
        upper, *lower = band.rows(rows, gap)
        cells = upper.columns(ceil(on_top / rows), gap)
        below = [cell for row in lower for cell in row.columns(on_top // 2, gap)]
        cells = [*below[: len(below) // 2][::-1], *cells, *below[len(below) // 2 :][::-1]]
        top = [place(cell, "down") for cell in cells]
    flank = (room if stage.is_short else middle)._replace(w=size.w).rows(each_side, gap)
    left = [place(cell, "right") for cell in flank]
    right = [place(cell.moved(room.w - size.w, 0), "left") for cell in flank]
    if each_side:
        middle = middle.inset(size.w + gap, 0)
    return _Arrangement([*left[::-1], *top, *right], middle)


def _in_rows(seats: int, room: Box) -> tuple[list[SeatPlace], Box]:
    """Place face-up hands on a phone, each with the whole width."""
    band, middle = room.cut_top(seats * 56)
    parts = (row.inset(0, 2).cut_left(104, 4) for row in band.rows(seats))
    return [
        SeatPlace(plate.centred(plate.w, MIN_TARGET), cards, "right") for plate, cards in parts
    ], middle


def places_for_piles(seats: int, stage: Stage) -> tuple[list[SeatPlace], Box]:
    """For games of piles, return a place for each seat, clockwise, and the middle."""
    felt, gap = stage.felt, stage.gap
    if seats <= 3 and stage.width > stage.height * 1.15:
        width = max(186, min(250, felt.w * 0.21))
        near, rest = felt.cut_right(width, gap)
        far, middle = rest.cut_left(width, gap)
        cells = map(stage.mirrored_for_hand, [near, *far.rows(seats - 1, gap)[::-1]])
        return [_pile_place(cell, stage, is_above=False) for cell in cells], middle
    top, rest = felt.cut_top(min(max(felt.h * 0.27, 120 if stage.is_narrow else 62), 250), gap)
    bottom, middle = rest.cut_bottom(top.h, gap)
    below = [
        _pile_place(cell, stage, is_above=False) for cell in bottom.columns(seats // 2, gap)[::-1]
    ]
    above = [
        _pile_place(cell, stage, is_above=True) for cell in top.columns(seats - seats // 2, gap)
    ]
    return [*below, *above], middle


def _pile_place(cell: Box, stage: Stage, *, is_above: bool) -> SeatPlace:
    """The plate goes beside the pile or behind it, whichever leaves the pile larger."""
    high, whole, cell = plate_height(stage), cell, cell.inset(0, 2)
    long, bubble_side = min(high * 2.9, max(66, cell.w * 0.68)), "down" if is_above else "up"
    beside = min(180, cell.h / CARD_RATIO, cell.w - long - 8)
    deep = high if cell.w >= high * 2.4 else 62
    behind = min(180, cell.w, (cell.h - deep - 10) / CARD_RATIO)
    if (centred := min(beside, cell.w - 2 * (long + 8))) > max(behind, beside * 0.8):
        pile = cell.card(centred)
        plate = pile._replace(x=pile.x - long - 8, w=long).centred(long, high)
        return SeatPlace(plate, pile, bubble_side, whole)
    if beside > behind:
        plate, pile = cell.centred(long + 8 + beside, cell.h).cut_left(long, 8)
        return SeatPlace(
            plate.centred(long, high if long > high * 2.1 else 62),
            pile.card(beside),
            bubble_side,
            whole,
        )
    area = cell.centred(high * 3.3, deep + 10 + behind * CARD_RATIO)
    plate, pile = (area.cut_top if is_above else area.cut_bottom)(deep, 10)
    return SeatPlace(plate, pile.card(behind), bubble_side, whole)
