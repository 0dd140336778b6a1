"""Rummy on the felt: the stock and discards, and the melds beside them."""

from collections.abc import Sequence

from game.core import STOCK, Event, Move, View, number_of
from game.core.cards import Cards
from game.games.rummy.melds import arranged, is_meld
from game.games.rummy.rules import DISCARDS, Facts, meld_pile, melds_of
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

NEW = "new-meld"
STEP = 0.34  # of a card's width, between the cards of a meld
MOST_OFFERS = 3


def merit(view: View[Facts], seat: int) -> tuple[int, ...]:
    return view.scores[seat], -len(cards_held(view, seat))


BOARD = Scoreboard(rank_key=merit)


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    seating = arrange_seats(view, stage, with_sides=False)
    show_seats(view, scene, seating, BOARD)
    middle, width = seating.middle.centred(980, seating.middle.h), seating.card_width * 1.1
    if view.players > 2:
        show_direction(scene, middle.centred(middle.w, 100), middle)
        middle = middle.inset(24, 0)
    if middle.w > middle.h * 1.25:
        width = min(width, middle.h / CARD_RATIO - 3, middle.w / 7)
        piles, table = middle.cut_right(width * 2 + 18, stage.gap * 2)
    else:
        width = min(width, middle.h * 0.36 / CARD_RATIO)
        piles, table = middle.inset(0, 5).cut_bottom(width * CARD_RATIO, stage.gap * 2)
        piles = piles.centred(width * 2 + 24, piles.h)
    discards, stock = (stage.mirrored_for_hand(cell.card(width)) for cell in piles.columns(2, 18))
    name, again = msg("Stock"), (Icon("redeal"),)
    scene.stack(STOCK, view.pile(STOCK), stock, name, (pile_pick(STOCK),), empty=again, title=name)
    picks = (target_pick(DISCARDS) if view.facts.has_drawn else pile_pick(DISCARDS),)
    scene.stack(DISCARDS, view.pile(DISCARDS), discards, msg("Discards"), picks)
    last = latest_event(view.history[-8:], "discard", "take")
    if last and last.cards == view.off_top(DISCARDS):
        scene.owner_badge(DISCARDS, last.seat, discards)
    _show_melds(view, scene, stage.mirrored_for_hand(table), seating.card_width * 0.9)


def offers(view: View[Facts], picked: Picks) -> list[Cards]:
    """The melds that the picked cards belong to: just those cards first, and then the longest."""
    chosen = set(all_picked(picked, "card"))
    melds = [Move.split(it).cards for it in view.moves if it.startswith("meld")] if chosen else []
    melds = [cards for cards in melds if chosen.issubset(cards)]
    # Part of a longer meld is offered only once it has been picked out card by card.
    whole = [it for it in melds if {*it} == chosen or not any({*it} < {*more} for more in melds)]
    return sorted(whole, key=lambda cards: ({*cards} != chosen, -len(cards)))[:MOST_OFFERS]


def _show_melds(view: View[Facts], scene: Scene, table: Box, widest: float) -> None:
    melds, offered = melds_of(view), offers(view, scene.stage.picked)
    # Room for a new meld is always kept, so that the old ones seldom move.
    boxes = _flow([*map(len, melds.values()), *([*map(len, offered)] or [3])], table, widest)
    for (number, cards), box in zip(melds.items(), boxes, strict=False):
        pile, w = meld_pile(number), box.h / CARD_RATIO
        whole = msg("Meld {number}: {cards:commas}", number=number, cards=[*map(card_name, cards)])
        for place, card in enumerate(cards):
            label = whole if place == len(cards) - 1 else ""
            at = box._replace(w=w).moved(place * w * STEP, 0)
            scene.card(pile, place, card, at, label=label, picks=(target_pick(pile),))
    for place, cards in enumerate(offered):
        is_picked = len(cards) == len(scene.stage.picked)
        key, pick = (
            (NEW, target_pick(NEW)) if is_picked else (f"offer/{place}", f"meld:{' '.join(cards)}")
        )
        box, run = boxes[len(melds) + place], arranged(cards, view.options)
        box = box.inset(0, min(0, box.h - MIN_TARGET) / 2)
        label = msg("Meld {cards:commas}", cards=[*map(card_name, run)])
        scene.add(
            key, "button", box, label, (pick,), icons=(CardFan(run),), marks=("meld",), layer=80
        )
    if not offered and view.moves and view.facts.has_drawn and not view.is_hand_over:
        scene.spot(NEW, boxes[-1], msg("New meld"), (target_pick(NEW),), Icon("add"))
    elif not offered and not melds:
        scene.spot(NEW, boxes[-1], "", (), Icon("puzzle"))


