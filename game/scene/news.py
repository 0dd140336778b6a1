"""News where it happens: a remark at a seat, and a splash for one of a game's big moments."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.core import Event, View
from game.scene.geometry import Box
from game.scene.looks import Rebus, Sign, rebus_width
from game.scene.scene import Item, Scene
from game.words import Message

RECENT = 40  # events


class Remark(NamedTuple):
    rebus: Rebus
    is_won: bool = False  # so it flies to the seat from the middle of the table


class Splash(NamedTuple):
    words: Message
    rebus: Rebus
    seat: int | None = None  # whose moment it is
    is_good: bool = True  # for them
    seconds: float = 1.3


Remarking = Callable[[View[Any], Sequence[Event]], Remark | None]  # on one seat's last turn


def latest(events: Sequence[Event], *kinds: str) -> Event | None:
    return next((event for event in reversed(events) if event.kind in kinds), None)


def show_remarks(view: View[Any], scene: Scene, remarking: Remarking) -> None:
    """What each seat has done since the one in turn last had a go."""
    turns: dict[int, list[Event]] = {}  # the latest first
    for event in reversed(view.history[-RECENT:]):
        if event.kind == "dealt" or (event.seat == view.mover and turns.keys() - {view.mover}):
            break
        turns.setdefault(event.seat, []).insert(0, event)
    for seat, events in turns.items():
        remark = remarking(view, events)
        # Nobody needs telling what they have just chosen to do.
        if remark and (remark.is_won or seat != scene.stage.near):
            _bubble(scene, seat, remark)


def show_splash(scene: Scene, splash: Splash, colour: str) -> None:
    stage, rebus = scene.stage, splash.rebus
    if splash.seat is not None:
        scene.items = [it for it in scene.items if it.key != f"remark.{splash.seat}"]
        _bubble(scene, splash.seat, Remark((Sign("glad" if splash.is_good else "glum"),)))
        rebus = (stage.look(splash.seat), *rebus)
    size = min(270, stage.height * 0.5, stage.width * 0.5)
    box = stage.felt.centred(min(stage.felt.w - 30, size * 1.9), size)
    marks = (f"tint-{colour if splash.is_good else 'heather'}",)
    scene.add(
        "splash", "splash", box, "", ("skip:",), splash.words, rebus=rebus, marks=marks, layer=450
    )


def _bubble(scene: Scene, seat: int, remark: Remark) -> None:
    if not (plate := scene.find(f"seat.{seat}")):
        return
    felt, at = scene.stage.felt, plate.box
    h = min(72, at.h, max(34, at.w * 0.38))
    w = max(h, (h - 10) * rebus_width(remark.rebus) + 16)
    way = next(mark for mark in plate.marks if mark.startswith("speaks-"))
    across = at.x + max(0, at.h - w) / 2 if at.w > at.h * 1.9 else at.centre[0] - w / 2
    x, y = {
        "speaks-down": (across, at.bottom + 6),
        "speaks-up": (across, at.y - h - 12),
        "speaks-left": (at.x - w - 8, at.centre[1] - h / 2),
        "speaks-right": (at.right + 8, at.centre[1] - h / 2),
    }[way]
    box = Box(min(max(x, felt.x), felt.right - w), min(max(y, felt.y), felt.bottom - h), w, h)
    origin = (felt.centre[0] - x, felt.centre[1] - y) if remark.is_won else None
    key, marks = f"remark.{seat}", (way,)
    scene.items.append(
        Item(key, "remark", box, key, layer=75, marks=marks, rebus=remark.rebus, origin=origin)
    )
