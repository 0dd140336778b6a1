"""Aces Up on the felt: four columns between the discards and the stock."""

from collections.abc import Sequence

from game.core import STOCK, Event, Move, View, number_of
from game.core.cards import Cards
from game.games.aces_up.rules import COLUMNS, DISCARDS, column, gaps
from game.scene import CARD_RATIO, CardFan, Icon, Picks, Scene
from game.scene.bubbles_and_banners import Banner
from game.scene.layout import (
    Layout,
    MovePicks,
    card_pick,
    hand_pick,
    one_picked,
    only_move,
    pile_pick,
    target_pick,
)
from game.scene.scoreboard import Scoreboard
from game.words import Message, msg


def arrange(view: View[None], scene: Scene) -> None:
    stage, felt, gap = scene.stage, scene.stage.felt, scene.stage.gap
    if stage.width > stage.height:
        w = min(felt.w / 7.4, felt.h / 3.3 / CARD_RATIO)
        area = felt.centred(w * 8, felt.h)
        top, lanes = area.centred(area.w, w * CARD_RATIO), area.inset(w * 1.5, 0)
    else:
        w = min((felt.w - gap * 3) / 4, felt.h / 4.9 / CARD_RATIO)
        top, lanes = felt.centred(w * 4 + gap * 6, felt.h).cut_top(w * CARD_RATIO, gap * 2 + 6)
    stock, discards = (
        stage.mirrored_for_hand(top.cut_right(w)[0]),
        stage.mirrored_for_hand(top.cut_left(w)[0]),
    )
    name = msg("Stock")
    scene.stack(STOCK, view.pile(STOCK), stock, name, (pile_pick(STOCK),), title=name)
    for number, lane in zip(COLUMNS, lanes.columns(4), strict=True):
        pile, box = column(number), lane.centred(w, lane.h)
        scene.add(f"lane.{number}", "spot", box, marks=("lane",))
        if not view.pile(pile):
            empty = msg("Column {number}, empty", number=number)
            scene.spot(pile, box._replace(h=w * CARD_RATIO), empty, (target_pick(pile),), "A")
        scene.column(pile, view.pile(pile), box, msg("column {number}", number=number), hand_pick)
    thrown, name = view.pile(DISCARDS), msg("Discards")
    scene.stack(
        DISCARDS, thrown, discards, name, (target_pick(DISCARDS),), empty=(Icon("bin"),), title=name
    )


def picks(view: View[None], move: Move, people: frozenset[int]) -> Picks:
    if not move.cards:
        # With `free_deal` a draw and a deal may both be legal. Then a tap on the gap draws.
        both = move.verb == "draw" and "deal" in view.moves
        return (target_pick(column(gaps(view)[0])),) if both else (pile_pick(STOCK),)
    return card_pick(move.card), target_pick(
        DISCARDS if move.verb == "discard" else column(move.number)
    )


def obvious(view: View[None], picked: Picks, ways: Sequence[MovePicks]) -> str | None:
    discard = next((way.move for way in ways if target_pick(DISCARDS) in way.picks), None)
    return discard or only_move(view, picked, ways)


def meant(view: View[None], picked: Picks) -> str | None:
    card, place = one_picked(picked, "card"), one_picked(picked, "to")
    if pile_pick(STOCK) in picked:
        return "deal"
    if not card:
        return None
    return f"discard {card}" if place in ("", DISCARDS) else f"move {card} {number_of(place)}"


def prompt(view: View[None], picked: Picks) -> Message:
    verbs = {Move.split(move).verb for move in view.moves}
    if card := one_picked(picked, "card"):
        return msg("Which gap shall {card:card} fill?", card=card)
    if "discard" in verbs:
        return msg("Two cards of one suit are showing. Tap the lower one.")
    if "move" in verbs:
        return msg("Move a card into the gap.")
    if verbs == {"draw", "deal"}:
        return msg("Tap the gap to draw one card, or the stock to deal.")
    if "draw" in verbs:
        return msg("Tap the stock to fill the gap.")
    return msg("Tap the stock to deal.")


def on_top(view: View[None], seat: int = 0) -> Cards:
    return tuple(card for number in COLUMNS for card in view.off_top(column(number)))


def splash(view: View[None], events: Sequence[Event]) -> Banner | None:
    if view.outcome and view.outcome.winners:
        return Banner(msg("Aces up!"), (CardFan(on_top(view)), Icon("rocket")))
    return None


LAYOUT = Layout(
    shelf_cards="AC AD AS AH",
    emblem="rocket",
    colour="sky",
    arrange=arrange,
    picks_for=picks,
    obvious_move=obvious,
    intended_move=meant,
    prompt=prompt,
    scoreboard=Scoreboard(deciding_cards=on_top),
    banner=splash,
    overlap="column",
    points_to_stock=True,
)