def remark(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    if taken := latest_event(events, "take"):
        return SpeechBubble(("+", CardFan(taken.cards)))
    laid = latest_event(events, "set", "run", "layoff")
    return laid and SpeechBubble((Icon("puzzle"), CardFan(laid.cards[:3])))


def splash(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if rummy := latest_event(events, "rummy"):
        return Banner(msg("Rummy!"), (Icon("party"), "×2"), rummy.seat, seconds=1.8)
    out = latest_event(events, "out")
    return out and Banner(msg("Out!"), (CardFan(events[0].cards[-5:]), Icon("sparkles")), out.seat)


def _flow(sizes: Sequence[int], table: Box, widest: float) -> list[Box]:
    """A box for each meld, in rows like words on a page, with cards as large as will fit."""
    w = widest
    while True:
        gap, rows = max(4, w / 7), [list[float]()]
        for size in sizes:
            length = max(MIN_TARGET, w * (1 + STEP * (size - 1)))
            if rows[-1] and sum(rows[-1]) + gap * len(rows[-1]) + length > table.w:
                rows.append([])
            rows[-1].append(length)
        height = len(rows) * (w * CARD_RATIO + gap) - gap
        if w < 16 or (height <= table.h and max(map(max, rows)) <= table.w):
            break
        w *= 0.95
    boxes, y = [], table.centred(table.w, height).y
    for row in rows:
        x = table.centred(sum(row) + gap * (len(row) - 1), 0).x
        for length in row:
            boxes.append(Box(x, y, length, w * CARD_RATIO))
            x += length + gap
        y += w * CARD_RATIO + gap
    return boxes


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    if not move.cards:
        return (pile_pick(STOCK if move.verb == "draw" else DISCARDS),)
    place = {"meld": NEW, "discard": DISCARDS}.get(move.verb) or meld_pile(move.number)
    return (*map(card_pick, move.cards), target_pick(place))


def meant(view: View[Facts], picked: Picks) -> str | None:
    cards, place = all_picked(picked, "card"), one_picked(picked, "to")
    if pile_pick(STOCK) in picked:
        return "draw"
    if offer := one_picked(picked, "meld"):
        return f"meld {offer}"
    if cards and not view.facts.has_drawn:
        return f"discard {cards[0]}"
    if cards and place == NEW:
        return f"meld {' '.join(cards)}"
    if not cards or not place:
        return None
    if place == DISCARDS:
        return f"discard {cards[0]}" if len(cards) == 1 else None
    layoffs = [f"layoff {card} {number_of(place)}" for card in cards]
    return next((move for move in layoffs if move in view.moves), layoffs[0])


def prompt(view: View[Facts], picked: Picks) -> Message:
    if not view.facts.has_drawn:
        return msg("Draw from the stock, or take the top discard.")
    if offers(view, picked):
        return msg("Tap the meld to lay it down.") if picked[1:] else msg("Meld it, or discard it.")
    if is_meld(all_picked(picked, "card"), view.options) and _leaves_no_discard(view, picked):
        return msg("Keep a card to discard. Pick just one.")
    if picked[1:]:
        return msg("These make no meld. To discard, pick just one card.")
    if view.options["must_discard"] and len(view.hand) == 1:
        return msg("Discard your last card to go out.")
    if picked:
        return msg("Tap where it goes.")
    return msg("Pick a card to meld or discard.")


def _leaves_no_discard(view: View[Facts], picked: Picks) -> bool:
    others = set(view.hand) - {*all_picked(picked, "card"), view.facts.taken}
    return bool(view.options["must_discard"]) and not others


LAYOUT = Layout(
    shelf_cards="5D 6D 7D",
    emblem="puzzle",
    colour="teal",
    arrange=arrange,
    picks_for=picks,
    obvious_move=no_move,
    intended_move=meant,
    scoreboard=BOARD,
    speech_bubble=remark,
    banner=splash,
    prompt=prompt,
    max_picks=lambda view, kind: 13 if kind == "card" else 1,
)
