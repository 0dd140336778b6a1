"""Seats round the table: the near hand at the bottom, the others clockwise from its left."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from game.core import View, hand, shown
from game.core.cards import ACE_HIGH, ACE_LOW, BACK, Card, Cards
from game.scene.geometry import FINGER, TALL, Box
from game.scene.layout import hand_pick
from game.scene.scene import ROW_STEP, Picks, Scene, Stage, fan_rows
from game.words import Message, msg

SPREAD = 48  # more height for each seat when all cards are face up
SUIT_ORDER = "CDSH"  # colours alternate, so that suits are easy to tell apart
WITHOUT = {"D": "CHS", "S": "DCH"}  # and still do in a hand that lacks an inner suit


class Place(NamedTuple):
    plate: Box
    cards: Box
    side: Box  # for what the seat has won or laid aside


class Seating(NamedTuple):
    places: dict[int, Place]
    middle: Box
    card_width: float  # of the near hand
    rows: int


def sorted_hand(cards: Cards, order: str | Cards, *, aces_high: bool = False) -> Cards:
    """By suit, by rank, or as its owner arranged it with any new cards on the right."""
    if BACK in cards:
        return cards
    worth = ACE_HIGH if aces_high else ACE_LOW
    if order == "suit":
        suits = WITHOUT.get("".join({*SUIT_ORDER} - {card[1] for card in cards}), SUIT_ORDER)
        return tuple(sorted(cards, key=lambda card: (suits.index(card[1]), worth[card])))
    if order == "rank":
        return tuple(sorted(cards, key=lambda card: (worth[card], SUIT_ORDER.index(card[1]))))
    return (*(card for card in order if card in cards), *(c for c in cards if c not in order))


def seat_round(view: View[Any], stage: Stage, *, with_sides: bool = True) -> Seating:
    gap, is_small = stage.gap, stage.is_short or stage.is_narrow
    plate_h = FINGER if is_small else 52
    width = min(124, stage.width / 5.2, max(60, stage.height / 6.4))
    is_wide = stage.width > stage.height * 1.15
    tile_w = min(210, max(120, stage.width / 5.9))

    room = stage.felt.w - (tile_w + gap if is_wide else 0)
    cards_held = len(view.hand_of(stage.near) or view.pile(shown(stage.near)))
    rows = fan_rows(cards_held, room, width)
    bottom, rest = stage.felt.cut_bottom(width * TALL * (1 + ROW_STEP * (rows - 1)), width * 0.2)
    if is_wide:
        tile, cards = bottom.cut_left(tile_w, gap)
        if (centred := bottom.inset(tile_w + gap, 0)).w >= width * (1 + 0.4 * (cards_held - 1)):
            cards = centred
        plate, side = tile.cut_top(plate_h, 4)
        side = side._replace(h=min(side.h, 84))
    else:
        cards, (strip, rest) = bottom, rest.cut_bottom(plate_h, gap)
        plate, side = strip.cut_left(max(tile_w, 170), gap)
        side = side._replace(w=min(side.w, 190))
    places = {stage.near: Place(stage.handed(plate), stage.handed(cards), stage.handed(side))}

    others = view.clockwise_from(stage.near)[1:]
    tile_h = plate_h + 4 + (32 if stage.is_short else 42 if is_small else width * 0.68)
    is_spread = stage.face_up and not is_small  # so that every hand can be read
    tile_h += SPREAD * is_spread
    tiles, middle = _tiles(len(others), rest, stage, tile_w, tile_h)
    for seat, tile in zip(others, tiles, strict=True):
        plate, below = tile.cut_top(plate_h, 4)
        cards, side = below, below
        if with_sides and is_spread:
            side, cards = below.cut_bottom(40, 4)
        elif with_sides:
            cards, side = below.cut_left(below.w * 0.64, 4)
        places[seat] = Place(plate, cards, side)
    return Seating(places, middle, width, rows)


def _tiles(seats: int, room: Box, stage: Stage, w: float, h: float) -> tuple[list[Box], Box]:
    """A box for each other seat, up the left, along the top and down the right; and the middle."""
    gap = stage.gap
    each_side = 0 if stage.is_narrow or seats < 3 else 1 if seats < 6 else 2
    on_top = seats - 2 * each_side
    rows = ceil(on_top / int((room.w + gap) // (114 + gap)))
    band, middle = room.cut_top(rows * (h + gap) - gap, gap)
    if each_side and stage.is_short:
        band = band.inset(w + gap, 0)
    top: list[Box] = []
    for row in band.rows(rows, gap):
        across = min(ceil(on_top / rows), on_top - len(top))
        top += [cell.centred(w * 1.3, h) for cell in row.columns(across, gap)]
    if not each_side:
        return top, middle
    flanks = room if stage.is_short else middle
    left = [row.centred(w, h) for row in flanks._replace(w=w).rows(each_side, gap)]
    right = [tile.moved(room.w - w, 0) for tile in left]
    return [*left[::-1], *top, *right], middle.inset(w + gap, 0)


def show_seats(
    view: View[Any],
    scene: Scene,
    seating: Seating,
    detail: Callable[[int], Sequence[Message | None]],
    *,
    picks: Callable[[int, Card], Picks] = hand_pick,
    aces_high: bool = False,
    askable: bool = False,
    held_out: int | None = None,
) -> None:
    """Every seat's plate and hand, the near one first. A small plate shows two details."""
    stage = scene.stage
    scene.hand = seating.places[stage.near].cards
    for seat, place in seating.places.items():
        pile = shown(seat) if view.pile(shown(seat)) else hand(seat)
        cards = view.pile(pile)
        details = [each.worded(stage.names) for each in detail(seat) if each]
        about = " · ".join(details[: 2 if place.plate.w < 170 else 3])
        seat_picks = (f"seat:{seat}",) if askable and seat != stage.near else ()
        in_turn = seat == view.turn and not view.is_hand_over
        scene.plate(seat, place.plate, about, in_turn=in_turn, picks=seat_picks)
        if seat == held_out:
            continue
        is_near = seat == stage.near
        cards = sorted_hand(cards, stage.order if is_near else "suit", aces_high=aces_high)
        name = "" if BACK in cards else msg("{seat:who}’s hand", seat=seat)
        if is_near:
            width, rows = seating.card_width, seating.rows
            scene.fan(pile, cards, place.cards, width, name=name, picks=picks, rows=rows)
        elif name:
            rows = max((1, 2, 3), key=partial(_index_width, len(cards), place.cards))
            scene.fan(pile, cards, place.cards, 70, name=name, rows=rows, spread=0.5)
        else:
            scene.fan(pile, cards, place.cards, 70, spread=0.22, picks=_always(seat_picks))


