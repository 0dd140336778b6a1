"""A move is already made and saved when it is shown. Moments are only the showing of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core import Event, View, hand
from game.core.view import with_hands_open
from game.family.saved_game import SavedGame
from game.games import layout_of
from game.scene import Scene, Stage, deal_phases
from game.scene.animation import FLIGHT_SECONDS
from game.scene.bubbles_and_banners import Banner, show_banner, show_speech_bubbles
from game.scene.deal_phases import DealPhase

PHASE_SECONDS = {"draw-for-deal": 1.7, "shuffle": 0.8, "cut": 0.8}  # seconds at normal speed
PAUSE_SECONDS = 0.75  # at a table that is about to change by itself: a full trick, a question asked
DEALING_SECONDS = 0.9
RECENT_EVENTS = 40  # events


class Keyframe(NamedTuple):
    view: View[Any]
    events: tuple[Event, ...] = ()
    seconds: float = 0
    phase: DealPhase | None = None
    banner: Banner | None = None

    @property
    def is_deal(self) -> bool:
        return sum(event.kind == "dealt" for event in self.events) > 4

    def scene(self, stage: Stage) -> Scene:
        scene = Scene(stage._replace(shows_turn=False) if self.view.is_hand_over else stage)
        if stage.width and self.phase:  # with no width, the felt is yet to be measured
            deal_phases.arrange(self.phase, self.view, self.events, scene)
        elif stage.width:
            layout = layout_of(self.view.game)
            layout.arrange(self.view, scene)
            show_speech_bubbles(self.view, scene, layout.speech_bubble)
            if self.banner:
                show_banner(scene, self.banner, layout.colour, is_ending=self.view.is_hand_over)
        return scene


def keyframes_of(game: SavedGame, seat: int | None, number: int) -> tuple[Keyframe, ...]:
    """A step, as a seat sees it happen."""
    moments = []
    beats = game.record.substep_views(seat, number)
    for place, (view, events) in enumerate(beats, 1):
        if game.is_open:
            view = with_hands_open(view, game.record.steps[number].substeps[place - 1].state)
        if rites := deal_phases.phases_before_deal(view, events):
            moments += [Keyframe(view, events, PHASE_SECONDS[rite], rite) for rite in rites]
            continue
        moment = Keyframe(view, events, FLIGHT_SECONDS)
        if moment.is_deal:
            moment = moment._replace(seconds=FLIGHT_SECONDS + DEALING_SECONDS)
        elif splash := layout_of(view.game).banner(view, events):
            moment = moment._replace(seconds=FLIGHT_SECONDS + splash.seconds, banner=splash)
        elif place < len(beats):
            moment = moment._replace(
                seconds=FLIGHT_SECONDS + PAUSE_SECONDS if view.players > 1 else FLIGHT_SECONDS / 3
            )
        moments.append(moment)
    if moments[-1].banner:  # the last moment stays on the felt
        moments.append(Keyframe(moments[-1].view))
    return tuple(moments)


def moved_cards(events: Sequence[Event]) -> set[str]:
    return {card for it in events if it.source and it.kind != "dealt" for card in it.cards}


def new_in_hand(view: View[Any]) -> set[str]:
    """The cards that last came to the viewer, until the viewer next parts with one."""
    own = hand(view.seat or 0)
    for event in reversed(view.history[-RECENT_EVENTS:] if view.hand else ()):
        if event.kind == "dealt" or (event.source == own and event.seat == view.seat):
            break
        if event.target == own:
            return set(event.cards)
    return set()
