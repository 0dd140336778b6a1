"""One gesture is one move: the second half of a double tap does nothing, whatever it lands on."""

from typing import NamedTuple

QUICK = 0.35  # seconds; nobody reads a changed screen and answers it sooner
NEAR = 24  # pixels; less than the width of a card that shows in a fan


class Touch(NamedTuple):
    at: float
    x: float
    y: float
    # What a tap here does, if that may be done again and again: a draw from the stock, an undo.
    repeats: str = ""

    def distance_to(self, other: "Touch") -> float:
        return abs(complex(self.x - other.x, self.y - other.y))


def hear(last: Touch | None, touch: Touch) -> tuple[Touch, bool]:
    """The touch to judge the next one by, and whether this one counts.

    An ignored touch still extends the gesture, so quick taps through the stock stop short of the
    redeal however long they go on.
    """
    if last is None or touch.at - last.at > QUICK or touch.distance_to(last) > NEAR:
        return touch, True
    return touch._replace(repeats=last.repeats), touch.repeats == last.repeats != ""