def _always(picks: Picks) -> Callable[[int, Card], Picks]:
    return lambda place, card: picks


def _index_width(cards: int, box: Box, rows: int) -> float:
    """How much of each card's index shows in a fan of so many rows."""
    w = min(70, box.w, box.h / TALL / (1 + ROW_STEP * (rows - 1)))
    return min(w * 0.34, (box.w - w) / max(1, ceil(cards / rows) - 1))


def show_packets(
    scene: Scene,
    piles: Sequence[tuple[str, Cards]],
    box: Box,
    size: int,
    *,
    face_down: bool = False,
) -> None:
    """Sets, pairs or tricks, each squared up and overlapping the one before."""
    first = box.card(52)._replace(x=box.x)
    packets = sum(ceil(len(cards) / size) for _, cards in piles)
    step = min(first.w * 0.45, (box.w - first.w) / max(1, packets - 1))
    before = 0
    for pile, cards in piles:
        for place, card in enumerate(cards):
            is_top = place % size == size - 1 or place == len(cards) - 1
            at = first.moved((before + place // size) * step, 0)
            marks, layer = () if is_top else ("buried",), before * size + place
            scene.card(pile, place, card, at, face_down=face_down, marks=marks, layer=layer)
        before += ceil(len(cards) / size)


def held(view: View[Any], seat: int) -> Message:
    return msg("{n:#card}", n=len(view.hand_of(seat) or view.pile(shown(seat))))


def points(view: View[Any], seat: int) -> Message | None:
    return msg("total {n}", n=view.scores[seat]) if view.sheet else None
