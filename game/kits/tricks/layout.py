"""A game of tricks on the felt.

The current trick lies in a ring in the middle, with each card towards its player. Beside or below
the ring are notices about the state of the hand, and the last trick.
"""

from collections.abc import Callable, Iterator, Sequence
from math import cos, pi, sin
from typing import NamedTuple

from game.core import View
from game.core.cards import of_suit
from game.kits.tricks.rules import (
    NO_TRUMPS,
    T,
    cards_in,
    current_trick,
    last_trick,
    suit_led,
    trick_pile,
    winning_play,
    won_pile,
)
from game.scene import CARD_RATIO, Box, CardFan, Icon, IconRow, Picks, Scene, card_name
from game.scene.layout import one_picked, target_pick
from game.scene.scoreboard import Scoreboard
from game.scene.seats.hand_seating import (
    Seating,
    arrange_seats,
    show_direction,
    show_packets,
    show_seats,
)
from game.words import Message, commas, msg

TRICK_PICK = target_pick("trick")
# These are the captions of a notice about a suit that must be broken before it is led.
BROKEN, UNBROKEN = msg("Broken"), msg("Unbroken")
GAP = 4  # The pixels between one notice and the next.
ARROW_ROOM = 54  # The pixels of width that a ring leaves for the arrows on either side of it.
ROOMY_CARD_WIDTH = 60  # A ring reads more like one trick than a row, so it stays at this size.
MIN_GAIN_TO_FLATTEN = 1.15  # A ring becomes a row only if that makes its cards this much wider.


class _Plan(NamedTuple):
    trick: Box
    notices: list[Box]
    last_trick: Box


class _Ring(NamedTuple):
    box: Box
    card_width: float
    is_flat: bool


class Notice(NamedTuple):
    """One fact about the hand, as `Scene.notice` shows it."""

    key: str
    label: Message
    icons: IconRow
    caption: Message


def show_players(
    view: View[T], scene: Scene, scoreboard: Scoreboard, *other_piles: Callable[[int], str]
) -> Seating:
    """Show each seat's plate, hand and tricks. Any other piles of a seat's lie with its tricks."""
    seating = arrange_seats(view, scene.stage)
    show_seats(view, scene, seating, scoreboard, aces_high=True)
    for seat, place in seating.places.items():
        names = [pile_of(seat) for pile_of in (*other_piles, won_pile)]
        piles = [(name, view.pile(name)) for name in names]
        show_packets(scene, piles, place, view.players, "tricks")
    return seating


def show_middle(
    view: View[T],
    scene: Scene,
    seating: Seating,
    notices: Sequence[Notice],
    box_count: int,
    trumps: str = NO_TRUMPS,
) -> None:
    """Show the current trick, these notices and then the suit led, and the last trick."""
    plans = _plans(seating, box_count, max(28, scene.stage.min_text + 14))
    widest = seating.card_width
    plan = max(
        plans, key=lambda plan: round(_ring(view.players, plan.trick, widest).card_width / 8)
    )
    _show_trick(view, scene, plan.trick, widest, trumps)
    _show_notices(view, scene, notices, plan.notices)
    _show_last_trick(view, scene, plan.last_trick)


def _plans(seating: Seating, count: int, least_height: float) -> Iterator[_Plan]:
    """Yield the ways to find room for so many notices, the best for them first."""
    middle = seating.middle
    if seating.corners:
        left, right = seating.corners
        # The last box is for the suit led, which joins the last trick if the left is crowded.
        led_box, rest = right.cut_left(right.w * 0.38, GAP)
        if left.w / count < left.h * 1.4:
            yield _Plan(middle, [*left.columns(count - 1, GAP), led_box], rest)
        yield _Plan(middle, left.columns(count, GAP), right)

    # The notices and the last trick share one strip below the current trick.
    strip, trick_box = middle.cut_bottom(max(least_height, min(96, middle.h * 0.22)), 6)
    last_trick_box, rest = strip.cut_right(strip.w * (0.42 if count < 4 else 0.34), GAP)
    left, _ = rest.cut_left(min(rest.w, rest.h * 2.2 * count))
    yield _Plan(trick_box, left.columns(count, GAP), last_trick_box)

    # In a middle that is long and low, they all lie in one row.
    notice_width = least_height * 1.9
    if middle.w - notice_width * (count + 2) > middle.h * 2:
        row = middle.centred(middle.w, least_height * 2.2)
        left, last_trick_box = (
            row.cut_left(notice_width * count)[0],
            row.cut_right(notice_width * 2)[0],
        )
        trick_box = middle._replace(x=left.right + GAP, w=last_trick_box.x - left.right - 2 * GAP)
        yield _Plan(trick_box, left.columns(count, GAP), last_trick_box)

    # The notices are stacked upwards on the left, and the last trick lies on the right.
    side_width = min(190, middle.w * 0.2)
    notice_height = min(96, middle.h / count - GAP)
    if notice_height >= least_height - GAP and side_width >= 72:
        strip, _ = middle.cut_bottom((notice_height + GAP) * count - GAP)
        right, _ = middle.cut_right(side_width)
        last_trick_box, _ = right.cut_bottom(side_width * 0.6)
        notice_boxes = strip.cut_left(side_width)[0].rows(count, GAP)[::-1]
        yield _Plan(middle.inset(side_width + GAP, 0), notice_boxes, last_trick_box)


