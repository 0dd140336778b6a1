"""A move is already made and saved when it is shown. Moments are only the showing of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core import Event, View, hand
from game.core.view import with_hands_open
from game.family.saved import SavedGame
from game.games import layout_of
from game.scene import Scene, Stage, ceremony
from game.scene.ceremony import Rite
from game.scene.motion import FLIGHT
from game.scene.news import Splash, show_remarks, show_splash

RITES = {"draw": 1.7, "shuffle": 0.8, "cut": 0.8}  # seconds at normal speed
LOOK = 0.75  # at a table that is about to change by itself: a full trick, a question asked
DEALING = 0.9
RECENT = 40  # events


class Moment(NamedTuple):
    view: View[Any]
    events: tuple[Event, ...] = ()
    seconds: float = 0
    rite: Rite | None = None
    splash: Splash | None = None

    @property
    def is_deal(self) -> bool:
        return sum(event.kind == "dealt" for event in self.events) > 4

    def scene(self, stage: Stage) -> Scene:
        scene = Scene(stage._replace(shows_turn=False) if self.view.is_hand_over else stage)
        if stage.width and self.rite:  # with no width, the felt is yet to be measured
            ceremony.arrange(self.rite, self.view, self.events, scene)
        elif stage.width:
            layout = layout_of(self.view.game)
            layout.arrange(self.view, scene)
            show_remarks(self.view, scene, layout.remark)
            if self.splash:
                show_splash(scene, self.splash, layout.colour, is_ending=self.view.is_hand_over)
        return scene


def moments_of(game: SavedGame, seat: int | None, number: int) -> tuple[Moment, ...]:
    """A step, as a seat sees it happen."""
    moments = []
    beats = game.record.beats(seat, number)
    for place, (view, events) in enumerate(beats, 1):
        if game.is_open:
            view = with_hands_open(view, game.record.steps[number].beats[place - 1].state)
        if rites := ceremony.rites(view, events):
            moments += [Moment(view, events, RITES[rite], rite) for rite in rites]
            continue
        moment = Moment(view, events, FLIGHT)
        if moment.is_deal:
            moment = moment._replace(seconds=FLIGHT + DEALING)
        elif splash := layout_of(view.game).splash(view, events):
            moment = moment._replace(seconds=FLIGHT + splash.seconds, splash=splash)
        elif place < len(beats):
            moment = moment._replace(seconds=FLIGHT + LOOK if view.players > 1 else FLIGHT / 3)
        moments.append(moment)
    if moments[-1].splash:  # the last moment stays on the felt
        moments.append(Moment(moments[-1].view))
    return tuple(moments)


def moved_cards(events: Sequence[Event]) -> set[str]:
    return {card for it in events if it.source and it.kind != "dealt" for card in it.cards}


def new_in_hand(view: View[Any]) -> set[str]:
    """The cards that last came to the viewer, until the viewer next parts with one."""
    own = hand(view.seat or 0)
    for event in reversed(view.history[-RECENT:] if view.hand else ()):
        if event.kind == "dealt" or (event.source == own and event.seat == view.seat):
            break
        if event.target == own:
            return set(event.cards)
    return set()
