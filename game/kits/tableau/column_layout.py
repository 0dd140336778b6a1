"""A column on the felt."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.core import Event, View
from game.core.cards import BACK, Card
from game.kits.tableau.columns import column, count_face_down, face_down
from game.scene import CARD_RATIO, Box, Icon, Picks, Scene, card_name
from game.scene.bubbles_and_banners import Banner, latest_event
from game.scene.icons import IconRowPart
from game.scene.layout import card_pick, target_pick
from game.words import Message, commas, msg


def show_column(
    view: View[Any], scene: Scene, number: int, box: Box, *gap_emblem: IconRowPart
) -> None:
    """Show a column down from the top of a box, which is one card wide."""
    run = view.pile(column(number))
    hidden = view.pile(face_down(number))
    card_height = box.w * CARD_RATIO

    # `step` is the offset from one face-down card to the next.
    readable_step = card_height * 0.26
    if scene.stage.is_review:
        # A review may show the faces of face-down cards, so all the cards are spread evenly.
        step = min(readable_step, (box.h - card_height) / max(1, len(hidden) + len(run) - 1))
    else:
        # The face-down cards are squeezed first, so that the face-up ones stay readable.
        spare_height = box.h - card_height - readable_step * max(0, len(run) - 1)
        step = min(card_height * 0.13, max(spare_height / max(1, len(hidden)), 3))
    first_box = box._replace(h=card_height)
    boxes = [first_box.moved(0, index * step) for index in range(len(hidden) + 1)]
    show_column_base(view, scene, number, boxes, *gap_emblem)

    _, run_box = box.cut_top(step * len(hidden))
    picks = partial(picks_in_column, view, number)
    scene.column(column(number), run, run_box, column_name(view, number), picks, len(hidden))


def show_column_base(
    view: View[Any], scene: Scene, number: int, boxes: Sequence[Box], *gap_emblem: IconRowPart
) -> None:
    """Show a column's outline in the first of these boxes, and its face-down cards in order."""
    pile = column(number)
    empty_label = "" if view.pile(pile) else msg("Column {number}, empty", number=number)
    if empty_label and view.pile(face_down(number)):  # A card is about to be turned up.
        empty_label = msg("column {number}", number=number)
    scene.spot(pile, boxes[0], empty_label, (target_pick(pile),), *gap_emblem)
    face_down_text = msg("face down in column {number}", number=number)
    for index, card in enumerate(view.pile(face_down(number))):
        label = "" if card == BACK else commas(card_name(card), face_down_text)
        scene.card(face_down(number), index, card, boxes[index], label=label)


def column_name(view: View[Any], number: int) -> Message:
    """Return where a face-up card lies, for its label."""
    hidden = view.pile(face_down(number))
    hidden_text = msg("over {n} face down", n=len(hidden)) if hidden else None
    return commas(msg("column {number}", number=number), hidden_text)


def picks_in_column(view: View[Any], number: int, index: int, card: Card) -> Picks:
    """A tap on a card of a run may mean that card, any under it that can move, or its column."""
    pile = column(number)
    return (*map(card_pick, view.pile(pile)[index::-1]), target_pick(pile))


def last_turn_up_banner(view: View[Any], events: Sequence[Event], emblem: str) -> Banner | None:
    """Return the banner for turning up the last face-down card, if these events did."""
    if latest_event(events, "turn-up") and count_face_down(view) == 0:
        return Banner(msg("Every card is face up!"), (Icon(emblem), Icon("sparkles")), seconds=1)
    return None
