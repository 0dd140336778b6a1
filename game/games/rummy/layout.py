"""Rummy on the felt: the stock and discards, and the melds beside them."""

from collections.abc import Sequence
from functools import partial

from game.core import STOCK, Event, Move, View, number_of
from game.core.cards import RANKS, Cards
from game.games.rummy.rules import Facts
from game.kits.melds.hand_layout import show_grouped_hand
from game.kits.melds.pile_layout import meld_boxes, show_discards, show_meld, show_stock
from game.kits.melds.sets_and_runs import MIN_MELD_SIZE, in_table_order, is_meld
from game.kits.melds.turns import DISCARDS, meld_pile, melds_of
from game.kits.melds.words import DRAW_OR_TAKE
from game.scene import CARD_RATIO, MIN_TARGET, Box, CardFan, Icon, Picks, Scene, card_name
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.layout import (
    Layout,
    all_picked,
    card_pick,
    no_move,
    one_picked,
    pile_pick,
    target_pick,
)
from game.scene.scoreboard import Scoreboard, cards_held
from game.scene.seats.hand_seating import arrange_seats, show_direction, show_seats
from game.words import Message, msg

NEW_MELD = "new-meld"  # This names the place where picked cards are put to make a new meld.
MAX_OFFERED_MELDS = 3
FEW_MELDS = 4  # Any more take the room of the arrows, and some from the two piles.


def rank_key(view: View[Facts], seat: int) -> tuple[int, ...]:
    """Rank the seats by score, and then by who holds the fewest cards."""
    return view.scores[seat], -len(cards_held(view, seat))


SCOREBOARD = Scoreboard(rank_key=rank_key)


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    seating = arrange_seats(view, stage, with_sides=False)
    show_hand = partial(show_grouped_hand, view, scene, seating)
    show_seats(view, scene, seating, SCOREBOARD, show_face_up=show_hand)
    mirrored = partial(stage.mirrored_for_hand, within=seating.middle)
    middle = seating.middle.centred(980, seating.middle.h)
    has_few_melds = len(melds_of(view)) <= FEW_MELDS
    if view.players > 2 and has_few_melds:
        show_direction(scene, middle.centred(middle.w, 100), middle)
        middle = middle.inset(24, 0)

    # The stock and discards go beside the melds if the middle is wide, and otherwise below them.
    card_width = seating.card_width
    if middle.w > middle.h * 1.25:
        across = 5 if has_few_melds else 7
        card_width = min(card_width, middle.h / CARD_RATIO - 3, middle.w / across)
        piles_area, melds_area = middle.cut_right(card_width * 2 + 18, stage.gap * 2)
    else:
        card_width = min(card_width, middle.h * 0.42 / CARD_RATIO)
        card_height = card_width * CARD_RATIO
        piles_area, melds_area = middle.inset(0, 5).cut_bottom(card_height, stage.gap * 2)
        piles_area = piles_area.centred(card_width * 2 + 24, piles_area.h)

    discards_cell, stock_cell = piles_area.columns(2, 18)
    show_stock(view, scene, mirrored(stock_cell.card(card_width)), Icon("redeal"))
    show_discards(view, scene, mirrored(discards_cell.card(card_width)))
    _show_melds(view, scene, mirrored(melds_area), seating.card_width * 0.9)


def _offered_melds(view: View[Facts], picked: Picks) -> list[Cards]:
    """Return the legal melds to show as buttons, each of which has all the picked cards.

    A meld of exactly the picked cards comes first, and then the longest melds.
    """
    picked_cards = set(all_picked(picked, "card"))
    if not picked_cards:
        return []
    legal_melds = [Move.split(move).cards for move in view.moves if move.startswith("meld")]
    melds = [meld for meld in legal_melds if picked_cards.issubset(meld)]

    def is_part_of_longer_meld(meld: Cards) -> bool:
        return any(set(meld) < set(other) for other in melds)

    # Part of a longer meld is offered only once it has been picked out card by card.
    offered = [
        meld for meld in melds if set(meld) == picked_cards or not is_part_of_longer_meld(meld)
    ]
    offered.sort(key=lambda meld: (set(meld) != picked_cards, -len(meld)))
    return offered[:MAX_OFFERED_MELDS]


