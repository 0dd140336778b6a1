"""Seats round the table: the near hand at the bottom, the others clockwise from its left."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any, Literal, NamedTuple

from game.core import View, hand, shown
from game.core.cards import ACE_HIGH, ACE_LOW, BACK, Card, Cards
from game.scene.geometry import CARD_RATIO, Box
from game.scene.layout import hand_pick
from game.scene.scene import ROW_STEP, Scene, fan_size
from game.scene.scoreboard import Scoreboard, cards_held
from game.scene.seats import flat_device
from game.scene.seats.seat_places import SeatPlace, places_round_table, plate_height
from game.scene.stage import Picks, Stage
from game.words import msg

SUIT_ORDER = "CDSH"  # The colours alternate, so that suits are easy to tell apart.
# The order that alternates when that suit is missing.
SUIT_ORDER_WITHOUT = {"D": "CHS", "S": "DCH"}


class Seating(NamedTuple):
    places: dict[int, SeatPlace]
    middle: Box
    card_width: float  # The width of the near hand's cards, unless the hand is very large.
    rows: int


def sorted_hand(cards: Cards, order: str | Cards, *, aces_high: bool = False) -> Cards:
    """Sort by suit, by rank, or as its owner arranged it with any new cards on the right."""
    if BACK in cards:
        return cards
    worth = ACE_HIGH if aces_high else ACE_LOW
    if order == "suit":
        suits = SUIT_ORDER_WITHOUT.get(
            "".join({*SUIT_ORDER} - {card[1] for card in cards}), SUIT_ORDER
        )
        return tuple(sorted(cards, key=lambda card: (suits.index(card[1]), worth[card])))
    if order == "rank":
        return tuple(sorted(cards, key=lambda card: (worth[card], SUIT_ORDER.index(card[1]))))
    return (
        *(card for card in order if card in cards),
        *(card for card in cards if card not in order),
    )


def arrange_seats(
    view: View[Any], stage: Stage, *, with_sides: bool = True, room_for: int | None = None
) -> Seating:
    """The near hand gets the room that it needs, or else always room for so many cards."""
    felt, gap, high = stage.felt, stage.gap, plate_height(stage)
    width = min(132, stage.width / 5.1, max(54, stage.height / 6.2))
    is_wide = stage.width > stage.height * 1.15
    count = room_for or len(cards_held(view, stage.near_seat))
    long = high * 2.9 if is_wide else high * 3.4

    share = 0.2 if stage.is_review else 0.27 if stage.has_open_hands and stage.is_narrow else 0.36
    room = felt._replace(w=felt.w - (long + gap) if is_wide else felt.w, h=felt.h * share)
    rows, w = fan_size(count, room, width)
    arc = 0.16 if rows == 1 and stage.height > 560 else 0
    bottom, rest = felt.cut_bottom(w * CARD_RATIO * (1 + arc + ROW_STEP * (rows - 1)), w * 0.2)
    if is_wide:
        tile, cards = bottom.cut_left(long, gap)
        if (centred := bottom.inset(long + gap, 0)).w >= w * (1 + 0.45 * (count - 1)):
            cards = centred
        plate, side = tile.cut_top(high, 6)
        side = side._replace(h=min(side.h, 90))
    else:
        cards, (strip, rest) = bottom, rest.cut_bottom(high, gap + 4)
        plate, side = (strip.centred(long, high), strip) if felt.w > 600 else strip.cut_left(long)
        side = Box(plate.right + gap, strip.y, min(220, strip.right - plate.right - gap), high)
    own = stage.mirrored_for_hand(side) if side.h > 26 else None
    places = {
        stage.near_seat: SeatPlace(
            stage.mirrored_for_hand(plate), stage.mirrored_for_hand(cards), "up", own
        )
    }

    others, wanted = view.clockwise_from(stage.near_seat)[1:], min(width * 3.1, felt.h * 0.42)
    # Only these fields matter here. Leaving out the rest lets the cached answer last between moves.
    bare = Stage(
        stage.width, stage.height, is_review=stage.is_review, has_open_hands=stage.has_open_hands
    )
    if flat_device.uses_four_edges(stage):
        edges = tuple(flat_device.felt_edge_of(stage, seat) for seat in others)
        edge, middle = flat_device.places_at_edges(edges, rest, gap, wanted)
    else:
        edge, middle = places_round_table(len(others), rest, bare, wanted)
    for seat, place in zip(others, edge, strict=True):
        if with_sides and place.cards and place.cards.w > 110 and not stage.shows_hands:
            cards, side = place.cards.cut_left(place.cards.w * 0.6, 4)
            place = place._replace(cards=cards, side=side)
        places[seat] = place
    return Seating(places, middle, width, rows)


def show_seats(
    view: View[Any],
    scene: Scene,
    seating: Seating,
    scoreboard: Scoreboard,
    *,
    picks: Callable[[int, Card], Picks] = hand_pick,
    aces_high: bool = False,
    askable: bool = False,
    held_out: int | None = None,
    show_face_up: Callable[[int, Box], None] | None = None,
) -> None:
    """Show every seat's plate and hand, the near one first.

    `show_face_up` takes the place of the usual fan for a seat whose cards the viewer sees.
    """
    stage, leaders = scene.stage, scoreboard.leaders(view)
    scene.hand_box = seating.places[stage.near_seat].cards
    for seat, (plate, box, bubble_side, _) in seating.places.items():
        is_near, in_turn = seat == stage.near_seat, seat == view.turn and not view.is_hand_over
        own = (f"seat:{seat}",) if askable and not is_near else ()
        scoreboard.show_plate(
            view,
            scene,
            seat,
            plate,
            bubble_side,
            in_turn=in_turn,
            is_ahead=seat in leaders,
            picks=own,
        )
        if seat == held_out:
            continue
        pile = shown(seat) if view.pile(shown(seat)) else hand(seat)
        cards = sorted_hand(
            view.pile(pile), stage.hand_order if is_near else "suit", aces_high=aces_high
        )
        name = "" if BACK in cards else msg("{seat:who}’s hand", seat=seat)
        if not box:
            scene.hide_under_plate(pile, cards, plate)
        elif show_face_up and name:
            show_face_up(seat, box)
        elif is_near:
            width, rows = seating.card_width, seating.rows
            scene.fan(pile, cards, box, width, name=name, picks=picks, rows=rows, lean=2)
        elif name:
            rows = max((1, 2, 3), key=partial(_index_width, len(cards), box))
            scene.fan(pile, cards, box, 70, name=name, rows=rows, spread=0.5)
        else:
            scene.fan(pile, cards, box, box.h * 0.56, spread=0.26, picks=_always(own), lean=6)
    if stage.edges:
        flat_device.face_the_edges(scene)


def show_direction(scene: Scene, play: Box, room: Box, *, is_clockwise: bool = True) -> None:
    """Print arrows on the felt, on either side of what is played there."""
    box = play.inset(-min(56, play.h * 0.3), 0)
    box = box.inset(max(0, room.x - box.x, box.right - room.right), 0)
    scene.add("direction", "spot", box, marks=("round",) if is_clockwise else ("round", "mirrored"))


def _always(picks: Picks) -> Callable[[int, Card], Picks]:
    return lambda place, card: picks


def _index_width(cards: int, box: Box, rows: int) -> float:
    """Return how much of each card's index shows in a fan of so many rows."""
    w = min(70, box.w, box.h / CARD_RATIO / (1 + ROW_STEP * (rows - 1)))
    return min(w * 0.34, (box.w - w) / max(1, ceil(cards / rows) - 1))


