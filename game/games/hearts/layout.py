"""Hearts on the felt: the trick in a ring, each card towards its player, and the last trick."""

from collections.abc import Sequence
from math import cos, pi, sin

from game.core import Move, View
from game.games.hearts import rules
from game.games.hearts.rules import Facts
from game.scene import FINGER, TALL, Box, Picks, Scene, named
from game.scene.layout import Layout, Way, all_picked, card_pick, only_way, to
from game.scene.scene import short_name
from game.scene.seating import points, seat_round, show_packets, show_seats
from game.words import Message, commas, msg, plural

TRICK, PASS = to("trick"), to("pass")


def arrange(view: View[Facts], scene: Scene) -> None:
    seating = seat_round(view, scene.stage)

    def detail(seat: int) -> list[Message | None]:
        n = rules.points_taken(view, seat)
        taken = plural("{n} pt", "{n} pts", n) if view.sheet else msg("{n:#point}", n=n)
        return [taken, points(view, seat)]

    show_seats(view, scene, seating, detail, aces_high=True)
    for seat, place in seating.places.items():
        piles = [(pile, view.pile(pile)) for pile in (rules.passed(seat), rules.won(seat))]
        show_packets(scene, piles, place.side, view.players, face_down=True)
    middle = seating.middle
    if rules.is_passing(view):
        _show_passing(view, scene, middle)
        return
    if middle.w > middle.h * 1.25:
        last, ring = middle.cut_right(min(150, middle.w * 0.24), 6)
        ring = ring if middle.w < 600 else ring.cut_left(last.w + 6)[1]
        last = last.cut_bottom(min(last.h, 104))[0]
    else:
        last, ring = middle.cut_bottom(min(100, middle.h * 0.26), 6)
        last = last.cut_right(170)[0]
    _show_trick(view, scene, ring, seating.card_width)
    _show_last_trick(view, scene, last)


def _show_passing(view: View[Facts], scene: Scene, middle: Box) -> None:
    if view.moves:
        label = msg("Pass three cards to {seat:who}", seat=rules.passes_to(view, view.mover))
        scene.button(PASS, middle.centred(300, FINGER + 20), label)


def _show_trick(view: View[Facts], scene: Scene, room: Box, widest: float) -> None:
    # In a low room the ring is flattened into a curve, so that the cards can stay large.
    is_low = room.h < min(widest * 3, 270)
    high = 1.25 if is_low else 2.25 if view.players < 5 else 3.1
    wide = view.players * 1.1 if is_low else 3.7 if view.players < 5 else 4.9
    w = min(widest, room.h / TALL / high, room.w / wide)
    ring = room.centred(w * wide, w * TALL * (high + 0.05))
    scene.add("ring", "spot", ring, "", (TRICK,), marks=("ring",))
    plays = rules.on_the_table(view)
    seats = view.clockwise_from(scene.stage.near)
    for order, (seat, card) in enumerate(plays):
        step = seats.index(seat)
        turn = 2 * pi * step / view.players
        across, down = -sin(turn), cos(turn)
        if is_low:
            half = (view.players - 1) // 2
            across = 2 * ((step - 1 if step <= half else step) if step else half)
            across, down = across / (view.players - 1) - 1, -1 if step else 1
        at = ring.card(w).moved(across * (ring.w - w) / 2, down * (ring.h - w * TALL) / 2)
        how = msg("played by {seat:who}") if order else msg("led by {seat:who}")
        label = commas(named(card), how.filled(seat=seat))
        scene.card(rules.trick(seat), 0, card, at, label=label, picks=(TRICK,), layer=order)
        # On a small screen the seats are too crowded for a card's place to say whose it is.
        if is_low or (scene.stage.is_narrow and view.players > 4):
            tag = Box(at.x + 1, at.bottom - 17, w - 2, 16)
            scene.tag(rules.trick(seat), tag, short_name(scene.stage.names, seat))


def _show_last_trick(view: View[Facts], scene: Scene, box: Box) -> None:
    if not (plays := view.facts.last_trick):
        return
    caption, row = box.cut_top(22, 2)
    taker = view.facts.last_winner
    cards = [msg("{seat:who} {card:name}", seat=seat, card=card) for seat, card in plays]
    label = msg("Last trick, taken by {seat:who}: {cards:commas}", seat=taker, cards=cards)
    text = msg("Last trick: {name}", name=short_name(scene.stage.names, taker, 9))
    scene.note("last-trick", caption, text, label=label)
    first = row.card(50)._replace(x=row.x)
    step = min(first.w * 0.7, (row.w - first.w) / (len(plays) - 1))
    first = first.moved((row.w - first.w - step * (len(plays) - 1)) / 2, 0)
    for place, (_, card) in enumerate(plays):
        scene.picture(f"last/{place}", card, first.moved(place * step, 0), "")


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    return (*map(card_pick, move.cards), PASS if move.verb == "pass" else TRICK)


def obvious(view: View[Facts], picked: Picks, ways: Sequence[Way]) -> str | None:
    return None if rules.is_passing(view) else only_way(view, picked, ways)


def meant(view: View[Facts], picked: Picks) -> str | None:
    cards = all_picked(picked, "card")
    return f"play {cards[0]}" if cards and not rules.is_passing(view) else None


def prompt(view: View[Facts], picked: Picks) -> Message:
    if rules.is_passing(view):
        more = 3 - len(picked)
        return msg("Choose {n:#card} to pass.", n=more) if more else msg("Now tap Pass.")
    if not (led := rules.suit_led(view)):
        return msg("Lead a card.")
    if any(card[1] == led for card in view.hand):
        return msg("Follow suit: play a {suit:suit}.", suit=led)
    return msg("You have no {suit:suits}, so play another suit.", suit=led)


LAYOUT = Layout(
    picture="5H TH KH",
    emblem="heart",
    colour="coral",
    arrange=arrange,
    picks=picks,
    obvious=obvious,
    meant=meant,
    prompt=prompt,
    most=lambda view, kind: 3 if kind == "card" and rules.is_passing(view) else 1,
    dims=True,
    has_levels=True,
)
