"""A frame is a scene, together with how each card flies to its place in it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core import Event
from game.core.cards import BACK, Card
from game.scene.scene import Scene, SceneItem
from game.scene.stage import Stage

FLIGHT_SECONDS = 0.3  # At normal speed.


class CardMotion(NamedTuple):
    start: SceneItem
    delay: float  # In seconds. Cards that move one after another leave one after another.
    seconds: float
    has_moved_pile: bool


class Frame(NamedTuple):
    scene: Scene
    # There is a motion, by its key, for each card that has moved or turned over.
    motions: Mapping[str, CardMotion] = {}

    def followed_by(
        self,
        scene: Scene,
        events: Sequence[Event],
        pace: float,
        spread: float = 0.25,
        touched: str = "",
    ) -> "Frame":
        """Return the next frame. Its cards leave one by one over `spread` seconds."""
        if not pace or scene.stage[:2] != self.scene.stage[:2]:
            return Frame(scene)
        gap = spread * pace / max(8, len([event for event in events if event.source]))
        motions = {
            key: CardMotion(
                tracked.start,
                (tracked.event or 0) * gap,
                FLIGHT_SECONDS * pace,
                tracked.event is not None,
            )
            for key, tracked in _track_cards(self.scene, scene, events, touched).items()
        }
        return Frame(scene, motions)


EMPTY_FRAME = Frame(Scene(Stage(0, 0)))


class _TrackedCard(NamedTuple):
    card: Card
    start: SceneItem
    event: int | None = None


def _track_cards(
    before: Scene, after: Scene, events: Sequence[Event], touched: str
) -> dict[str, _TrackedCard]:
    """Follow each card through the events, to find where it lay before."""
    piles: dict[str, list[_TrackedCard]] = defaultdict(list)
    for item in before.items:
        if item.kind == "card":
            piles[item.group].append(_TrackedCard(item.card, item))
    shifts = [event for event in events if event.source]
    # Events do not say which of several backs left. If one was tapped, let it be that one.
    for event in shifts[:1]:
        piles[event.source].sort(key=lambda back: back.card == BACK and back.start.key == touched)
    for number, event in enumerate(shifts):
        for card in event.cards:
            if tracked := _take(piles[event.source], card, -1):
                target = piles[event.target]
                target.insert(
                    0 if event.under else len(target), _TrackedCard(card, tracked.start, number)
                )

    cards = [item for item in after.items if item.kind == "card"]
    found = {}
    # Known cards are matched first. Backs take what is left, in order.
    for item in sorted(cards, key=lambda item: item.card == BACK):
        tracked = _take(piles[item.group], item.card, 0)
        if tracked and (tracked.start.box, tracked.start.face) != (item.box, item.face):
            found[item.key] = tracked
    return found


def reversed_events(events: Sequence[Event]) -> list[Event]:
    """Return the events that undo these."""
    return [
        event._replace(source=event.target, target=event.source, cards=event.cards[::-1])
        for event in reversed(events)
    ]


def _take(pile: list[_TrackedCard], card: Card, end: int) -> _TrackedCard | None:
    """Remove this card from the pile or, failing that, the back nearest one end."""
    for wanted in (card, BACK) if card != BACK else ():
        places = [place for place, tracked in enumerate(pile) if tracked.card == wanted]
        if places:
            return pile.pop(places[end])
    return pile.pop(end) if pile else None
