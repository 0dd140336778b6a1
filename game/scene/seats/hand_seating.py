"""Seats round the table: the near hand at the bottom, the others clockwise from its left."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from typing import Any, Literal, NamedTuple

from game.core import View
from game.core.cards import ACE_HIGH, ACE_LOW, BACK, Card, Cards
from game.scene.geometry import CARD_RATIO, PICKED_RISE, Box
from game.scene.layout import hand_pick
from game.scene.scene import FINGER_STEP, Scene, fan_height, fan_size, no_picks
from game.scene.scoreboard import Scoreboard, cards_held, pile_on_show
from game.scene.seats import face_up_hands, flat_device
from game.scene.seats.seat_places import (
    SeatPlace,
    least_plate_height,
    places_round_table,
    plate_height,
)
from game.scene.stage import Picks, Stage
from game.words import msg

SUIT_ORDER = "CDSH"  # The colours alternate, so that suits are easy to tell apart.
# The order that alternates when that suit is missing.
SUIT_ORDER_WITHOUT = {"D": "CHS", "S": "DCH"}
PICKED_RING = 5
MAX_CARD_WIDTH, MAX_LARGE_CARD_WIDTH = 170, 210
FAIR_CARD_WIDTH = 60  # For cards of this width, a long hand may take room from the middle.
MIN_FACE_UP_WIDTH, MAX_PACKET_WIDTH = 20, 56
MAX_HAND_SHARE = 0.36  # It may take this much of the felt's height.


class Seating(NamedTuple):
    places: dict[int, SeatPlace]
    middle: Box
    card_width: float  # The width of the near hand's cards, unless there are many of them.
    corners: tuple[Box, ...] = ()  # Bare felt at the top left and right, if there is much of it.


def sorted_hand(cards: Cards, order: str | Cards, *, aces_high: bool = False) -> Cards:
    """Sort by suit, else by rank, or as its owner arranged it with any new cards on the right."""
    if BACK in cards:
        return cards
    worth = ACE_HIGH if aces_high else ACE_LOW
    if order == "suit":
        suits = SUIT_ORDER_WITHOUT.get(
            "".join({*SUIT_ORDER} - {card[1] for card in cards}), SUIT_ORDER
        )
        return tuple(sorted(cards, key=lambda card: (suits.index(card[1]), worth[card])))
    if isinstance(order, str):
        return tuple(sorted(cards, key=lambda card: (worth[card], SUIT_ORDER.index(card[1]))))
    return (
        *(card for card in order if card in cards),
        *(card for card in cards if card not in order),
    )


def arrange_seats(
    view: View[Any], stage: Stage, *, with_sides: bool = True, room_for: int | None = None
) -> Seating:
    """The near hand gets the room that it needs, or else always room for so many cards."""
    count = room_for or len(cards_held(view, stage.near_seat))
    # Without what changes from move to move, the cached answers last.
    bare = stage._replace(near_seat=0, picked=(), hand_order="", shows_turn=True)
    near, rest, width = _near_place(count, view.players, bare)
    others, corners = view.clockwise_from(stage.near_seat)[1:], tuple[Box, ...]()
    # Many plates with large text need some of the middle's height, or they lose their names.
    middle_share = 0.4 if not stage.is_large else 0.36 if view.players < 6 else 0.3
    wanted = min(width * 3.1, stage.felt.h * middle_share)
    sizes = [len(cards_held(view, seat)) for seat in others] if _lists_hands(stage) else []
    if sizes and (listed := face_up_hands.places_in_rows(sizes, rest, stage)):
        edge, middle = listed
    elif flat_device.uses_four_edges(stage):
        edges = tuple(flat_device.felt_edge_of(stage, seat) for seat in others)
        edge, middle = flat_device.places_at_edges(edges, rest, stage.gap, wanted)
    else:
        edge, middle, corners = places_round_table(len(others), rest, bare, wanted)
    places = {stage.near_seat: near}
    for seat, place in zip(others, edge, strict=True):
        if place.cards and place.cards.w > 110 and not stage.shows_hands:
            is_beside_plate = place.cards.x > place.plate.right
            cards, side = place.cards.cut_left(place.cards.w * 0.6, 4)
            if with_sides or is_beside_plate:  # Backs keep close to their owner.
                place = place._replace(cards=cards, side=side if with_sides else None)
        places[seat] = place
    return Seating(places, middle, width, corners)


def _lists_hands(stage: Stage) -> bool:
    return stage.shows_hands and (stage.is_narrow or stage.is_short)


def _usual_hand_height(players: int, stage: Stage, *, is_wide: bool) -> float:
    """Return the hand's part of the height that the plates leave. The middle has the rest.

    It does not depend on the number of cards, so that the table keeps still as they are played.
    """
    if _lists_hands(stage):
        return stage.felt.h * (0.22 if players < 5 else 0.16)
    plates = 1.4 if is_wide else 2.6 if players == 2 else 3.7 if players < 6 else 4.3
    share = 0.28 if stage.shows_hands else 0.44 if stage.is_large else 0.41
    return (stage.felt.h - plate_height(stage) * plates) * share


@lru_cache(maxsize=32)
def _near_place(count: int, players: int, stage: Stage) -> tuple[SeatPlace, Box, float]:
    """Return the near seat's place, the felt above it, and the width of its largest cards."""
    felt, gap, high = stage.felt, stage.gap, plate_height(stage)
    is_wide = stage.width > stage.height * 1.15
    height = max(least_plate_height(stage), _usual_hand_height(players, stage, is_wide=is_wide))
    widest = min(MAX_LARGE_CARD_WIDTH if stage.is_large else MAX_CARD_WIDTH, felt.w / 3)
    if stage.is_review and _lists_hands(stage):
        row, rest = felt.cut_bottom(height, gap)
        return face_up_hands.places_in_row([count], row, stage)[0], rest, FAIR_CARD_WIDTH

    long = high * 2.9 if is_wide else min(high * 3.4, felt.w * 0.56)
    room = felt._replace(w=felt.w - (long + gap) if is_wide else felt.w)
    height = min(height, fan_height(widest, 2) if stage.is_narrow else widest * CARD_RATIO * 1.1)
    # On a tablet, some of the height is kept for the arc of the fan.
    arc = 1 if stage.is_large or stage.is_narrow or stage.is_short else 1.1
    width = min(widest, height / CARD_RATIO / arc)
    rows, fitted = fan_size(count, room._replace(h=height), width, stage)
    is_crowded = fitted + FINGER_STEP * (ceil(count / rows) - 1) > room.w
    if is_crowded or fitted < min(width, FAIR_CARD_WIDTH):
        is_full = stage.shows_hands or (stage.is_large and players > 3)
        room = room._replace(h=felt.h * (0.28 if is_full else MAX_HAND_SHARE))
        rows, fair_width = fan_size(count, room, min(width, FAIR_CARD_WIDTH), stage)
        height = max(height, fan_height(fair_width, rows))
    bottom, rest = felt.cut_bottom(height, width * PICKED_RISE + PICKED_RING)
    if is_wide:
        tile, cards = bottom.cut_left(long, gap)
        if (centred := bottom.inset(long + gap, 0)).w >= width * (1 + 0.55 * (count - 1)):
            cards = centred
        plate, side = tile.cut_bottom(max(high, tile.h))[0].cut_top(high, 6)
        side = side._replace(h=min(side.h, 100))
    else:
        cards, (strip, rest) = bottom, rest.cut_bottom(high, gap)
        plate = strip.centred(long, high) if felt.w > 600 else strip.cut_left(long)[0]
        side = Box(plate.right + gap, strip.y, min(220, strip.right - plate.right - gap), high)
    mirrored = stage.mirrored_for_hand
    own = mirrored(side) if side.h > 26 else None
    return SeatPlace(mirrored(plate), mirrored(cards), "up", own), rest, width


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
    scene.picked_rise = seating.card_width * PICKED_RISE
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
        pile = pile_on_show(view, seat)
        cards = sorted_hand(
            view.pile(pile), stage.hand_order if is_near else "suit", aces_high=aces_high
        )
        name = "" if BACK in cards else msg("{seat:who}’s hand", seat=seat)
        if not box:
            scene.hide_under_plate(pile, cards, plate)
        elif show_face_up and name:
            show_face_up(seat, box)
        elif is_near and not stage.is_review:
            rows, width = fan_size(len(cards), box, seating.card_width, stage)
            scene.fan(pile, cards, box, width, name=name, picks=picks, rows=rows, lean=2)
        elif name:
            rows, width = face_up_fan_size(len(cards), box)
            # A review finds the cards of a move by their picks.
            card_picks = picks if is_near else no_picks
            scene.fan(pile, cards, box, width, name=name, picks=card_picks, rows=rows, spread=0.5)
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


def face_up_fan_size(cards: int, box: Box) -> tuple[int, float]:
    """Return the number of rows and the card width that show most of a hand that nobody taps."""

    def width_in(rows: int) -> float:
        length = 1 + face_up_hands.LEGIBLE_STEP * 0.8 * (ceil(cards / rows) - 1)
        return min(box.h / fan_height(1, rows), box.w / max(1, length))

    rows = max((1, 2, 3), key=width_in)
    return rows, max(MIN_FACE_UP_WIDTH, width_in(rows))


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
    first = box.inset(0, min(4, box.h / 10)).card(MAX_PACKET_WIDTH)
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
