"""A trick or a basic lesson under way: its cues bring their own pictures, so it has no match."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.learn.lesson_list import BASICS
from game.learn.lesson_scene import move_events, scene_of
from game.learn.lesson_script import Lesson, LessonPart, LessonProgress, Script
from game.scene import EMPTY_FRAME, Frame, SceneItem, Stage
from game.session.effects import STOP, Change, Effect, Intent, Request, Sound, Wake
from game.words import Message, msg, sentences

EACH_CARD = 0.09  # seconds between cards that fly one by one


class Learning(NamedTuple):
    lesson: Lesson
    part: LessonPart
    progress: LessonProgress
    seed: int
    speed: float
    stage: Stage = Stage(0, 0)
    frame: Frame = EMPTY_FRAME
    secret: Callable[[], Script] | None = None  # of the trick as it was last seen

    @property
    def choices(self) -> dict[str, Message]:
        """The buttons, by pick. After the last cue they lead on to another part or lesson."""
        lesson, progress = self.lesson, self.progress
        if not progress.is_over:
            return dict(progress.step.buttons)
        again = {f"part:{self.part.id}": msg("Once more")}
        later = lesson.parts[lesson.parts.index(self.part) + 1 :]
        if not self.part.id and later and not progress.step.secret:
            return again  # the trick did not come off, so there is no secret to show yet
        if later:
            return {f"part:{later[0].id}": later[0].name or lesson.name, **again}
        if lesson in BASICS[:-1]:
            return {f"go:{BASICS[BASICS.index(lesson) + 1].id}": msg("Next lesson"), **again}
        if lesson in BASICS:
            return {"go:": msg("All lessons"), **again}
        return {**again, "card:": msg("With a real pack")}

    def repeats(self, pick: str) -> str:
        """Quick taps count only while the same thing is being asked, as in dealing; see echo.py."""
        return f"{pick} {self.progress.latest('words')!r} {self.part.id}"


def begin(
    lesson: Lesson, part: LessonPart, seed: int, speed: float
) -> tuple[Learning, list[Effect]]:
    progress = LessonProgress.of(partial(part.start, seed))
    change = Change(Learning(lesson, part, progress, seed, speed))
    _enter(change, progress, None)
    return change.now, change.effects


def step(now: Learning, intent: Intent) -> tuple[Learning, list[Effect]]:
    change, progress = Change(now), now.progress
    said, is_asking = progress.latest("words"), not progress.step.seconds and not progress.is_over
    match intent.parts:
        case "tap", SceneItem(picks=(pick, *_)) if is_asking:
            _enter(change, progress.after(pick), said)
        case "choose", pick if is_asking and pick in now.choices:
            _enter(change, progress.after(pick), said)
        case "choose", pick if pick.startswith("part:"):
            [part] = (it for it in now.lesson.parts if pick == f"part:{it.id}")
            replay = now.secret if part.id == "secret" else None
            change.set(part=part, seed=now.seed + 1)
            _enter(change, LessonProgress.of(replay or partial(part.start, now.seed + 1)), None)
        case "choose", pick if pick in now.choices:
            change.emit(Request(*pick.split(":")))
        case ("waited",) if progress.step.seconds:
            _enter(change, progress.after(), said)
        case ("back",) if earlier := progress.back():
            _enter(change, earlier, None)
        case ("read",):
            change.announce(sentences(said, now.frame.scene.read_out()))
        case ("pause" | "hide",):
            change.emit(STOP)
        case ("resume" | "show",) if progress.step.seconds:
            change.emit(Wake(progress.step.seconds * now.speed, "waited"))
        case "resize", width, height:
            change.set(
                stage=Stage(width, height), frame=Frame(scene_of(progress, Stage(width, height)))
            )
    return change.now, change.effects


def _enter(change: Change[Learning], progress: LessonProgress, said: Message | None) -> None:
    now = change.now
    while progress.step.seconds and not now.speed:
        progress = progress.after()
    cue, scene = progress.step, scene_of(progress, now.stage)
    events = move_events(now.frame.scene, scene, cue.one_by_one)
    spread = min(1.5, EACH_CARD * max(8, len(events))) if cue.one_by_one else 0
    frame = now.frame.followed_by(scene, events, now.speed, spread)
    change.set(progress=progress, frame=frame, secret=cue.secret or now.secret)
    change.emit(Wake(cue.seconds * now.speed, "waited") if cue.seconds else STOP)
    if cue.sound:
        change.emit(Sound(cue.sound))
    # Words that stay up are not read again, unless they are all that there is to say.
    say, who = progress.latest("words"), progress.latest("spectator")
    is_repeat = say == said and (cue.seconds or cue.screen_reader_text)
    reply = cue.reply and msg("{who} says: {words}", who=who, words=cue.reply)
    if not is_repeat or reply or cue.screen_reader_text:
        change.announce(sentences(None if is_repeat else say, reply, cue.screen_reader_text))
