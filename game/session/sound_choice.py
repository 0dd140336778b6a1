"""Which sounds go with what happens on the felt, in every game.

The whole room hears a sound, so none may depend on a hidden card. The sound of cards is chosen
from the piles that they move between and from how many they are, which everyone sees.
"""

from collections.abc import Iterator, Sequence

from game.core import STOCK, Event
from game.core.state import kind_of
from game.games import layout_of
from game.scene.deal_phases import DealPhase
from game.scene.sounds import SoundName
from game.session.keyframes import Keyframe

PHASE_SOUNDS: dict[DealPhase, SoundName] = {
    "draw-for-deal": "card",
    "shuffle": "riffle",
    "cut": "slide",
}


def sounds_of(keyframe: Keyframe, skipped: Sequence[Event]) -> Iterator[SoundName]:
    """At the instant speed a keyframe has no events, and those that were skipped are heard."""
    if keyframe.phase:
        yield PHASE_SOUNDS[keyframe.phase]
    elif keyframe.is_deal:
        yield "deal"
    elif shifts := [event for event in keyframe.events or skipped if event.source]:
        yield "slide" if _is_slide(shifts) else "card"
    if keyframe.banner:
        yield "cheer" if keyframe.banner.is_good else "groan"
    elif sound := layout_of(keyframe.view.game).sound(keyframe.events):
        yield sound


def _is_slide(shifts: Sequence[Event]) -> bool:
    """Cards slide when they are drawn, taken or gathered. They snap when played or turned."""
    first = shifts[0]
    if kind_of(first.target) in ("hand", STOCK):
        return True
    if kind_of(first.source) == "hand":
        return False
    together = (
        event for event in shifts if event.source == first.source or event.target == first.target
    )
    return sum(len(event.cards) for event in together) > 1
