"""Hearts on the felt: the trick in a ring, each card towards its player, and the last trick."""

from collections.abc import Sequence
from math import cos, pi, sin

from game.core import Event, Move, View
from game.core.cards import Card, Cards, in_order
from game.games.hearts import rules
from game.games.hearts.rules import JACK, QUEEN, Facts
from game.scene import CARD_RATIO, MIN_TARGET, Box, CardFan, Icon, IconRow, Picks, Scene, card_name
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.layout import Layout, MovePicks, all_picked, card_pick, only_move, target_pick
from game.scene.scoreboard import PlateFigure, Scoreboard, total_figure
from game.scene.seats.hand_seating import arrange_seats, show_direction, show_packets, show_seats
from game.words import ContextMessage, Message, commas, msg

TRICK, PASS = target_pick("trick"), target_pick("pass")
SIGNED = ("break_hearts", "queen_of_spades", "jack_of_diamonds")  # each has a sign on the felt


def figures(view: View[Facts], seat: int) -> list[PlateFigure]:
    n = rules.net_points(view, seat)
    return [PlateFigure("broken", n, msg("{n:#point}", n=n)), *total_figure(view, seat)]


def merit(view: View[Facts], seat: int) -> tuple[int, ...]:
    this_hand = 0 if view.is_hand_over else rules.net_points(view, seat)
    return (view.merit_of(view.scores[seat] + this_hand),)


def scoring_cards(view: View[Facts], seat: int) -> Cards:
    won = view.pile(rules.won(seat))
    costly = in_order(card for card in won if rules.points_in([card], view.options))
    jack = [JACK] if rules.saved_by(won, view.options) else []
    return (*sorted(costly, key=QUEEN.__eq__), *jack)


BOARD = Scoreboard(figures, merit, scoring_cards, are_cards_penalties=True)


def arrange(view: View[Facts], scene: Scene) -> None:
    seating = arrange_seats(view, scene.stage)
    show_seats(view, scene, seating, BOARD, aces_high=True)
    for seat, place in seating.places.items():
        piles = [(pile, view.pile(pile)) for pile in (rules.passed(seat), rules.won(seat))]
        show_packets(scene, piles, place, view.players, "tricks")
    middle = seating.middle
    if rules.is_passing(view):
        _show_passing(view, scene, middle)
        return
    # A place for each fact that may come up, so that none moves when a suit is led.
    count = 4 if all(view.options[name] for name in SIGNED) else 3
    if middle.w > max(380, middle.h * 1.4) and (view.players < 5 or scene.stage.is_short):
        side, high = min(150, middle.w * 0.2), min(68, middle.h / count - 4)
        ring, edge = middle.inset(side + 4, 0), middle.cut_bottom((high + 4) * count - 4)[0]
        facts = edge.cut_left(side)[0].rows(count, 4)[::-1]
        last = edge.cut_right(side)[0].cut_bottom(min(high * 1.1, side * 0.5))[0]
    else:
        edge, ring = middle.cut_bottom(max(28, min(66, middle.h * 0.16)), 6)
        last, edge = edge.cut_right(edge.w * 0.4, 4)
        facts = edge.cut_left(min(edge.w, edge.h * 2 * count))[0].columns(count, 4)
    _show_trick(view, scene, ring, seating.card_width * 1.1)
    _show_facts(view, scene, facts)
    _show_last_trick(view, scene, last)


def _show_passing(view: View[Facts], scene: Scene, middle: Box) -> None:
    if view.moves:
        taker, chosen = rules.passes_to(view, view.mover), all_picked(scene.stage.picked, "card")
        label = msg("Pass three cards to {seat:who}", seat=taker)
        wanting = [Icon("card", "spent")] * (3 - len(chosen))
        fans = [CardFan(chosen)] if chosen else []
        rebus: IconRow = *fans, *wanting, Icon("onward"), scene.stage.avatar(taker)
        box = middle.centred(middle.w * 0.8, middle.h - 8).centred(360, middle.w * 0.36)
        scene.button(
            PASS,
            box.centred(box.w, max(MIN_TARGET, min(box.h, 150))),
            label,
            rebus,
            ContextMessage("Pass", "give cards to another player"),
        )


def _show_trick(view: View[Facts], scene: Scene, room: Box, widest: float) -> None:
    # In a low room the ring is flattened into a curve, so that the cards can stay large.
    is_low = room.h < min(widest * 2.6, 250)
    is_wide = room.w > room.h * 1.1
    wide, high = (3.16, 2.1) if view.players < 5 else (6.4, 2.2) if is_wide else (4.6, 3.7)
    if is_low:
        wide, high = view.players * 1.08, 1.2
    w = min(widest, room.h / CARD_RATIO / (high + 0.04), (room.w - 54 * (not is_low)) / wide)
    ring = room.centred(w * wide, w * CARD_RATIO * (high + 0.04))
    scene.add("ring", "spot", ring, "", (TRICK,), marks=("ring",))
    show_direction(scene, ring.centred(ring.w, min(100, w * CARD_RATIO)), room)
    plays = dict(rules.on_the_table(view))
    for step, seat in enumerate(view.clockwise_from(scene.stage.near_seat)):
        turn = 2 * pi * step / view.players
        across, down = -sin(turn), cos(turn)
        if is_low:
            half = (view.players - 1) // 2
            across = 2 * ((step - 1 if step <= half else step) if step else half)
            across, down = across / (view.players - 1) - 1, -1 if step else 1
        at = ring.card(w).moved(across * (ring.w - w) / 2, down * (ring.h - w * CARD_RATIO) / 2)
        if not (card := plays.get(seat)):
            if view.players < 5 or seat == view.turn:
                scene.add(f"place.{seat}", "spot", at.card(w * 0.86), marks=("place",))
            continue
        order = list(plays).index(seat)
        how = msg("played by {seat:who}") if order else msg("led by {seat:who}")
        label = commas(card_name(card), how.with_args(seat=seat))
        scene.card(rules.trick(seat), 0, card, at, label=label, picks=(TRICK,), layer=order)
        scene.owner_badge(rules.trick(seat), seat, at)


