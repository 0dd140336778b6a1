"""Frames: a scene, and how each card gets to its place in it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core import Event
from game.core.cards import BACK, Card
from game.scene.scene import Item, Scene, Stage

FLIGHT = 0.3  # seconds, at normal speed


class Motion(NamedTuple):
    start: Item
    wait: float  # seconds: cards that move one after another leave one after another
    seconds: float
    has_moved_pile: bool


class Frame(NamedTuple):
    scene: Scene
    motions: Mapping[str, Motion] = {}  # by the key of each card that has moved or turned over

    def then(
        self,
        scene: Scene,
        events: Sequence[Event],
        pace: float,
        spread: float = 0.25,
        touched: str = "",
    ) -> "Frame":
        """The next frame. Its cards leave one by one over `spread` seconds, at normal speed."""
        if not pace or scene.stage[:2] != self.scene.stage[:2]:
            return Frame(scene)
        gap = spread * pace / max(8, sum(bool(event.source) for event in events))
        motions = {
            key: Motion(
                token.start, (token.event or 0) * gap, FLIGHT * pace, token.event is not None
            )
            for key, token in _followed(self.scene, scene, events, touched).items()
        }
        return Frame(scene, motions)


BLANK = Frame(Scene(Stage(0, 0)))


class _Token(NamedTuple):
    card: Card
    start: Item
    event: int | None = None


def _followed(
    before: Scene, after: Scene, events: Sequence[Event], touched: str
) -> dict[str, _Token]:
    """Follow each card through the events, to find where it lay before."""
    piles: dict[str, list[_Token]] = defaultdict(list)
    for item in before.items:
        if item.kind == "card":
            piles[item.group].append(_Token(item.card, item))
    shifts = [event for event in events if event.source]
    # Events do not say which of several backs left. If one was tapped, let it be that one.
    for event in shifts[:1]:
        piles[event.source].sort(key=lambda it: it.card == BACK and it.start.key == touched)
    for number, event in enumerate(shifts):
        for card in event.cards:
            if token := _take(piles[event.source], card, -1):
                target = piles[event.target]
                target.insert(0 if event.under else len(target), _Token(card, token.start, number))

    cards = [item for item in after.items if item.kind == "card"]
    found = {}
    # Known cards claim their own tokens first; backs take what is left, in order.
    for item in sorted(cards, key=lambda item: item.card == BACK):
        token = _take(piles[item.group], item.card, 0)
        if token and (token.start.box, token.start.face) != (item.box, item.face):
            found[item.key] = token
    return found


def backwards(events: Sequence[Event]) -> list[Event]:
    """The events that an undo stands for."""
    return [
        event._replace(source=event.target, target=event.source, cards=event.cards[::-1])
        for event in reversed(events)
    ]


def _take(pile: list[_Token], card: Card, end: int) -> _Token | None:
    """The token of this card, or else the back nearest one end of the pile."""
    for wanted in (card, BACK) if card != BACK else ():
        places = [place for place, token in enumerate(pile) if token.card == wanted]
        if places:
            return pile.pop(places[end])
    return pile.pop(end) if pile else None
