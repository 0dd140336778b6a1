"""The draw for dealer, the shuffle and the cut, which look the same in every game."""

from collections.abc import Sequence
from math import ceil
from typing import Any, Literal

from game.core import STOCK, Event, View
from game.core.cards import BACK
from game.scene.places import plate_height
from game.scene.scene import Scene, named
from game.words import Message, msg

Rite = Literal["draw", "shuffle", "cut"]


def rites(view: View[Any], events: Sequence[Event]) -> list[Rite]:
    """What there is to show before the cards are dealt, if this beat is that moment."""
    kinds = {event.kind for event in events}
    if "shuffle" not in kinds or view.players == 1:  # alone, a player wants the next deal at once
        return []
    return ["draw", "shuffle", "cut"] if "draw-for-deal" in kinds else ["shuffle", "cut"]


def caption(rite: Rite, view: View[Any], *, lowest: bool) -> Message:
    if rite == "draw" and lowest:
        return msg("{seat:who} drew the lowest card, and deals.", seat=view.dealer)
    if rite == "draw":
        return msg("{seat:who} drew the highest card, and deals.", seat=view.dealer)
    if rite == "cut":
        return msg("{seat:who} cuts.", seat=view.left_of(view.dealer))
    return msg("{seat:who} shuffles.", seat=view.dealer)


def arrange(rite: Rite, view: View[Any], events: Sequence[Event], scene: Scene) -> None:
    felt = scene.stage.felt
    if rite == "draw":
        _show_draw(view, events, scene)
        return
    deck = felt.card(min(140, felt.h / 3.2, felt.w / 3.4))
    size = len(view.pile(STOCK))
    for place in range(size):
        half = "upper" if (place // 6 % 2 if rite == "shuffle" else place >= size // 2) else "lower"
        marks = (f"{rite}-{half}",) if place % 6 == 0 else ("buried",)
        scene.card(STOCK, place, BACK, deck.moved(0, -place / 5), marks=marks)


def _show_draw(view: View[Any], events: Sequence[Event], scene: Scene) -> None:
    stage = scene.stage
    high = plate_height(stage)
    across = min(view.players, int(stage.felt.w // (high * 2.2)), 5)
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
        drawn = [e.cards[0] for e in events if e.kind == "draw-for-deal" and e.seat == seat]
        first = rest.inset(12, 0).card(120)._replace(y=rest.y)
        for place, card in enumerate(drawn):
            at = first.moved(24 * (place / max(1, len(drawn) - 1) - 0.5) * (len(drawn) > 1), 0)
            scene.picture(f"drawn.{seat}/{place}", card, at, named(card))
