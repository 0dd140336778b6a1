"""Old Maid on the felt: a fan held out to pick from, and pairs to find."""

from collections.abc import Sequence

from game.core import Event, Move, View, hand, shown
from game.core.cards import BACK
from game.games.old_maid.rules import Facts, laid_pairs
from game.scene import Box, CardFan, Icon, Picks, Scene
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.layout import Layout, all_picked, card_pick
from game.scene.scene import fan_size
from game.scene.scoreboard import PlateFigure, Scoreboard, card_count_figure, cards_held
from game.scene.seats.hand_seating import arrange_seats, show_direction, show_packets, show_seats
from game.words import ContextMessage, Message, msg


def figures(view: View[Facts], seat: int) -> list[PlateFigure]:
    if view.pile(shown(seat)):
        return [
            PlateFigure(
                "bonnet", None, ContextMessage("Old Maid", "whoever is left with the queen")
            )
        ]
    return [
        card_count_figure(cards)
        if (cards := view.hand_of(seat))
        else PlateFigure("yes", None, msg("safe"))
    ]


BOARD = Scoreboard(
    figures, lambda view, seat: (-len(cards_held(view, seat)),), are_cards_penalties=True
)


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    seating = arrange_seats(view, stage)
    maid = next((seat for seat in view.seats if view.pile(shown(seat))), None)
    offering = view.facts.giver if view.facts.giver != stage.near_seat else None
    show_seats(view, scene, seating, BOARD, held_out=offering if maid is None else maid)
    for seat, place in seating.places.items():
        piles = [(laid_pairs(seat), view.pile(laid_pairs(seat)))]
        show_packets(scene, piles, place, 2, "pairs")

    width, middle = seating.card_width * 1.3, seating.middle
    if maid is not None:
        scene.fan(shown(maid), view.pile(shown(maid)), middle, width, name=msg("the Old Maid"))
    elif offering is not None:
        cards, area = view.hand_of(offering), middle.centred(middle.w, width * 2.3)
        if stage.has_open_hands:  # even open hands are held out face down
            cards = (BACK,) * len(cards)
        holder, room = area.cut_top(max(22, min(64, area.h * 0.2)), 2)
        rows, width = fan_size(len(cards), room, width)
        scene.fan(
            hand(offering),
            cards,
            room,
            width * (0.88 if rows == 1 else 1),
            name=msg("held out by {seat:who}", seat=offering),
            picks=lambda place, card: (f"place:{place + 1}",),
            rows=rows,
            lean=5,
        )
        words = msg("{seat:who} holds out the cards", seat=offering)
        rebus = stage.avatar(offering), Icon("onward"), stage.avatar(view.mover)
        scene.notice("offer", holder, words, rebus)
    else:
        _show_last_pair(view, scene, middle, width)


def _show_last_pair(view: View[Facts], scene: Scene, middle: Box, widest: float) -> None:
    """With no fan held out, the middle shows what there is to look for."""
    pair = latest_event(view.history[-12:], "pair")
    first = middle.card(min(widest, middle.h * 0.5))
    if view.players > 2:
        show_direction(scene, first.inset(-first.w * 0.55, 0), middle)
    for place, way in enumerate((-1, 1)):
        at, key = first.moved(way * first.w * 0.33, 0), f"pair/{place}"
        if pair:
            scene.add(key, "picture", at, face=pair.cards[place], angle=way * 6, layer=2 + place)
        else:
            scene.add(key, "spot", at.moved(way * first.w * 0.2, 0), icons=("?",))
    if pair:
        scene.owner_badge("pair", pair.seat, first.moved(-first.w * 0.33, 0))


def remark(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    if pair := latest_event(events, "pair"):
        return None if view.facts.giver is None else SpeechBubble((CardFan(pair.cards),))
    return latest_event(events, "take") and SpeechBubble((Icon("cards"), "+1"))


def splash(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if maid := latest_event(events, "old-maid"):
        rebus = CardFan(maid.cards), Icon("bonnet")
        return Banner(msg("The Old Maid!"), rebus, maid.seat, is_good=False, seconds=1.8)
    safe = latest_event(events, "safe")
    return safe and Banner(msg("Safe!"), (Icon("party"),), safe.seat, seconds=0.9)


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    return tuple(map(card_pick, move.cards)) or (f"place:{move.number}",)


def meant(view: View[Facts], picked: Picks) -> str | None:
    cards = all_picked(picked, "card")
    return f"pair {' '.join(cards)}" if len(cards) == 2 else None


def prompt(view: View[Facts], picked: Picks) -> Message:
    if view.facts.giver is not None:
        return msg("Take one of the cards held out to you.")
    if picked:
        return msg("Now tap its twin.")
    return msg("You have a pair. Tap two cards of the same rank.")


LAYOUT = Layout(
    shelf_cards="?? QS ??",
    emblem="bonnet",
    colour="pink",
    arrange=arrange,
    picks_for=picks,
    intended_move=meant,
    prompt=prompt,
    max_picks=lambda view, kind: 2 if kind == "card" else 1,
    scoreboard=BOARD,
    speech_bubble=remark,
    banner=splash,
    dims_unplayable=True,
    hand_order="rank",
)
