"""Where the seats go: the largest arrangement that leaves enough room to play in."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.scene.geometry import CARD_RATIO, MIN_TARGET, Box
from game.scene.stage import LARGE_TARGET, Stage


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


# From the largest down. The first two are for tablets only.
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
SIZES_FOR_LARGE_TEXT = (
    _SeatSize(250, 84, 90),
    _SeatSize(220, 70, 74),
    _SeatSize(186, 58, 50),
    _SeatSize(150, 58, 40),
    _SeatSize(116, 90, 40),
    _SeatSize(150, 58, 0),
    _SeatSize(98, 82, 0),
    _SeatSize(72, 82, 0),
    _SeatSize(LARGE_TARGET, 60, 0),
)


class Arrangement(NamedTuple):
    places: list[SeatPlace]
    middle: Box
    corners: tuple[Box, ...] = ()  # Bare felt on the left and right of a lone seat at the top.


MIN_MIDDLE_WIDTH = 290
MIN_CORNER_WIDTH = 200
MIN_WIDTH_BESIDE_PLATE = 112  # Cards that have less room than this go under their plate.


def _has_large_text(stage: Stage) -> bool:
    return stage.min_text > 14


def least_plate_height(stage: Stage) -> float:
    return LARGE_TARGET if _has_large_text(stage) else MIN_TARGET


def plate_height(stage: Stage) -> float:
    least = min(stage.width, stage.height)
    if _has_large_text(stage):
        return 84 if least > 640 else 68 if least > 500 else 58
    return 76 if least > 640 else 60 if least > 500 else 52 if stage.height > 600 else MIN_TARGET


@lru_cache(maxsize=16)
def places_round_table(seats: int, room: Box, stage: Stage, wanted: float) -> Arrangement:
    """Return places up the left, along the top and down the right, and the middle."""
    sizes = SIZES_FOR_LARGE_TEXT if _has_large_text(stage) else SIZES
    ways = _arrangements(seats, room, stage, sizes)
    found = [way for way in ways if way.middle.w >= MIN_MIDDLE_WIDTH]
    if stage.shows_hands and not (stage.is_short or stage.is_narrow):
        found = [way for way in found if way.places[0].cards] or found
    wanted_width = room.w * (0.58 if stage.is_short else 0.42)
    roomy = (way for way in found if way.middle.h >= wanted and way.middle.w >= wanted_width)
    cramped = found or [_arranged(seats, room, stage, sizes[-1], 0, 2)]
    return next(roomy, max(cramped, key=lambda way: way.middle.h))


def _arrangements(
    seats: int, room: Box, stage: Stage, sizes: Sequence[_SeatSize]
) -> Iterator[Arrangement]:
    usual = 0 if seats < 3 or stage.is_short else 1 if seats < 6 else 2
    for rows in (1, 2):
        for size in sizes[2:] if stage.is_short or stage.is_narrow else sizes:
            if stage.shows_hands:
                size = size._replace(cards=size.cards * (1.5 if stage.is_review else 1.3))
            tall = size.plate + size.cards + stage.gap
            if seats == 1 and stage.is_short and tall <= room.h:
                yield _at_the_left(room, stage, size)
            for each_side in range(usual, seats // 2 + 1) if not stage.is_narrow else [0]:
                on_top, way = seats - 2 * each_side, None
                width = room.w - (2 * (size.w + stage.gap) if each_side and stage.is_short else 0)
                is_across = ceil(on_top / rows) * (size.w + stage.gap) - stage.gap <= width
                if is_across and (rows == 1 or on_top > 1):
                    way = _arranged(seats, room, stage, size, each_side, rows)
                if (
                    way
                    and each_side * tall - stage.gap <= (room if stage.is_short else way.middle).h
                ):
                    yield way


def _at_the_left(room: Box, stage: Stage, size: _SeatSize) -> Arrangement:
    """On a phone on its side, a lone opponent leaves the whole height to the middle."""
    flank, middle = room.cut_left(size.w, stage.gap)
    plate, cards = flank.cut_top(size.plate + size.cards)[0].cut_top(size.plate, 4)
    return Arrangement([SeatPlace(plate, cards if size.cards else None, "down")], middle)


def _arranged(
    seats: int, room: Box, stage: Stage, size: _SeatSize, each_side: int, rows: int
) -> Arrangement:
    gap, on_top = stage.gap, seats - 2 * each_side
    top, middle = [], room
    corners: tuple[Box, ...] = ()
    if on_top:
        across = room.inset(size.w + gap, 0) if each_side and stage.is_short else room
        spare = across.columns(ceil(on_top / rows), gap)[0].w - size.w - gap
        # Cards that lie beside their plate leave more height for the play.
        is_beside = size.cards > 0 and spare >= max(MIN_WIDTH_BESIDE_PLATE, size.cards * 2)
        h = max(size.plate, size.cards) if is_beside else size.plate + size.cards
        band, middle = room.cut_top(rows * (h + gap) - gap, gap)
        upper, *lower = band._replace(x=across.x, w=across.w).rows(rows, gap)
        cells = upper.columns(ceil(on_top / rows), gap)
        below = [cell for row in lower for cell in row.columns(on_top // 2, gap)]
        cells = [*below[: len(below) // 2][::-1], *cells, *below[len(below) // 2 :][::-1]]
        if is_beside:
            length = size.w + gap + size.cards * (3.2 if stage.shows_hands else 2.5)
            top = [_cards_beside(cell.centred(length, h), size, gap) for cell in cells]
            corner = (upper.w - length) / 2 - gap
            if on_top == 1 and corner >= MIN_CORNER_WIDTH:
                corners = upper.cut_left(corner)[0], upper.cut_right(corner)[0]
        else:
            top = [_cards_below(cell, size, "down") for cell in cells]
    flank = (room if stage.is_short else middle)._replace(w=size.w).rows(each_side, gap)
    left = [_cards_below(cell, size, "right") for cell in flank]
    right = [_cards_below(cell.moved(room.w - size.w, 0), size, "left") for cell in flank]
    if each_side:
        middle = middle.inset(size.w + gap, 0)
    return Arrangement([*left[::-1], *top, *right], middle, corners)


def _cards_beside(seat: Box, size: _SeatSize, gap: float) -> SeatPlace:
    plate, cards = seat.cut_left(size.w, gap)
    return SeatPlace(plate.centred(size.w, size.plate), cards, "left")


def _cards_below(cell: Box, size: _SeatSize, bubble_side: str) -> SeatPlace:
    h = size.plate + size.cards
    plate, cards = cell.centred(size.w, h).cut_top(size.plate, 4)
    if size.cards and bubble_side != "down":  # At a side, keep clear of the cards and the middle.
        bubble_side = "up" if cell.h > h + 130 else bubble_side
    elif cell.w > size.w + 250:
        bubble_side = "right"
    return SeatPlace(plate, cards if size.cards else None, bubble_side)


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
