"""A speech bubble shows what a seat has just done. A banner marks a game's big moment."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.core import Event, View
from game.scene.geometry import Box
from game.scene.icons import Icon, IconRow
from game.scene.plate_contents import is_upright
from game.scene.scene import Scene, SceneItem
from game.scene.sign_contents import row_width
from game.words import Message

RECENT_EVENTS = 40


class SpeechBubble(NamedTuple):
    icons: IconRow
    is_won: bool = False  # If so, it flies to the seat from the middle of the table.


class Banner(NamedTuple):
    words: Message
    icons: IconRow
    seat: int | None = None  # The seat that it happened to.
    is_good: bool = True  # Whether it is good for that seat.
    seconds: float = 1.3


# It is given the events of one seat's last turn.
BubbleMaker = Callable[[View[Any], Sequence[Event]], SpeechBubble | None]


def latest_event(events: Sequence[Event], *kinds: str) -> Event | None:
    return next((event for event in reversed(events) if event.kind in kinds), None)


def show_speech_bubbles(view: View[Any], scene: Scene, make_bubble: BubbleMaker) -> None:
    """Show the latest thing done since the seat in turn last moved, and anything won."""
    turns: dict[int, list[Event]] = {}  # By seat, the latest first.
    for event in reversed(view.history[-RECENT_EVENTS:]):
        if event.kind == "dealt" or (event.seat == view.mover and turns.keys() - {view.mover}):
            break
        turns.setdefault(event.seat, []).insert(0, event)
    is_latest = True
    for seat, events in turns.items():
        bubble = make_bubble(view, events)
        # Nobody needs telling what they have just chosen to do.
        if bubble and (bubble.is_won or (is_latest and seat != scene.stage.near_seat)):
            _bubble(scene, seat, bubble, is_latest=is_latest)
            is_latest = False


def show_banner(scene: Scene, banner: Banner, colour: str, *, is_ending: bool) -> None:
    """A banner at the end of a hand takes the middle. Any other keeps clear of the play."""
    stage, icons, room = scene.stage, banner.icons, scene.stage.felt
    if banner.seat is not None:
        scene.items = [item for item in scene.items if item.key != f"bubble.{banner.seat}"]
        _bubble(scene, banner.seat, SpeechBubble((Icon("glad" if banner.is_good else "glum"),)))
        icons = (stage.avatar(banner.seat), *icons)
    size = min(270, stage.height * 0.5, stage.width * 0.5)
    if is_ending:
        box = room.centred(min(room.w - 30, size * 1.9), size)
    elif scene.hand_box and scene.hand_box.h > 90:
        box = scene.hand_box.inset(2, 0)
    elif stage.width > stage.height:
        box = room.cut_bottom(max(100, room.h * 0.22))[0].centred(size * 1.7, size)
    else:
        box = room.cut_bottom(min(room.h * 0.27, 250))[0]
    scene.items = [
        item._replace(marks=("buried", "covered"))
        if item.kind == "card" and item.box.overlap(box) and not is_ending
        else item
        for item in scene.items
    ]
    marks = [f"tint-{colour}" if banner.is_good else "sorry"]
    if is_ending:
        marks.append("ending")
    scene.add(
        "banner",
        "banner",
        box,
        "",
        ("skip:",),
        banner.words,
        icons=icons,
        marks=tuple(marks),
        layer=450,
    )


def _is_in_sight(item: SceneItem) -> bool:
    is_thing = item.label or item.kind in ("card", "picture", "bubble")
    return bool(is_thing) and "buried" not in item.marks


def _bubble(scene: Scene, seat: int, bubble: SpeechBubble, *, is_latest: bool = True) -> None:
    """Put a bubble beside a seat's plate, where it hides nothing.

    Failing that, the latest bubble lies over backs or else on the plate, and any other is left out.
    """
    if not (plate := scene.find(f"seat.{seat}")):
        return
    felt, at, min_text = scene.stage.felt, plate.box, scene.stage.min_text
    h = min(72, at.h, max(34, min_text * 2.4, at.w * 0.38))
    w = max(h, row_width(bubble.icons, h - 10, min_text) + 16)
    across = at.centre[0] - w / 2 if is_upright(at) else at.x + max(0, at.h - w) / 2
    across = min(max(across, felt.x), felt.right - w)
    sides = [
        ("speaks-right", Box(at.right + 8, at.centre[1] - h / 2, w, h)),
        ("speaks-left", Box(at.x - w - 8, at.centre[1] - h / 2, w, h)),
        ("speaks-up", Box(across, at.y - h - 12, w, h)),
        ("speaks-down", Box(across, at.bottom + 6, w, h)),
    ]
    sides.sort(key=lambda side: side[0] not in plate.marks)
    beyond_the_hand = "speaks-down", Box(across, at.bottom + 62, w, h)
    in_sight = list(filter(_is_in_sight, scene.items))
    tries = [(side, in_sight) for side in (*sides, beyond_the_hand)]
    if is_latest:
        to_read = [item for item in in_sight if item.label or item.face or item.kind != "card"]
        tries += [(side, to_read) for side in sides]
    for (way, box), taken in tries:  # noqa: B007
        if box.overlap(felt) > w * h - 1 and not any(box.overlap(item.box) for item in taken):
            break
    else:
        if not is_latest:
            return
        h = max(28, min_text + 12)
        w = min(at.w * 0.7, row_width(bubble.icons, h - 8, min_text) + 12)
        w = max(w, row_width(bubble.icons, 14, min_text) + 12)
        if w > at.w and scene.stage.shows_hands:  # It would reach over the cards beside the plate.
            return
        # It covers the name, and not the face.
        if is_upright(at):
            box = Box(at.centre[0] - w / 2, at.y + at.h * 0.45, w, h)
        else:
            box = Box(at.right - w, at.y, w, h)
        way, box = "on-plate", box.kept_inside(felt)
    origin = (felt.centre[0] - box.x, felt.centre[1] - box.y) if bubble.is_won else None
    key, marks = f"bubble.{seat}", (way,)
    scene.items.append(
        SceneItem(key, "bubble", box, key, layer=75, marks=marks, icons=bubble.icons, origin=origin)
    )
