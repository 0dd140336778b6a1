"""Finding bare felt for a button that belongs to the page and not to the game."""

from game.scene.geometry import Box
from game.scene.scene import Scene

STEP = 26
# Items with these marks are printed on the felt, and may be covered.
PRINTED_MARKS = {"round", "lane", "place"}


def free_space(scene: Scene, width: float, before: Box | None = None) -> Box:
    """Find the bare place nearest the top of the hand. A button stays put while it can."""
    felt, height = scene.stage.felt, scene.stage.min_target
    floor = scene.hand_box.y - 14 if scene.hand_box else felt.bottom
    best = Box(felt.centre[0] - width / 2, floor - height, width, height)
    places = [
        best._replace(x=x, y=y)
        for x in (best.x, felt.right - width, felt.x)
        for y in (best.y + steps * STEP for steps in range(-6, 4))
        if felt.y <= y <= felt.bottom - height
    ] or [best]  # The page paints once before the felt has been measured.
    places.sort(key=lambda place: abs(complex(place.x - best.x, place.y - best.y)))
    if before in places:
        places.insert(0, before)
    # On a full table it is better to cover backs and notices than cards to be read or touched.
    taken = [
        (item.box.inset(-3, -3), 20 if item.picks else 4 if item.face else 1)
        for item in scene.items
        if item.box.w and PRINTED_MARKS.isdisjoint(item.marks) and "buried" not in item.marks
    ]
    bare = (place for place in places if not any(place.overlap(box) for box, _ in taken))
    if found := next(bare, before if before in places else None):
        return found
    return min(places, key=lambda place: sum(place.overlap(box) * harm for box, harm in taken))
