"""A beat as a scene, and the flights from one scene to the next."""

from game.core.cards import Cards
from game.core.state import Event
from game.learn.audience import COMPUTER
from game.learn.script import Beat
from game.scene.geometry import Box
from game.scene.scene import Item, Scene, Stage

SPOKEN = {
    "key": "the key",
    "chosen": "the chosen card",
    "lit": "this one",
    "maybe": "could be the one",
    "ruled-out": "ruled out",
}


def stage_beat(beat: Beat, stage: Stage) -> Scene:
    scene, box = Scene(stage), stage.felt
    if not stage.width:  # the felt has yet to be measured
        return scene
    if beat.spectator:
        seat, box = box.cut_top(46 if stage.is_short else 58, stage.gap)
        _seat_spectator(scene, beat, seat.centred(640, seat.h))
    beat.picture(scene, box)
    scene.items = [_marked(item, beat) for item in scene.items]
    return scene


def _seat_spectator(scene: Scene, beat: Beat, box: Box) -> None:
    plate, bubble = box.cut_left(min(140, box.w * 0.28), 12)
    name, marks = beat.spectator, ("computer",) * (beat.spectator == COMPUTER)
    scene.items.append(Item("spectator", "plate", plate, "spectator", text=name, marks=marks))
    if beat.reply:
        scene.note("reply", bubble, beat.reply, "reply", label=f"{name}: {beat.reply}")


def _marked(item: Item, beat: Beat) -> Item:
    mark = beat.marks.get(item.card or item.face)
    if mark and item.label:
        return item._replace(marks=(*item.marks, mark), label=f"{item.label}, {SPOKEN[mark]}")
    # Among fifty faces, a marked one stands out only if the rest step back.
    return item._replace(marks=(*item.marks, "faded")) if beat.marks and item.face else item


def shifts(before: Scene, after: Scene, one_by_one: Cards = ()) -> list[Event]:
    """A lesson knows every card, face down or not, so what changed piles needs no guessing."""
    was = {item.card: item.group for item in before.items if item.kind == "card"}
    now = {item.card: item.group for item in after.items if item.kind == "card"}
    return [
        Event("move", 0, (card,), was[card], now[card])
        for card in dict.fromkeys([*one_by_one, *now])
        if card in was and card in now and was[card] != now[card]
    ]
