"""Klondike on the felt: seven columns, with the stock and foundations above or beside them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import STOCK, Event, Move, View, kind_of, number_of
from game.core.cards import BACK, SUITS, Card, Cards, rank
from game.games.klondike.rules import (
    COLUMNS,
    TALON,
    Facts,
    column,
    down,
    foundation,
    pile_of,
    redeals_left,
)
from game.scene import CARD_RATIO, Box, CardFan, Icon, Picks, Scene, Stage, card_name
from game.scene.bubbles_and_banners import Banner
from game.scene.layout import Layout, MovePicks, card_pick, one_picked, pile_pick, target_pick
from game.scene.scoreboard import Scoreboard
from game.words import Message, commas, msg, plural, sentences

UP = "foundations"  # all four are one place: a card finds its own suit


class _Places(NamedTuple):
    stock: Box
    talon: Box
    fan: tuple[float, float]  # from one fanned talon card to the next
    foundations: list[Box]
    columns: list[Box]


def _places(stage: Stage) -> _Places:
    felt, gap = stage.felt, 3 if stage.is_narrow else stage.gap
    if stage.is_short:
        # Height is scarce, so the columns get all of it.
        w = min((felt.w - gap * 13) / 9, (felt.h - gap * 3) / 4 / CARD_RATIO, 132)
        h = w * CARD_RATIO
        area = felt.centred(min(w * 11.5, w * 9 + gap * 24), felt.h)
        stock = Box(area.right - w, area.y, w, h)
        homes = [Box(area.x, area.y + row * (h + gap), w, h) for row in range(4)]
        lanes = area.inset(w + gap * 3, 0).columns(7)
        talon, fan = stock.moved(0, h + gap), (0.0, h * 0.32)
    else:
        w = min((felt.w - gap * 6) / 7, felt.h / 4.6 / CARD_RATIO)
        top, below = felt.centred((w + gap * 2) * 7, felt.h).cut_top(w * CARD_RATIO, gap + 8)
        cells = [cell.card(w) for cell in top.columns(7, gap)]
        homes, stock, lanes = cells[:4], cells[6], below.columns(7, gap)
        talon, fan = cells[5], (-w * 0.48, 0.0)
    columns = [lane.centred(w, lane.h) for lane in lanes]
    return _Places(stock, talon, fan, homes, columns)


def arrange(view: View[Facts], scene: Scene) -> None:
    stage, places = scene.stage, _places(scene.stage)
    left = redeals_left(view)
    sign = Icon("close" if left == 0 else "redeal")
    redeals = None if left is None else plural("{n} redeal left", "{n} redeals left", left)
    title = msg("Stock")
    stock, picks = stage.mirrored_for_hand(places.stock), (pile_pick(STOCK),)
    scene.stack(
        STOCK, view.pile(STOCK), stock, commas(title, redeals), picks, empty=(sign,), title=title
    )
    if left is not None:  # the badge needs no label: the stock's has the count
        badge = Box(stock.x, stock.y + 3, stock.w, max(20, stock.w * 0.26))
        scene.notice("redeals", badge, "", (Icon("redeal"), str(left)), "over")
    _show_talon(view, scene, places)
    for suit, box in zip(SUITS, places.foundations, strict=True):
        pile = foundation(suit)
        top = [card_pick(card) for card in view.off_top(pile)]
        name, sign = msg("Foundation of {suit:suits}", suit=suit), Icon(suit)
        scene.stack(
            pile,
            view.pile(pile),
            stage.mirrored_for_hand(box),
            name,
            (*top, target_pick(UP)),
            empty=(sign,),
        )
    for number, box in zip(COLUMNS, places.columns, strict=True):
        _show_column(view, scene, number, box)


def _show_talon(view: View[Facts], scene: Scene, places: _Places) -> None:
    cards, (dx, dy) = view.pile(TALON), places.fan
    fanned = max(1, view.facts.showing)
    # For either hand the fan opens away from the stock, with its top card on the right.
    shift = 0 if scene.stage.is_left_handed else dx * (fanned - 1)
    first = scene.stage.mirrored_for_hand(places.talon.moved(shift, 0))
    for place, card in enumerate(cards):
        step = place - (len(cards) - fanned)
        at = first.moved(abs(dx) * max(0, step), dy * max(0, step))
        if step < 0:
            scene.card(TALON, place, card, at, marks=("buried",) if step < -1 else ())
        else:
            label = commas(
                card_name(card), msg("talon"), None if card == cards[-1] else msg("covered")
            )
            scene.card(TALON, place, card, at, label=label, picks=(card_pick(card),))


def _show_column(view: View[Facts], scene: Scene, number: int, box: Box) -> None:
    pile, h = column(number), box.w * CARD_RATIO
    hidden, run = view.pile(down(number)), view.pile(pile)
    empty = "" if run else msg("Column {number}, empty", number=number)
    scene.spot(pile, box._replace(h=h), empty, (target_pick(pile),), "K")
    # Face-down cards give way first, so that the faces stay readable.
    spare = (box.h - h - h * 0.26 * max(0, len(run) - 1)) / max(1, len(hidden))
    step = min(h * 0.13, max(spare, 3))
    if scene.stage.is_review:
        step = min(h * 0.26, (box.h - h) / max(1, len(hidden) + len(run) - 1))
    face_down = msg("face down in column {number}", number=number)
    for place, card in enumerate(hidden):
        label = "" if card == BACK else commas(card_name(card), face_down)
        scene.card(down(number), place, card, box._replace(h=h).moved(0, place * step), label=label)

    def picks(place: int, card: Card) -> Picks:
        # A finger anywhere on a run may mean any card beneath it that has somewhere to go.
        return (*map(card_pick, run[place::-1]), target_pick(pile))

    over = msg("over {n} face down", n=len(hidden)) if hidden else None
    name = commas(msg("column {number}", number=number), over)
    scene.column(pile, run, box.cut_top(step * len(hidden))[1], name, picks, len(hidden))


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    if move.verb != "move":
        return (pile_pick(STOCK),)
    return card_pick(move.card), target_pick(UP if move.letter else column(move.number))


def way_up(view: View[Facts], picked: Picks, ways: Sequence[MovePicks]) -> str | None:
    is_card = one_picked(picked, "card")
    return next((way.move for way in ways if is_card and target_pick(UP) in way.picks), None)


def obvious(view: View[Facts], picked: Picks, ways: Sequence[MovePicks]) -> str | None:
    card = one_picked(picked, "card")
    if not card or kind_of(pile_of(view, card) or "") == "foundation":
        return None
    if (up := way_up(view, picked, ways)) and rank(card) in "A2K":
        return up
    # One empty column is as good as another.
    return ways[0].move if len(ways) == 1 or rank(card) == "K" else None


def meant(view: View[Facts], picked: Picks) -> str | None:
    card, place = one_picked(picked, "card"), one_picked(picked, "to")
    if pile_pick(STOCK) in picked:
        return "draw" if view.pile(STOCK) else "redeal"
    if not card or not place or place == pile_of(view, card):
        return None
    return f"move {card} {'F' if place == UP else number_of(place)}"


def prompt(view: View[Facts], picked: Picks) -> Message:
    if card := one_picked(picked, "card"):
        if f"move {card} F" in view.moves:
            return msg("Where shall {card:card} go? Tap it again to send it up.", card=card)
        if any(card in move for move in view.moves):
            return msg("Where shall {card:card} go?", card=card)
        return msg("{card:card} has nowhere to go.", card=card)
    if "redeal" in view.moves:
        only = msg("This is your one redeal.") if view.options["redeals"] == 1 else None
        return sentences(msg("Tap the empty stock to turn the cards over."), only)
    return msg("Move a card, or tap the stock.") if "draw" in view.moves else msg("Move a card.")


def built(view: View[Facts], seat: int = 0) -> Cards:
    return tuple(card for suit in SUITS for card in view.off_top(foundation(suit)))


def splash(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if view.outcome and view.outcome.winners:
        return Banner(msg("All four kings are home!"), (CardFan(built(view)), Icon("crown")))
    is_turned = any(event.kind == "turn-up" for event in events)
    if is_turned and not any(view.pile(down(number)) for number in COLUMNS):
        return Banner(msg("Every card is face up!"), (Icon("pick"), Icon("sparkles")), seconds=1)
    return None


LAYOUT = Layout(
    shelf_cards="KS QH JC",
    emblem="pick",
    colour="amber",
    arrange=arrange,
    picks_for=picks,
    obvious_move=obvious,
    second_tap_move=way_up,
    intended_move=meant,
    prompt=prompt,
    can_repeat=lambda view, move: move != "redeal" or redeals_left(view) is None,
    scoreboard=Scoreboard(deciding_cards=built),
    banner=splash,
    overlap="column",
)
