"""Telling a double tap from two taps. Its second half does nothing, whatever it lands on."""

from collections.abc import Iterable
from typing import NamedTuple

DOUBLE_TAP_SECONDS = 0.35  # Nobody reads a changed screen and answers it sooner than this.
SHAKY_DOUBLE_TAP_SECONDS = 0.8  # A hand with a tremor may strike a button again this late.
DOUBLE_TAP_PIXELS = 24  # This is less than the width of a card that shows in a fan.
# A run of taps, as when flipping cards, has gaps no longer than this and stays this close.
RUN_SECONDS, RUN_PIXELS = 1.5, 70


class TouchPoint(NamedTuple):
    at: float
    x: float
    y: float
    # What a tap here does, if it may be done again and again, as a draw or an undo may.
    repeats: str = ""

    def distance_to(self, other: "TouchPoint") -> float:
        return abs(complex(self.x - other.x, self.y - other.y))


def judge_tap(
    last: TouchPoint | None, touch: TouchPoint, seconds: float = DOUBLE_TAP_SECONDS
) -> tuple[TouchPoint, bool]:
    """Return the touch to judge the next one by, and whether this one counts.

    An ignored touch still extends the gesture, so quick taps through the stock stop short of the
    redeal however long they go on.
    """
    if last is None or touch.at - last.at > seconds or touch.distance_to(last) > DOUBLE_TAP_PIXELS:
        return touch, True
    return touch._replace(repeats=last.repeats), touch.repeats == last.repeats != ""


def continues_a_run(recent: Iterable[TouchPoint], touch: TouchPoint) -> bool:
    """Whether someone is still tapping where they were, and has not yet seen what came up."""
    return any(
        touch.at - earlier.at < RUN_SECONDS and touch.distance_to(earlier) < RUN_PIXELS
        for earlier in recent
    )
