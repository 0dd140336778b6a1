"""Crazy Eights on the felt: the stock, the discards and the suit that must follow."""

from collections.abc import Sequence

from game.core import STOCK, Event, Move, Options, Value, View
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
from game.scene import FINGER, TALL, Box, Fan, Picks, Scene, Sign
from game.scene.layout import Layout, card_pick, one_picked, pile_pick, to
from game.scene.looks import Part
from game.scene.news import Remark, Splash, latest
from game.scene.scoreboard import Scoreboard, held
from game.scene.seating import seat_round, show_direction, show_seats
from game.words import Message, msg

DRAW, PASS = pile_pick(STOCK), "do:pass"
SUIT_LABELS = {"C": msg("Clubs"), "D": msg("Diamonds"), "H": msg("Hearts"), "S": msg("Spades")}


def merit(view: View[Facts], seat: int) -> tuple[int, ...]:
    return view.scores[seat], -len(held(view, seat))


def last_cards(view: View[Facts], seat: int) -> Cards:
    """Those left in hand, or the one that went out."""
    return held(view, seat) or view.off_top(DISCARDS)


BOARD = Scoreboard(merit=merit, cards=last_cards)


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    seating = seat_round(view, stage, with_sides=False)
    show_seats(view, scene, seating, BOARD)
    middle, width = seating.middle, seating.card_width * 1.3
    if middle.h > 190 or middle.w < 340:
        high = 64 if middle.h > 290 else FINGER
        aside, piles = middle.centred(400, width * TALL + high + 16).cut_bottom(high, stage.gap)
    else:
        aside, piles = middle.centred(width * 2 + 240, middle.h).cut_right(196, 8)
        aside = aside.centred(aside.w, FINGER)
    width = min(width, piles.h / TALL - 3)
    both = piles.centred(width * 2.2, width * TALL)
    if view.players > 2:
        room = middle if aside.y > both.y + 60 else piles
        show_direction(
            scene, *map(stage.handed, (both, room)), is_clockwise=view.facts.direction == 1
        )
    cells = both.columns(2, width * 0.2)
    stock, discards = (stage.handed(cell.card(width)) for cell in cells)
    scene.stack(STOCK, view.pile(STOCK), stock, msg("Stock"), (DRAW,), title=msg("Stock"))
    scene.stack(DISCARDS, view.pile(DISCARDS), discards, msg("Discards"), (to(DISCARDS),))
    if played := latest(view.history[-8:], "play"):
        scene.whose(DISCARDS, played.seat, discards)
    if named := view.facts.named:
        badge = discards.centred(discards.w * 0.72, discards.w * 0.72)
        scene.sign("named", badge, SUIT_LABELS[named], (Sign(named),), "over", "named", "rule")
    if debt := view.facts.debt:
        badge = stock.centred(stock.w * 0.72, stock.w * 0.72)
        owed = msg("{seat:who} owes {n:#card}", seat=view.mover, n=debt)
        scene.sign("debt", badge, owed, (f"+{debt}",), "over", "named")
    _show_beside(view, scene, stage.handed(aside))


def _show_beside(view: View[Facts], scene: Scene, box: Box) -> None:
    if _is_naming(view, scene.stage.picked):
        for suit, cell in zip(SUITS, box.columns(4, 14 if box.w > 300 else 6), strict=True):
            scene.button(f"suit:{suit}", cell, SUIT_LABELS[suit], (Sign(suit),))
    elif "pass" in view.moves:
        scene.button(PASS, box.centred(150, box.h), msg("Pass"), (Sign("skip"),), msg("Pass"))
    elif view.pile(DISCARDS) and not view.is_hand_over:
        suit, top = suit_to_follow(view), rank(top_card(view))
        ranks = [it.replace("T", "10") for it in dict.fromkeys((top, WILD))]
        fits: tuple[Part, ...] = (Sign(suit), *(part for it in ranks for part in ("/", it)))
        label = msg("Next: a {suit:suit}, {top:a_rank} or an 8", suit=suit, top=top)
        if top == WILD:
            label = msg("Next: a {suit:suit} or an 8", suit=suit)
        caption = msg("Play one of these")
        if debt := view.facts.debt:
            fits = DRAW_TWO, "/", Fan((BACK,) * debt)
            label, caption = msg("Next: a 2, or take {n:#card}", n=debt), msg("Play a 2 or draw")
        if view.options["action_cards"] and view.players > 2:
            way, box = box.centred(260, box.h).cut_right(box.h, 4)
            is_back = view.facts.direction == -1
            words = msg("Anticlockwise") if is_back else msg("Clockwise")
            scene.sign("way", way, words, (Sign("again", "mirrored" * is_back),))
        scene.sign("fits", box, label, fits, "rule", caption=caption)


def remark(view: View[Facts], events: Sequence[Event]) -> Remark | None:
    rebus: list[Part] = []
    if drawn := sum(event.kind in ("draw", "penalty") for event in events):
        rebus += [Sign("card"), f"+{drawn}", Sign("sigh")]
    if last := latest(events[-1:], "skip", "paid", "pass", "reverse"):
        rebus.append(Sign("reverse" if last.kind == "reverse" else "stop"))
    return Remark(tuple(rebus)) if rebus else None


def splash(view: View[Facts], events: Sequence[Event]) -> Splash | None:
    top = Fan(view.off_top(DISCARDS))
    if out := latest(events, "out"):
        return Splash(msg("Last card!"), (top, Sign("party")), out.seat)
    if (debt := latest(events, "debt")) and debt.number > 2:
        return Splash(msg("Another 2!"), (top, f"+{debt.number}"), debt.seat, seconds=1.1)
    named = latest(events, "name")
    return named and Splash(msg("Wild eight!"), (top, Sign(named.suit)), named.seat, seconds=1.1)


def _is_naming(view: View[Facts], picked: Picks) -> bool:
    return f"play {one_picked(picked, 'card')} S" in view.moves


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    if move.verb != "play":
        return (PASS if move.verb == "pass" else DRAW,)
    return card_pick(move.card), f"suit:{move.letter}" if move.letter else to(DISCARDS)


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


def proposes(options: Options, changed: str) -> dict[str, Value]:
    """Twos can stack only where they are action cards."""
    if not options["stack_twos"] or options["action_cards"]:
        return {}
    return {"action_cards": True} if changed == "stack_twos" else {"stack_twos": False}


LAYOUT = Layout(
    picture="8C 8D 8S",
    emblem="rainbow",
    colour="violet",
    arrange=arrange,
    picks=picks,
    meant=meant,
    prompt=prompt,
    board=BOARD,
    remark=remark,
    splash=splash,
    dims=True,
    levels=("easy", "normal", "expert"),
    proposes=proposes,
    repeats=lambda view, move: view.moves == ("draw",),
)
