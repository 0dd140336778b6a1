"""A step of a lesson as a scene, and the moves of cards from one scene to the next."""

from collections.abc import Mapping

from game.core import Event
from game.core.cards import Card, Cards
from game.learn.lesson_script import LessonProgress
from game.learn.tricks.trick_parts import FOR_COMPUTER
from game.scene import Avatar, Scene, SceneItem, Stage
from game.words import commas, msg

SPOKEN = {
    "key": msg("the key"),
    "chosen": msg("the chosen card"),
    "lit": msg("this one"),
    "maybe": msg("could be the one"),
    "ruled-out": msg("ruled out"),
}


def scene_of(progress: LessonProgress, stage: Stage) -> Scene:
    scene, box, step = Scene(stage), stage.felt, progress.step
    if not stage.width or not step.picture:  # A felt has no width until it has been measured.
        return scene
    if name := progress.latest("spectator"):
        seat, box = box.cut_top(46 if stage.is_short else 58, stage.gap)
        seat = seat.centred(640, seat.h)
        plate, bubble = seat.cut_left(min(190, seat.w * 0.38), 12)
        avatar = (
            Avatar("robot", "river", True)
            if FOR_COMPUTER in progress.picks
            else Avatar("smile", "mint")
        )
        scene.add("spectator", "plate", plate, text=name, icons=(avatar,))
        if step.reply:
            label = msg("{name}: {words}", name=name, words=step.reply)
            scene.note("reply", bubble, step.reply, "reply", label=label)
    step.picture(scene, box)
    scene.items = [_marked(item, step.marks) for item in scene.items]
    return scene


def _marked(item: SceneItem, marks: Mapping[Card, str]) -> SceneItem:
    mark = marks.get(item.card or item.face)
    if mark and item.label:
        return item._replace(
            marks=(*item.marks, mark), label=commas(item.label, SPOKEN[mark]).render()
        )
    # Among fifty faces, a marked one stands out only if the rest are faded.
    return item._replace(marks=(*item.marks, "faded")) if marks and item.face else item


def move_events(before: Scene, after: Scene, one_by_one: Cards = ()) -> list[Event]:
    """A lesson knows every card, face down or not, so what changed piles needs no guessing."""
    was = {item.card: item.group for item in before.items if item.kind == "card"}
    now = {item.card: item.group for item in after.items if item.kind == "card"}
    return [
        Event("move", 0, (card,), was[card], now[card])
        for card in dict.fromkeys([*one_by_one, *now])
        if card in was and card in now and was[card] != now[card]
    ]