def _show_melds(view: View[Facts], scene: Scene, area: Box, max_card_width: float) -> None:
    """Show the melds on the table, followed by the offered melds or a place for a new one."""
    melds = melds_of(view)
    offered = _offered_melds(view, scene.stage.picked)
    sizes = [len(meld) for meld in (*melds.values(), *offered)]
    if not offered:
        # Room for a new meld is always kept, so that the melds on the table seldom move.
        sizes.append(MIN_MELD_SIZE)
    boxes = meld_boxes(
        sizes, area, max_card_width, scene.stage.min_target if offered else MIN_TARGET
    )

    for (number, meld), box in zip(melds.items(), boxes, strict=False):
        show_meld(scene, number, meld, box, (target_pick(meld_pile(number)),))
    if offered:
        for index, meld in enumerate(offered):
            _show_offered_meld(view, scene, index, meld, boxes[len(melds) + index])
    elif view.moves and view.facts.has_drawn and not view.is_hand_over:
        scene.spot(NEW_MELD, boxes[-1], msg("New meld"), (target_pick(NEW_MELD),), Icon("add"))
    elif not melds:
        scene.spot(NEW_MELD, boxes[-1], "", (), Icon("puzzle"))


def _show_offered_meld(view: View[Facts], scene: Scene, index: int, meld: Cards, box: Box) -> None:
    """Show a button that lays a meld down."""
    is_fully_picked = len(meld) == len(scene.stage.picked)
    if is_fully_picked:
        key = NEW_MELD
        pick = target_pick(NEW_MELD)
    else:
        key = f"offer/{index}"
        pick = f"meld:{' '.join(meld)}"
    box = box.at_least(scene.stage.min_target, scene.stage.min_target)
    cards = in_table_order(meld, view.options)
    label = msg("Meld {cards:commas}", cards=[*map(card_name, cards)])
    icons = (CardFan(cards),)
    scene.add(key, "button", box, label, (pick,), icons=icons, marks=("meld",), layer=80)


def speech_bubble(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    if take := latest_event(events, "take"):
        return SpeechBubble(("+", CardFan(take.cards)))
    if laid := latest_event(events, "set", "run", "layoff"):
        return SpeechBubble((Icon("puzzle"), CardFan(laid.cards[:3])))
    return None


def banner(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if went_rummy := latest_event(events, "rummy"):
        return Banner(msg("Rummy!"), (Icon("party"), "×2"), went_rummy.seat, seconds=1.8)
    if went_out := latest_event(events, "out"):
        last_cards_played = events[0].cards[-5:]
        return Banner(msg("Out!"), (CardFan(last_cards_played), Icon("sparkles")), went_out.seat)
    return None


def picks_for(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    if move.verb == "draw":
        return (pile_pick(STOCK),)
    if not move.cards:
        return (pile_pick(DISCARDS),)
    if move.verb == "meld":
        target = NEW_MELD
    elif move.verb == "discard":
        target = DISCARDS
    else:
        target = meld_pile(move.number)
    return (*map(card_pick, move.cards), target_pick(target))


def intended_move(view: View[Facts], picked: Picks) -> str | None:
    if pile_pick(STOCK) in picked:
        return "draw"
    if offered_meld := one_picked(picked, "meld"):
        return f"meld {offered_meld}"
    cards = all_picked(picked, "card")
    if not cards:
        return None
    if not view.facts.has_drawn:
        return f"discard {cards[0]}"  # The rules refuse this, and say to draw first.
    target = one_picked(picked, "to")
    if not target:
        return None
    if target == NEW_MELD:
        return f"meld {' '.join(cards)}"
    if target == DISCARDS:
        return f"discard {cards[0]}" if len(cards) == 1 else None
    layoffs = [f"layoff {card} {number_of(target)}" for card in cards]
    return next((move for move in layoffs if move in view.moves), layoffs[0])


def prompt(view: View[Facts], picked: Picks) -> Message:
    if not view.facts.has_drawn:
        return DRAW_OR_TAKE
    if _offered_melds(view, picked):
        if len(picked) > 1:
            return msg("Tap the meld to lay it down.")
        return msg("Meld it, or discard it.")
    picked_cards = all_picked(picked, "card")
    if is_meld(picked_cards, view.options) and _leaves_no_discard(view, picked_cards):
        return msg("Keep a card to discard. Pick just one.")
    if len(picked) > 1:
        return msg("These make no meld. To discard, pick just one card.")
    if view.options["must_discard"] and len(view.hand) == 1:
        return msg("Discard your last card to go out.")
    if picked:
        return msg("Tap where it goes.")
    return msg("Pick a card to meld or discard.")


def _leaves_no_discard(view: View[Facts], meld: Cards) -> bool:
    """Return whether `must_discard` forbids a meld, because no other card could be discarded."""
    discardable = set(view.hand) - {*meld, view.facts.taken}
    return bool(view.options["must_discard"]) and not discardable


def max_picks(view: View[Facts], kind: str) -> int:
    """Allow as many cards as the longest run has, and one pick of any other kind."""
    return len(RANKS) if kind == "card" else 1


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    obvious_move=no_move,
    intended_move=intended_move,
    scoreboard=SCOREBOARD,
    speech_bubble=speech_bubble,
    banner=banner,
    prompt=prompt,
    max_picks=max_picks,
    hand_order="melds",
)
