"""How far apart the cards of a column lie. A long column is squeezed where that hides least."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Literal

from game.scene import CARD_RATIO, Box, Stage
from game.scene.geometry import TINY_CARD_WIDTH

# Each card but the top one has a role. A "buried" card cannot move yet. One "inside" a run lies
# between two others of that run, so its rank can be told from theirs.
Role = Literal["face-down", "buried", "inside-buried", "movable", "inside-movable"]
Roles = tuple[Role, ...]

SLIVER, EDGE = 4, 2  # In pixels.
# These shares of a card's height show its whole index, on an ordinary and on a large-print face.
INDEX, LARGE_INDEX = 0.26, 0.33
LEGIBLE, TAPPABLE = 0.29, 0.2  # These show most of any index, and enough for a finger.
LAST_READABLE_SQUEEZE = 4
MIN_CARD_WIDTH = 30  # Cards shrink as far as this to keep a long column readable.
SHRINK = 0.88


def card_boxes(stage: Stage, lanes: Sequence[Box], roles: Sequence[Roles]) -> list[list[Box]]:
    """Return the box of each card in each column. An empty column has one, for its outline.

    The cards are as wide as their lanes, unless some column would then hide a rank that matters.
    """
    width, height = lanes[0].w, lanes[0].h
    look = stage.is_large, stage.min_target
    while width > MIN_CARD_WIDTH and not all(_fits(own, width, height, *look) for own in roles):
        width = max(width * SHRINK, MIN_CARD_WIDTH)
    return [
        [
            Box(lane.x + (lane.w - width) / 2, lane.y + offset, width, width * CARD_RATIO)
            for offset in accumulate(_steps(own, width, height, *look), initial=0.0)
        ]
        for lane, own in zip(lanes, roles, strict=True)
    ]


def _squeezes(width: float, is_large: bool, target: float) -> dict[Role, tuple[float, ...]]:
    """Return how much shows of a card in each role, as its column is squeezed harder and harder."""
    height = width * CARD_RATIO
    index = height * (LARGE_INDEX if is_large or width < TINY_CARD_WIDTH else INDEX)
    roomy = max(index * 1.2, min(target, height * 0.75))
    legible, tappable = min(index, height * LEGIBLE), height * TAPPABLE
    return {
        "face-down": (height * 0.15, SLIVER, SLIVER, SLIVER, SLIVER, EDGE, EDGE, 0),
        "inside-buried": (roomy, roomy, index, SLIVER, SLIVER, EDGE, EDGE, 0),
        "buried": (roomy, roomy, index, index, index, legible, EDGE, 0),
        "inside-movable": (roomy, roomy, roomy, roomy, legible, tappable, tappable, 0),
        "movable": (roomy, roomy, roomy, roomy, index, legible, legible, 0),
    }


# A move changes two columns at most, so the others are not worked out again.
@lru_cache(maxsize=64)
def _fits(roles: Roles, width: float, height: float, is_large: bool, target: float) -> bool:
    """Return whether a column fits a height with every rank in sight that matters."""
    squeezes = _squeezes(width, is_large, target)
    needed = sum(squeezes[role][LAST_READABLE_SQUEEZE] for role in roles)
    return needed + width * CARD_RATIO <= height


@lru_cache(maxsize=64)
def _steps(
    roles: Roles, width: float, height: float, is_large: bool, target: float
) -> tuple[float, ...]:
    """Return the offset from each card to the next, squeezed no harder than the height demands."""
    squeezes = _squeezes(width, is_large, target)
    room = height - width * CARD_RATIO
    for loose, tight in pairwise(zip(*(squeezes[role] for role in roles), strict=True)):
        if sum(loose) <= room:
            return loose
        if sum(tight) <= room:
            share = (room - sum(tight)) / (sum(loose) - sum(tight))
            return tuple(low + share * (high - low) for high, low in zip(loose, tight, strict=True))
    return (0,) * len(roles)
