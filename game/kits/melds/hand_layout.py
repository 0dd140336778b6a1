"""A hand with its melds grouped, each set off by a gap and a band of colour."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from game.core import Options, View, hand
from game.core.cards import Card, Cards
from game.kits.melds.card_bits import BITS
from game.kits.melds.deadwood import Arrangement, best_arrangements
from game.kits.melds.sets_and_runs import MIN_MELD_SIZE, aces_go_high, in_table_order
from game.scene import CARD_RATIO, Box, Scene
from game.scene.layout import hand_pick
from game.scene.scene import ROW_STEP, card_label, fan_height, fan_size
from game.scene.scoreboard import pile_on_show
from game.scene.seats.hand_seating import Seating, face_up_fan_size, sorted_hand
from game.words import commas, msg

MELDED = "melded"  # This marks a card that is in a meld.
# These are in card widths.
WIDEST_STEP = 0.56
INDEX_STEP = 0.38  # So much of a card shows its rank and suit.
GROUP_STEP = 1.14  # From the last card of a group to the first of the next, if there is room.

TAP_STEP = 20  # So many pixels of a card must show for a finger to find it.
LEAST_SCALE = 0.7  # Cards shrink this far to leave gaps. Beyond that, the groups overlap.


class HeldCard(NamedTuple):
    card: Card
    meld: Cards  # It is empty for a card that is in no meld.


@lru_cache(maxsize=16)
def _best_melds(cards: Cards, are_aces_high: bool) -> list[Arrangement]:
    return best_arrangements(BITS.mask(cards), are_aces_high)


def grouped_hand(cards: Cards, order: str | Cards, options: Options) -> list[HeldCard]:
    """Return a hand from left to right, with the melds that leave the least deadwood.

    Sorting by melds puts them first, and by suit or rank only marks them. In its owner's
    arrangement each meld gathers round its first card, unless the owner has pulled it apart.
    """
    in_line = sorted_hand(cards, order)
    ways = []
    for arrangement in _best_melds(cards, aces_go_high(options)):
        melds = [in_table_order(BITS.cards(meld), options) for meld in arrangement.melds]
        meld_of = {card: meld for meld in melds for card in meld}
        held = [HeldCard(card, meld_of.get(card, ())) for card in in_line]
        if order == "melds":
            held.sort(key=lambda held_card: not held_card.meld)
        for meld in melds:
            if order == "melds" or not (isinstance(order, str) or _is_placed_by_owner(meld, order)):
                held = _gathered(held, meld)
        ways.append(held)
    # Of equally good ways, the one that the owner has put together makes the fewest groups.
    return min(ways, key=lambda way: len(list(groupby(held_card.meld for held_card in way))))


def _is_placed_by_owner(meld: Cards, order: Cards) -> bool:
    """Return whether the owner arranged enough of a meld to make one, and did not keep it whole."""
    places = sorted(order.index(card) for card in meld if card in order)
    if len(places) < MIN_MELD_SIZE:
        return False
    return len(places) == len(meld) or places[-1] - places[0] >= len(places)


def _gathered(held: list[HeldCard], meld: Cards) -> list[HeldCard]:
    first = next(place for place, held_card in enumerate(held) if held_card.meld == meld)
    others = [held_card for held_card in held if held_card.meld != meld]
    return [*others[:first], *(HeldCard(card, meld) for card in meld), *others[first:]]


def show_grouped_hand(view: View[Any], scene: Scene, seating: Seating, seat: int, box: Box) -> None:
    """Show a hand that the viewer sees. This is a `show_face_up` for `show_seats`."""
    is_near = seat == scene.stage.near_seat
    is_tapped = is_near and not scene.stage.is_review
    order = scene.stage.hand_order if is_near else "melds"
    pile = pile_on_show(view, seat)
    held = grouped_hand(view.pile(pile), order, view.options)
    if not held:
        return
    # In a plain order the cards of a meld may lie apart, so there are no groups to set off.
    spaced = [HeldCard(card, ()) for card, _ in held] if order in ("suit", "rank") else held
    places = len(held) + _ends_group(spaced).count(True)  # A gap takes the place of a card.
    if is_tapped:
        row_count, widest = fan_size(places, box, seating.card_width, scene.stage)
    else:
        row_count, widest = face_up_fan_size(places, box)
    rows = _two_rows(spaced) if row_count > 1 and len(held) > 1 else [spaced]
    least_step = TAP_STEP if is_tapped else 0
    with_gaps = min(_width_with_gaps(row, box.w, least_step) for row in rows)
    width = min(widest, max(widest * LEAST_SCALE, with_gaps))
    area = box.centred(box.w, fan_height(width, len(rows)))

    boxes = []
    for index, row in enumerate(rows):
        top = area.y + index * width * CARD_RATIO * ROW_STEP
        boxes += _card_boxes(row, Box(area.x, top, area.w, width * CARD_RATIO), least_step)

    name, cards = msg("{seat:who}’s hand", seat=seat), tuple(card for card, _ in held)
    for place, (card, meld) in enumerate(held):
        scene.card(
            pile,
            place,
            card,
            boxes[place],
            label=commas(card_label(card, name, place, cards), msg("in a meld") if meld else None),
            picks=hand_pick(place, card) if is_near and pile == hand(seat) else (),
            marks=(MELDED,) if meld else (),
        )


def _ends_group(row: Sequence[HeldCard]) -> list[bool]:
    """Return, for each card but the last, whether the next one starts another group."""
    return [left.meld != right.meld for left, right in pairwise(row)]


def _two_rows(held: list[HeldCard]) -> list[list[HeldCard]]:
    """Split a hand into rows of about one width, between groups if it can."""
    ends_group = _ends_group(held)

    def fault(cut: int) -> float:
        rows = held[:cut], held[cut:]
        widest = max(len(row) + _ends_group(row).count(True) for row in rows)
        if ends_group[cut - 1]:
            return widest
        return widest + (len(held) if held[cut].meld else 2.5)

    cut = min(range(1, len(held)), key=fault, default=1)
    return [held[:cut], held[cut:]]


def _width_with_gaps(row: Sequence[HeldCard], room: float, least_step: float) -> float:
    """Return the width of the largest cards that leave a gap between the groups of a row."""
    ends_group = _ends_group(row)
    whole_cards, overlaps = 1 + GROUP_STEP * ends_group.count(True), ends_group.count(False)
    by_index = room / (whole_cards + INDEX_STEP * overlaps)
    return min(by_index, (room - least_step * overlaps) / whole_cards)


def _card_boxes(row: Sequence[HeldCard], strip: Box, least_step: float) -> list[Box]:
    """Share out a row's width: first to show every card, then for gaps, then to show more."""
    width = strip.h / CARD_RATIO
    ends_group = _ends_group(row)
    gaps, room = ends_group.count(True), strip.w - width
    overlaps = len(ends_group) - gaps
    least_step = min(max(width * INDEX_STEP, least_step), room / max(1, len(ends_group)))
    group_step = min(width * GROUP_STEP, (room - overlaps * least_step) / max(1, gaps))
    step = min(width * WIDEST_STEP, (room - gaps * group_step) / max(1, overlaps))
    x = strip.centred(width + overlaps * step + gaps * group_step, 0).x
    boxes = [strip._replace(x=x, w=width)]
    for is_gap in ends_group:
        boxes.append(boxes[-1].moved(group_step if is_gap else step, 0))
    return boxes
