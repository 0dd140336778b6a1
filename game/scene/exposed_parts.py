"""The part of each card that no other covers.

VoiceOver activates an element by a touch at its centre. In a fan the centre of a card lies under
the next one, so the element that has a card's label must cover only the part that shows.
"""

from cmath import rect
from collections.abc import Sequence
from math import radians

from game.scene.geometry import Box
from game.scene.scene import SceneItem

CARD_KINDS = ("card", "picture")
# Touches pass through these kinds.
UNTOUCHABLE_KINDS = ("tag", "sign", "art", "share", "bubble", "lamp")


def exposed_parts(items: Sequence[SceneItem]) -> dict[str, Box]:
    """Return, by key, the uncovered part of each labelled card that is partly covered.

    It is measured from the card's own corner.
    """
    touchable = (item for item in items if item.kind not in UNTOUCHABLE_KINDS)
    solid = [item for item in touchable if item.label or "buried" not in item.marks]
    solid.sort(key=lambda item: item.layer)
    bounds = [_bounds(item) for item in solid]
    parts = {}
    for place, card in enumerate(solid):
        if not (card.label and card.kind in CARD_KINDS):
            continue
        left, top, right, bottom = bounds[place]
        part = whole = Box(0, 0, card.box.w, card.box.h)
        for other, edges in zip(solid[place + 1 :], bounds[place + 1 :], strict=True):
            if edges[0] < right and edges[2] > left and edges[1] < bottom and edges[3] > top:
                part = _largest_part_outside(part, _as_seen_from(card, other))
        if part != whole:
            parts[card.key] = part
    return parts


def _half_size(box: Box, angle: float) -> tuple[float, float]:
    """Return half the size of the upright box that holds this one when it is turned."""
    turn = rect(0.5, radians(angle))
    along, across = abs(turn.real), abs(turn.imag)
    return box.w * along + box.h * across, box.w * across + box.h * along


def _bounds(item: SceneItem) -> tuple[float, float, float, float]:
    (x, y), (half_width, half_height) = item.box.centre, _half_size(item.box, item.angle)
    return x - half_width, y - half_height, x + half_width, y + half_height


def _as_seen_from(card: SceneItem, other: SceneItem) -> Box:
    """Return a box that holds the other item, measured along the card's own edges."""
    offset = complex(*other.box.centre) - complex(*card.box.centre)
    centre = offset * rect(1, -radians(card.angle)) + complex(card.box.w, card.box.h) / 2
    half_width, half_height = _half_size(other.box, other.angle - card.angle)
    return Box(centre.real - half_width, centre.imag - half_height, 2 * half_width, 2 * half_height)


def _largest_part_outside(part: Box, cover: Box) -> Box:
    """A part that is covered all over stays as it is, since there is nothing better."""
    if part.overlap(cover) == 0:
        return part
    sides = (
        part._replace(w=cover.x - part.x),
        part._replace(h=cover.y - part.y),
        part._replace(x=cover.right, w=part.right - cover.right),
        part._replace(y=cover.bottom, h=part.bottom - cover.bottom),
    )
    showing = [side for side in sides if side.w > 1 and side.h > 1]
    return max(showing, key=lambda side: side.w * side.h, default=part)