def show_packets(
    scene: Scene,
    piles: Sequence[tuple[str, Cards]],
    place: SeatPlace,
    size: int,
    style: Literal["tricks", "sets", "pairs"],
) -> None:
    """Show what a seat has won. Tricks lie crosswise; sets and the latest pair are fanned."""
    if not (box := place.side):
        for pile, cards in piles:
            scene.hide_under_plate(pile, cards, place.plate)
        return
    is_tricks = style == "tricks"
    first = box.inset(0, min(4, box.h / 10)).card(46)
    first = first._replace(x=box.x + first.w * 0.2)
    packets = sum(ceil(len(cards) / size) for _, cards in piles)
    step = min(first.w * (0.3 if is_tricks else 0.8), (box.w - first.h) / max(1, packets - 1))
    if style == "pairs":  # They make a pile, with the latest pair legible on top.
        step = min(step, 3)
    before = 0
    for pile, cards in piles:
        for number, card in enumerate(cards):
            packet, depth = before + number // size, size - 1 - number % size
            is_fanned = style == "sets" or (not is_tricks and packet == packets - 1)
            is_showing = depth == 0 or is_fanned or number == len(cards) - 1
            if is_tricks:
                angle = 84.0 if packet % 2 else -4.0
            else:
                angle = 8 - 30 * depth / size if is_fanned else 0
            scene.card(
                pile,
                number,
                card,
                first.moved(packet * step, 0),
                face_down=style != "pairs",
                angle=angle,
                marks=() if is_showing else ("buried",),
                layer=before * size + number,
            )
        before += ceil(len(cards) / size)
