"""News where it happens: a remark at a seat, and a splash for one of a game's big moments."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.core import Event, View
from game.scene.geometry import Box
from game.scene.looks import Rebus, Sign, rebus_width
from game.scene.scene import Item, Scene, is_upright
from game.words import Message

RECENT = 40  # events


class Remark(NamedTuple):
    rebus: Rebus
    is_won: bool = False  # if so, it flies to the seat from the middle of the table


class Splash(NamedTuple):
    words: Message
    rebus: Rebus
    seat: int | None = None  # whose moment it is
    is_good: bool = True  # for that seat
    seconds: float = 1.3


Remarking = Callable[[View[Any], Sequence[Event]], Remark | None]  # on one seat's last turn


def latest(events: Sequence[Event], *kinds: str) -> Event | None:
    return next((event for event in reversed(events) if event.kind in kinds), None)


def show_remarks(view: View[Any], scene: Scene, remarking: Remarking) -> None:
    """The latest news since the seat in turn last had a go, and anything won in that time."""
    turns: dict[int, list[Event]] = {}  # the latest first
    for event in reversed(view.history[-RECENT:]):
        if event.kind == "dealt" or (event.seat == view.mover and turns.keys() - {view.mover}):
            break
        turns.setdefault(event.seat, []).insert(0, event)
    is_latest = True
    for seat, events in turns.items():
        remark = remarking(view, events)
        # Nobody needs telling what they have just chosen to do.
        if remark and (remark.is_won or (is_latest and seat != scene.stage.near)):
            _bubble(scene, seat, remark, is_latest=is_latest)
            is_latest = False


def show_splash(scene: Scene, splash: Splash, colour: str, *, is_ending: bool) -> None:
    """An ending takes the middle. Any other moment keeps clear of the cards that made it."""
    stage, rebus, room = scene.stage, splash.rebus, scene.stage.felt
    if splash.seat is not None:
        scene.items = [it for it in scene.items if it.key != f"remark.{splash.seat}"]
        _bubble(scene, splash.seat, Remark((Sign("glad" if splash.is_good else "glum"),)))
        rebus = (stage.look(splash.seat), *rebus)
    size = min(270, stage.height * 0.5, stage.width * 0.5)
    if is_ending:
        box = room.centred(min(room.w - 30, size * 1.9), size)
    elif scene.hand and scene.hand.h > 90:
        box = scene.hand.inset(2, 0)
    elif stage.width > stage.height:
        box = room.cut_bottom(max(100, room.h * 0.22))[0].centred(size * 1.7, size)
    else:
        box = room.cut_bottom(min(room.h * 0.27, 250))[0]
    scene.items = [
        it._replace(marks=("buried", "covered"))
        if it.kind == "card" and it.box.overlap(box) and not is_ending
        else it
        for it in scene.items
    ]
    marks = (f"tint-{colour}" if splash.is_good else "sorry", *["ending"] * is_ending)
    scene.add(
        "splash", "splash", box, "", ("skip:",), splash.words, rebus=rebus, marks=marks, layer=450
    )


def _is_in_sight(item: Item) -> bool:
    is_thing = item.label or item.kind in ("card", "picture", "remark")
    return bool(is_thing) and "buried" not in item.marks


def _bubble(scene: Scene, seat: int, remark: Remark, *, is_latest: bool = True) -> None:
    """Beside the plate, where it hides nothing. Only the latest may lie on the plate instead."""
    if not (plate := scene.find(f"seat.{seat}")):
        return
    felt, at, length = scene.stage.felt, plate.box, rebus_width(remark.rebus)
    h = min(72, at.h, max(34, at.w * 0.38))
    w = max(h, (h - 10) * length + 16)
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
    taken = [it.box for it in scene.items if _is_in_sight(it)]
    for way, box in (*sides, beyond_the_hand):  # noqa: B007
        if box.overlap(felt) > w * h - 1 and not any(map(box.overlap, taken)):
            break
    else:
        if not is_latest:
            return
        w = min(at.w * 0.7, 20 * length + 12)
        top = at.y + at.h * 0.5 if is_upright(at) else at.y  # over the name, and not the face
        way, box = (
            "on-plate",
            Box(at.centre[0] - w / 2 if is_upright(at) else at.right - w, top, w, 28),
        )
    origin = (felt.centre[0] - box.x, felt.centre[1] - box.y) if remark.is_won else None
    key, marks = f"remark.{seat}", (way,)
    scene.items.append(
        Item(key, "remark", box, key, layer=75, marks=marks, rebus=remark.rebus, origin=origin)
    )