def _show_facts(view: View[Facts], scene: Scene, boxes: Sequence[Box]) -> None:
    facts: list[tuple[str, Message, IconRow, Message]] = []
    if view.options["break_hearts"] and view.facts.is_broken:
        facts.append(("broken", msg("Hearts are broken"), (Icon("broken"),), msg("Broken")))
    elif view.options["break_hearts"]:
        locked = Icon("heart"), Icon("lock")
        facts.append(("broken", msg("Hearts are not broken yet"), locked, msg("Unbroken")))
    if view.options["queen_of_spades"]:
        facts.append(("queen", *_whereabouts(view, scene, QUEEN)))
    if view.options["jack_of_diamonds"]:
        facts.append(("jack", *_whereabouts(view, scene, JACK)))
    if led := rules.suit_led(view):
        facts.append(("led", msg("{suit:suits} led", suit=led), (Icon(led),), msg("Suit led")))
    for (key, words, rebus, caption), box in zip(facts, boxes, strict=False):
        is_rule = key == "led" or (key == "broken" and not led)
        scene.notice(key, box, words, rebus, *["rule"] * is_rule, caption=caption)


def _whereabouts(view: View[Facts], scene: Scene, card: Card) -> tuple[Message, IconRow, Message]:
    face = CardFan((card,))
    for seat in view.seats:
        if card in view.pile(rules.won(seat)):
            words = msg("{seat:who} has taken {card:card}", seat=seat, card=card)
            return (
                words,
                (face, scene.stage.avatar(seat)),
                ContextMessage("Taken", "the queen or the jack has been won"),
            )
        if card in view.pile(rules.trick(seat)):
            return msg("The {card:name} is in this trick", card=card), (face, "!"), msg("In play")
    return msg("The {card:name} is still to come", card=card), (face, "?"), msg("Not out")


def _show_last_trick(view: View[Facts], scene: Scene, box: Box) -> None:
    if plays := view.facts.last_trick:
        taker = view.facts.last_winner
        cards = [msg("{seat:who} {card:name}", seat=seat, card=card) for seat, card in plays]
        label = msg("Last trick, taken by {seat:who}: {cards:commas}", seat=taker, cards=cards)
        rebus = CardFan(tuple(card for _, card in plays)), scene.stage.avatar(taker)
        scene.notice("last-trick", box, label, rebus, caption=msg("Last trick"))


def remark(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    cost = latest_event(events[-2:], "costly-trick", "jack")
    if cost and cost.kind == "jack":
        return SpeechBubble((CardFan((JACK,)), f"{cost.number:+}".replace("-", "−")), is_won=True)
    return cost and SpeechBubble((Icon("broken"), f"+{cost.number}"), is_won=True)


def splash(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if moon := latest_event(events, "moon"):
        return Banner(msg("Shot the moon!"), (Icon("rocket"), Icon("moon")), moon.seat, seconds=1.8)
    if cost := latest_event(events, "costly-trick"):
        cards = tuple(card for _, card in view.facts.last_trick)
        if QUEEN in cards and view.options["queen_of_spades"]:
            return Banner(msg("The queen!"), (CardFan((QUEEN,)), "+13"), cost.seat, is_good=False)
        if cost.number == view.players:
            return Banner(msg("All hearts!"), (CardFan(cards),), cost.seat, is_good=False)
    if jack := latest_event(events, "jack"):
        return Banner(msg("The jack!"), (CardFan((JACK,)), "−10"), jack.seat)
    is_broken = latest_event(events, "hearts-broken")
    return is_broken and Banner(msg("Hearts are broken!"), (Icon("broken"),), seconds=0.9)


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    return (*map(card_pick, move.cards), PASS if move.verb == "pass" else TRICK)


def obvious(view: View[Facts], picked: Picks, ways: Sequence[MovePicks]) -> str | None:
    return None if rules.is_passing(view) else only_move(view, picked, ways)


def meant(view: View[Facts], picked: Picks) -> str | None:
    cards = all_picked(picked, "card")
    return f"play {cards[0]}" if cards and not rules.is_passing(view) else None


def prompt(view: View[Facts], picked: Picks) -> Message:
    if rules.is_passing(view):
        more = 3 - len(picked)
        return msg("Choose {n:#card} to pass.", n=more) if more else msg("Now tap Pass.")
    if not (led := rules.suit_led(view)):
        return msg("Lead a card.")
    if view.seat is None or any(card[1] == led for card in view.hand):
        return msg("Follow suit: play a {suit:suit}.", suit=led)
    return msg("You have no {suit:suits}, so play another suit.", suit=led)


LAYOUT = Layout(
    shelf_cards="5H TH KH",
    emblem="heart",
    colour="coral",
    arrange=arrange,
    picks_for=picks,
    obvious_move=obvious,
    intended_move=meant,
    prompt=prompt,
    max_picks=lambda view, kind: 3 if kind == "card" and rules.is_passing(view) else 1,
    scoreboard=BOARD,
    speech_bubble=remark,
    banner=splash,
    dims_unplayable=True,
)