def _ring(players: int, room: Box, max_card_width: float) -> _Ring:
    """Where there is little height, the ring becomes a row so that its cards stay large."""
    if players < 5:
        cards_wide, cards_high = 3.16, 2.14
    else:
        cards_wide, cards_high = (6.4, 2.24) if room.w > room.h * 1.1 else (4.6, 3.74)
    height = room.h / CARD_RATIO
    width = min(max_card_width, height / cards_high, (room.w - ARROW_ROOM) / cards_wide)
    flat_width = min(max_card_width, height / 1.15, room.w / (players * 1.06))
    if width < ROOMY_CARD_WIDTH and flat_width > width * MIN_GAIN_TO_FLATTEN:
        box = room.centred(flat_width * players * 1.06, flat_width * CARD_RATIO * 1.6)
        return _Ring(box, flat_width, is_flat=True)
    box = room.centred(width * cards_wide, width * CARD_RATIO * cards_high)
    return _Ring(box, width, is_flat=False)


def _ring_position(seats_from_near: int, players: int, is_flat: bool) -> tuple[float, float]:
    """Return how far right and how far down a seat's card lies in the ring, each from -1 to 1.

    The seat is so many places clockwise from the near seat, whose card lies at the bottom.
    """
    angle = 2 * pi * seats_from_near / players
    if not is_flat:
        return -sin(angle), cos(angle)
    # Each card has a column. The near seat has the middle one, and the rest go from left to right.
    middle_column = (players - 1) // 2
    if seats_from_near == 0:
        column = middle_column
    elif seats_from_near <= middle_column:
        column = seats_from_near - 1
    else:
        column = seats_from_near
    return 2 * column / (players - 1) - 1, cos(angle)


def _show_trick(view: View[T], scene: Scene, room: Box, max_card_width: float, trumps: str) -> None:
    ring, card_width, is_flat = _ring(view.players, room, max_card_width)
    card_height = card_width * CARD_RATIO
    scene.add("ring", "spot", ring, "", (TRICK_PICK,), marks=("ring",))
    if room.w >= ring.w + ARROW_ROOM - 1:
        show_direction(scene, ring.centred(ring.w, min(100, card_height)), room)

    trick = current_trick(view)
    card_of_seat = dict(trick)
    # With trumps it is not plain which card is winning, so that card is marked.
    winning_card = winning_play(trick, trumps)[1] if trumps and len(trick) > 1 else None
    for seats_from_near, seat in enumerate(view.clockwise_from(scene.stage.near_seat)):
        right, down = _ring_position(seats_from_near, view.players, is_flat)
        box = ring.card(card_width).moved(
            right * (ring.w - card_width) / 2, down * (ring.h - card_height) / 2
        )
        if card := card_of_seat.get(seat):
            order = list(card_of_seat).index(seat)
            played_by = msg("played by {seat:who}") if order else msg("led by {seat:who}")
            winning = msg("winning the trick") if card == winning_card else None
            label = commas(card_name(card), played_by.with_args(seat=seat), winning)
            pile = trick_pile(seat)
            scene.card(pile, 0, card, box, label=label, picks=(TRICK_PICK,), layer=order)
            scene.owner_badge(pile, seat, box)
            if winning:
                size = max(20, box.w * 0.36)
                corner = Box(box.right - size, box.y, size, size)
                scene.add(f"{pile}/winning", "art", corner, icons=(Icon("star"),), layer=70)
        elif view.players < 5 or seat == view.turn:
            scene.add(f"place.{seat}", "spot", box.card(card_width * 0.86), marks=("place",))


def _show_notices(
    view: View[T], scene: Scene, notices: Sequence[Notice], boxes: Sequence[Box]
) -> None:
    if led := suit_led(view):
        label = msg("{suit:suits} led", suit=led)
        notices = [*notices, Notice("led", label, (Icon(led),), msg("Suit led"))]
    # The notice that says what may be played at this moment is marked as the rule.
    rule_key = "led" if led else "broken"
    for notice, box in zip(notices, boxes, strict=False):
        marks = ["rule"] if notice.key == rule_key else []
        scene.notice(notice.key, box, notice.label, notice.icons, *marks, caption=notice.caption)


def _show_last_trick(view: View[T], scene: Scene, box: Box) -> None:
    if trick := last_trick(view):
        winner = view.facts.leader
        plays = [msg("{seat:who} {card:name}", seat=seat, card=card) for seat, card in trick]
        label = msg("Last trick, taken by {seat:who}: {cards:commas}", seat=winner, cards=plays)
        icons = CardFan(tuple(cards_in(trick))), scene.stage.avatar(winner)
        scene.notice("last-trick", box, label, icons, caption=msg("Last trick"))


def intended_play(view: View[T], picked: Picks) -> str | None:
    card = one_picked(picked, "card")
    return f"play {card}" if card else None


def play_prompt(view: View[T]) -> Message:
    led = suit_led(view)
    if not led:
        return msg("Lead a card.")
    if view.seat is None or of_suit(led, view.hand):
        return msg("Follow suit: play a {suit:suit}.", suit=led)
    return msg("You have no {suit:suits}, so play another suit.", suit=led)
