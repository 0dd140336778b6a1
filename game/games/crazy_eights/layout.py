"""Crazy Eights on the felt: the stock, the discards and the suit that must follow."""

from collections.abc import Sequence

from game.core import STOCK, Event, Move, View
from game.core.cards import BACK, SUITS, Cards, rank
from game.games.crazy_eights.rules import (
    DISCARDS,
    DRAW_TWO,
    WILD,
    Facts,
    has_stock,
    suit_to_follow,
    top_card,
)
from game.scene import CARD_RATIO, MIN_TARGET, Box, CardFan, Icon, Picks, Scene
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.icons import IconRowPart
from game.scene.layout import Layout, card_pick, one_picked, pile_pick, target_pick
from game.scene.scoreboard import Scoreboard, cards_held
from game.scene.seats.hand_seating import arrange_seats, show_direction, show_seats
from game.words import Message, msg

DRAW, PASS = pile_pick(STOCK), "do:pass"
SUIT_LABELS = {"C": msg("Clubs"), "D": msg("Diamonds"), "H": msg("Hearts"), "S": msg("Spades")}


def merit(view: View[Facts], seat: int) -> tuple[int, ...]:
    return view.scores[seat], -len(cards_held(view, seat))


def last_cards(view: View[Facts], seat: int) -> Cards:
    """Those left in hand, or the one that went out."""
    return cards_held(view, seat) or view.off_top(DISCARDS)


BOARD = Scoreboard(rank_key=merit, deciding_cards=last_cards)


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    seating = arrange_seats(view, stage, with_sides=False)
    show_seats(view, scene, seating, BOARD)
    middle, width = seating.middle, seating.card_width * 1.3
    if middle.h > 190 or middle.w < 340:
        high = 64 if middle.h > 290 else MIN_TARGET
        aside, piles = middle.centred(400, width * CARD_RATIO + high + 16).cut_bottom(
            high, stage.gap
        )
    else:
        aside, piles = middle.centred(width * 2 + 240, middle.h).cut_right(196, 8)
        aside = aside.centred(aside.w, MIN_TARGET)
    width = min(width, piles.h / CARD_RATIO - 3)
    both = piles.centred(width * 2.2, width * CARD_RATIO)
    if view.players > 2:
        room = middle if aside.y > both.y + 60 else piles
        show_direction(
            scene,
            *map(stage.mirrored_for_hand, (both, room)),
            is_clockwise=view.facts.direction == 1,
        )
    cells = both.columns(2, width * 0.2)
    stock, discards = (stage.mirrored_for_hand(cell.card(width)) for cell in cells)
    scene.stack(STOCK, view.pile(STOCK), stock, msg("Stock"), (DRAW,), title=msg("Stock"))
    scene.stack(DISCARDS, view.pile(DISCARDS), discards, msg("Discards"), (target_pick(DISCARDS),))
    if played := latest_event(view.history[-8:], "play"):
        scene.owner_badge(DISCARDS, played.seat, discards)
    if named := view.facts.named:
        badge = discards.centred(discards.w * 0.72, discards.w * 0.72)
        scene.notice("named", badge, SUIT_LABELS[named], (Icon(named),), "over", "named", "rule")
    if debt := view.facts.debt:
        badge = stock.centred(stock.w * 0.72, stock.w * 0.72)
        owed = msg("{seat:who} owes {n:#card}", seat=view.mover, n=debt)
        scene.notice("debt", badge, owed, (f"+{debt}",), "over", "named")
    _show_beside(view, scene, stage.mirrored_for_hand(aside))


