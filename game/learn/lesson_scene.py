"""A step of a lesson as a scene, and the moves of cards from one scene to the next."""

from collections.abc import Mapping

from game.core import Event
from game.core.cards import Card, Cards
from game.learn.lesson_script import LessonProgress, LessonStep
from game.learn.tricks.trick_parts import FOR_COMPUTER
from game.scene import Avatar, Box, Scene, SceneItem, Stage
from game.scene.geometry import line_width
from game.words import Message, commas, msg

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
        row, box = box.cut_top(max(46 if stage.is_short else 58, stage.min_text * 3.6), stage.gap)
        _show_spectator(scene, progress, name, row.centred(640, row.h))
    step.picture(scene, box)
    scene.items = [_marked(item, step.marks) for item in _with_finger(scene.items, step)]
    return scene


def _show_spectator(scene: Scene, progress: LessonProgress, name: Message, row: Box) -> None:
    """Where a name would leave too little room for the reply, the face stands alone."""
    is_computer = FOR_COMPUTER in progress.picks
    avatar = Avatar("robot", "river", True) if is_computer else Avatar("smile", "mint")
    width = max(row.h * 2, row.h + 16 + line_width(name.render(), max(14, scene.stage.min_text)))
    if width <= row.w * 0.42:
        plate, bubble = row.cut_left(max(width, min(190, row.w * 0.38)), 12)
        scene.add("spectator", "plate", plate, text=name, icons=(avatar,))
    else:
        face, bubble = row.cut_left(46, 12)
        scene.add("spectator", "art", face.centred(46, 46), icons=(avatar,))
    if reply := progress.step.reply:
        label = msg("{name}: {words}", name=name, words=reply)
        scene.note("reply", bubble, reply, "reply", label=label)


def _with_finger(items: list[SceneItem], step: LessonStep) -> list[SceneItem]:
    """The finger points only at the one way on, since among choices it would mislead."""
    if len({*step.buttons, *(pick for item in items for pick in item.picks)}) > 1:
        return items
    return [item._replace(marks=("pointed-at",)) if "may" in item.marks else item for item in items]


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
