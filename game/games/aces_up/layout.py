"""The layout of Aces Up: four columns, with the discards on one side and the stock on the other."""

from collections.abc import Sequence

from game.core import STOCK, Event, Move, View, number_of
from game.core.cards import Cards
from game.games.aces_up.rules import COLUMNS, DISCARDS, gaps
from game.kits.tableau.column_layout import whole_indices
from game.kits.tableau.column_spacing import card_boxes
from game.kits.tableau.columns import column
from game.kits.tableau.felt_areas import column_height, lanes_in
from game.scene import CARD_RATIO, Box, CardFan, Icon, Picks, Scene, Stage
from game.scene.bubbles_and_banners import Banner
from game.scene.layout import (
    Layout,
    MovePicks,
    card_pick,
    one_picked,
    only_move,
    pile_pick,
    target_pick,
)
from game.scene.scoreboard import Scoreboard
from game.words import Message, msg

LONG_COLUMN = 9


def arrange(view: View[None], scene: Scene) -> None:
    stage = scene.stage
    card_width, pile_row, columns_area = _divide_felt(stage)

    stock_box = stage.mirrored_for_hand(pile_row.cut_right(card_width)[0])
    name = msg("Stock")
    scene.stack(STOCK, view.pile(STOCK), stock_box, name, (pile_pick(STOCK),), title=name)

    lanes = lanes_in(columns_area, len(COLUMNS), card_width)
    roles = [whole_indices(view.pile(column(number))) for number in COLUMNS]
    for number, lane, boxes in zip(COLUMNS, lanes, card_boxes(stage, lanes, roles), strict=True):
        scene.add(f"lane.{number}", "spot", lane, marks=("lane",))
        _show_column(view, scene, number, boxes)

    discards_box = stage.mirrored_for_hand(pile_row.cut_left(card_width)[0])
    name = msg("Discards")
    scene.stack(
        DISCARDS,
        view.pile(DISCARDS),
        discards_box,
        name,
        (target_pick(DISCARDS),),
        empty=(Icon("bin"),),
        title=name,
    )


def _show_column(view: View[None], scene: Scene, number: int, boxes: Sequence[Box]) -> None:
    """No card is ever put on another, so only a gap is a place to go."""
    pile, where = column(number), msg("column {number}", number=number).render()
    if not view.pile(pile):
        label = msg("Column {number}, empty", number=number)
        scene.spot(pile, boxes[0], label, (target_pick(pile),), "A")
    for index, card in enumerate(view.pile(pile)):
        label = msg("{card:name}, {pile}", card=card, pile=where)
        picks, marks = (card_pick(card),), () if card == view.top(pile) else ("under",)
        scene.card(pile, index, card, boxes[index], label=label, picks=picks, marks=marks)


def _divide_felt(stage: Stage) -> tuple[float, Box, Box]:
    """Return a card's width, the row with the discards and stock at its ends, and the columns' box.

    The two piles lie beside the columns or above them, whichever makes the cards bigger.
    """
    felt, gap, tall = stage.felt, stage.gap, column_height(stage, LONG_COLUMN)
    width_beside = min((felt.w - gap * 9) / 6, felt.h / tall)
    width = min((felt.w - gap * 3) / 4, (felt.h - gap - 10) / (tall + CARD_RATIO))
    if width_beside > width:
        area = felt.centred(width_beside * 7.6, felt.h)
        inset = width_beside + (area.w - width_beside * 6) / 3
        return width_beside, area.centred(area.w, width_beside * CARD_RATIO), area.inset(inset, 0)
    area = felt.centred(width * 4 + gap * 6, felt.h)
    return width, *area.cut_top(width * CARD_RATIO, gap + 10)


def picks_for(view: View[None], move: Move, people: frozenset[int]) -> Picks:
    if move.cards:
        target = DISCARDS if move.verb == "discard" else column(move.number)
        return card_pick(move.card), target_pick(target)
    if move.verb == "draw" and "deal" in view.moves:
        # With `free_deal` a draw and a deal may both be legal. Then a tap on the gap draws.
        return (target_pick(column(gaps(view)[0])),)
    return (pile_pick(STOCK),)


def obvious_move(view: View[None], picked: Picks, moves: Sequence[MovePicks]) -> str | None:
    """Return the picked card's discard if it has one, even if the card could also move to a gap."""
    for candidate in moves:
        if target_pick(DISCARDS) in candidate.picks:
            return candidate.move
    return only_move(view, picked, moves)


def intended_move(view: View[None], picked: Picks) -> str | None:
    if pile_pick(STOCK) in picked:
        return "deal"
    card = one_picked(picked, "card")
    if not card:
        return None
    target = one_picked(picked, "to")
    if target in ("", DISCARDS):
        return f"discard {card}"
    return f"move {card} {number_of(target)}"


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


def deciding_cards(view: View[None], seat: int = 0) -> Cards:
    """Return the top cards, which are the four aces if the game is won."""
    return tuple(card for number in COLUMNS for card in view.off_top(column(number)))


def banner(view: View[None], events: Sequence[Event]) -> Banner | None:
    if view.outcome and view.outcome.winners:
        return Banner(msg("Aces up!"), (CardFan(deciding_cards(view)), Icon("rocket")))
    return None


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    obvious_move=obvious_move,
    intended_move=intended_move,
    prompt=prompt,
    scoreboard=Scoreboard(deciding_cards=deciding_cards),
    banner=banner,
    overlap="column",
    points_to_stock=True,
)
