"""The draw for dealer, the shuffle and the cut, which look the same in every game."""

from collections.abc import Sequence
from math import ceil
from typing import Any, Literal

from game.core import STOCK, Event, View
from game.core.cards import BACK
from game.scene.scene import Scene, card_name
from game.scene.seats.seat_places import plate_height
from game.words import Message, msg

DealPhase = Literal["draw-for-deal", "shuffle", "cut"]


def phases_before_deal(view: View[Any], events: Sequence[Event]) -> list[DealPhase]:
    """Return the phases to show for a substep, which are none unless it is the shuffle."""
    kinds = {event.kind for event in events}
    # Someone who plays alone wants the next deal at once.
    if "shuffle" not in kinds or view.players == 1:
        return []
    return ["draw-for-deal", "shuffle", "cut"] if "draw-for-deal" in kinds else ["shuffle", "cut"]


def caption(phase: DealPhase, view: View[Any], *, lowest: bool) -> Message:
    if phase == "draw-for-deal" and lowest:
        return msg("{seat:who} drew the lowest card, and deals.", seat=view.dealer)
    if phase == "draw-for-deal":
        return msg("{seat:who} drew the highest card, and deals.", seat=view.dealer)
    if phase == "cut":
        return msg("{seat:who} cuts.", seat=view.left_of(view.dealer))
    return msg("{seat:who} shuffles.", seat=view.dealer)


def arrange(phase: DealPhase, view: View[Any], events: Sequence[Event], scene: Scene) -> None:
    felt = scene.stage.felt
    if phase == "draw-for-deal":
        _show_draw(view, events, scene)
        return
    deck = felt.card(min(140, felt.h / 3.2, felt.w / 3.4))
    size = len(view.pile(STOCK))
    for place in range(size):
        is_upper = place // 6 % 2 == 1 if phase == "shuffle" else place >= size // 2
        half = "upper" if is_upper else "lower"
        marks = (f"{phase}-{half}",) if place % 6 == 0 else ("buried",)
        scene.card(STOCK, place, BACK, deck.moved(0, -place / 5), marks=marks)


def _show_draw(view: View[Any], events: Sequence[Event], scene: Scene) -> None:
    stage = scene.stage
    high = plate_height(stage)
    least_width = 96 if stage.is_narrow or stage.is_short else high * 2.2
    across = min(view.players, int(stage.felt.w // least_width), 5)
    across = ceil(view.players / ceil(view.players / across))
    rows = stage.felt.centred(across * 230, 290 * ceil(view.players / across))
    cells = [
        cell
        for row in rows.rows(ceil(view.players / across), stage.gap)
        for cell in row.columns(across, stage.gap)
    ]
    for seat, cell in zip(view.seats, cells, strict=False):
        plate, rest = cell.cut_top(high, 6)
        is_dealer = seat == view.dealer
        about, marks = (msg("dealer"), ("dealer",)) if is_dealer else ("", ())
        scene.plate(seat, plate, about, in_turn=is_dealer, marks=marks)
        # A tie draws again, so a seat may have several cards: the latest lies on top.
        draws = (event for event in events if event.kind == "draw-for-deal")
        drawn = [event.cards[0] for event in draws if event.seat == seat]
        first = rest.inset(12, 0).card(120)._replace(y=rest.y)
        for place, card in enumerate(drawn):
            shift = 24 * (place / (len(drawn) - 1) - 0.5) if len(drawn) > 1 else 0
            scene.picture(f"drawn.{seat}/{place}", card, first.moved(shift, 0), card_name(card))