def _show_beside(view: View[Facts], scene: Scene, box: Box) -> None:
    if _is_naming(view, scene.stage.picked):
        for suit, cell in zip(SUITS, box.columns(4, 14 if box.w > 300 else 6), strict=True):
            scene.button(f"suit:{suit}", cell, SUIT_LABELS[suit], (Icon(suit),))
    elif "pass" in view.moves:
        scene.button(PASS, box.centred(150, box.h), msg("Pass"), (Icon("skip"),), msg("Pass"))
    elif view.pile(DISCARDS) and not view.is_hand_over:
        suit, top = suit_to_follow(view), rank(top_card(view))
        ranks = [it.replace("T", "10") for it in dict.fromkeys((top, WILD))]
        fits: tuple[IconRowPart, ...] = (Icon(suit), *(part for it in ranks for part in ("/", it)))
        label = msg("Next: a {suit:suit}, {top:a_rank} or an 8", suit=suit, top=top)
        if top == WILD:
            label = msg("Next: a {suit:suit} or an 8", suit=suit)
        caption = msg("Play one of these")
        if debt := view.facts.debt:
            fits = DRAW_TWO, "/", CardFan((BACK,) * debt)
            label, caption = msg("Next: a 2, or take {n:#card}", n=debt), msg("Play a 2 or draw")
        if view.options["action_cards"] and view.players > 2:
            way, box = box.centred(260, box.h).cut_right(box.h, 4)
            is_back = view.facts.direction == -1
            words = msg("Anticlockwise") if is_back else msg("Clockwise")
            scene.notice("way", way, words, (Icon("again", "mirrored" * is_back),))
        scene.notice("fits", box, label, fits, "rule", caption=caption)


def remark(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    rebus: list[IconRowPart] = []
    if drawn := sum(event.kind in ("draw", "penalty") for event in events):
        rebus += [Icon("card"), f"+{drawn}", Icon("sigh")]
    if last := latest_event(events[-1:], "skip", "paid", "pass", "reverse"):
        rebus.append(Icon("reverse" if last.kind == "reverse" else "stop"))
    return SpeechBubble(tuple(rebus)) if rebus else None


def splash(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    top = CardFan(view.off_top(DISCARDS))
    if out := latest_event(events, "out"):
        return Banner(msg("Last card!"), (top, Icon("party")), out.seat)
    if (debt := latest_event(events, "debt")) and debt.number > 2:
        return Banner(msg("Another 2!"), (top, f"+{debt.number}"), debt.seat, seconds=1.1)
    named = latest_event(events, "name")
    return named and Banner(msg("Wild eight!"), (top, Icon(named.suit)), named.seat, seconds=1.1)


def _is_naming(view: View[Facts], picked: Picks) -> bool:
    return f"play {one_picked(picked, 'card')} S" in view.moves


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    if move.verb != "play":
        return (PASS if move.verb == "pass" else DRAW,)
    return card_pick(move.card), f"suit:{move.letter}" if move.letter else target_pick(DISCARDS)


def meant(view: View[Facts], picked: Picks) -> str | None:
    if DRAW in picked:
        return "draw"
    card = one_picked(picked, "card")
    return f"play {card}" if card and not _is_naming(view, picked) else None


def prompt(view: View[Facts], picked: Picks) -> Message:
    if _is_naming(view, picked):
        return msg("Name the suit that must follow.")
    if view.facts.debt:
        return _prompt_for_debt(view)
    if view.moves == ("draw",):
        return msg("Nothing fits. Tap the stock to draw.")
    if view.moves == ("pass",):
        return msg("Nothing fits and you cannot draw. Tap Pass.")
    if view.facts.named:
        return msg("Play a {suit:suit} or an 8.", suit=view.facts.named)
    return msg("Match the suit or the rank, or play an 8.")


def _prompt_for_debt(view: View[Facts]) -> Message:
    must_draw = view.moves == ("draw",)
    if not has_stock(view):
        if must_draw:
            return msg("You have no 2. Tap the empty stock to miss your turn.")
        return msg("Play a 2, or tap the empty stock to miss your turn.")
    if must_draw:
        return msg("You have no 2. Tap the stock to take {n:#card}.", n=view.facts.debt)
    return msg("Play a 2, or tap the stock to take {n:#card}.", n=view.facts.debt)


LAYOUT = Layout(
    shelf_cards="8C 8D 8S",
    emblem="rainbow",
    colour="violet",
    arrange=arrange,
    picks_for=picks,
    intended_move=meant,
    prompt=prompt,
    scoreboard=BOARD,
    speech_bubble=remark,
    banner=splash,
    dims_unplayable=True,
    can_repeat=lambda view, move: view.moves == ("draw",),
)
