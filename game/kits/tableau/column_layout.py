"""The columns on the felt."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core import Event, View
from game.core.cards import BACK, Cards
from game.kits.tableau.column_spacing import TAPPABLE, Role, Roles, card_boxes
from game.kits.tableau.columns import column, count_face_down, face_down
from game.scene import Box, Icon, Picks, Scene, card_name
from game.scene.bubbles_and_banners import Banner, latest_event
from game.scene.icons import IconRow
from game.scene.layout import card_pick, target_pick
from game.words import commas, msg


def whole_indices(cards: Cards) -> Roles:
    """Return the roles in a column where no card can be told from its neighbours."""
    return tuple("movable" for _ in cards[1:])


def show_columns(
    view: View[Any],
    scene: Scene,
    lanes: Sequence[Box],
    roles_in: Callable[[Cards], Roles] = whole_indices,
    gap_emblem: IconRow = (),
) -> None:
    """Show a column in each lane. `roles_in` is given its face-up cards, and buried ones dim."""
    numbers = range(1, len(lanes) + 1)
    # A review shows the faces of face-down cards.
    hidden_role: Role = "buried" if scene.stage.is_review else "face-down"
    roles = [
        (hidden_role,) * len(view.pile(face_down(number))) + roles_in(view.pile(column(number)))
        for number in numbers
    ]
    boxes = card_boxes(scene.stage, lanes, roles)
    for number, own_boxes, own_roles in zip(numbers, boxes, roles, strict=True):
        _show_base(view, scene, number, own_boxes, gap_emblem)
        _show_face_up_cards(view, scene, number, own_boxes, own_roles)


def _show_base(
    view: View[Any], scene: Scene, number: int, boxes: Sequence[Box], gap_emblem: IconRow
) -> None:
    """Show a column's outline and its face-down cards."""
    pile = column(number)
    empty_label = "" if view.pile(pile) else msg("Column {number}, empty", number=number)
    if empty_label and view.pile(face_down(number)):  # A card is about to be turned up.
        empty_label = msg("column {number}", number=number)
    scene.spot(pile, boxes[0], empty_label, (target_pick(pile),), *gap_emblem)
    face_down_text = msg("face down in column {number}", number=number)
    for index, card in enumerate(view.pile(face_down(number))):
        label = "" if card == BACK else commas(card_name(card), face_down_text)
        scene.card(face_down(number), index, card, boxes[index], label=label)


def _show_face_up_cards(
    view: View[Any], scene: Scene, number: int, boxes: Sequence[Box], roles: Roles
) -> None:
    """A tap on a card may mean that card, any under it that can move, or its column."""
    pile, hidden = column(number), len(view.pile(face_down(number)))
    hidden_text = msg("over {n} face down", n=hidden) if hidden else None
    where = commas(msg("column {number}", number=number), hidden_text).render()
    picks: Picks = (target_pick(pile),)
    for index, card in enumerate(view.pile(pile)):
        depth, picks = hidden + index, (card_pick(card), *picks)
        box, is_covered = boxes[depth], depth < len(roles)
        is_sliver = is_covered and boxes[depth + 1].y - box.y < box.h * TAPPABLE - 0.01
        marks = ("under", "dim") if is_covered and "buried" in roles[depth] else ("under",)
        scene.card(
            pile,
            index,
            card,
            box,
            label=msg("{card:name}, {pile}", card=card, pile=where),
            picks=() if is_sliver else picks,
            layer=depth,
            marks=marks if is_covered else (),
        )


def last_turn_up_banner(view: View[Any], events: Sequence[Event], emblem: str) -> Banner | None:
    """Return the banner for turning up the last face-down card, if these events did."""
    if latest_event(events, "turn-up") and count_face_down(view) == 0:
        return Banner(msg("Every card is face up!"), (Icon(emblem), Icon("sparkles")), seconds=1)
    return None
