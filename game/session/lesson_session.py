"""A trick or a basic lesson under way. Its steps bring their own pictures, so it has no match."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import NamedTuple

from game.learn.lesson_list import BASICS
from game.learn.lesson_scene import move_events, scene_of
from game.learn.lesson_script import Lesson, LessonPart, LessonProgress, Script
from game.scene import EMPTY_FRAME, Frame, SceneItem, Stage
from game.session.effects import Announce, Effect, OpenLesson, PageRequest, PlaySound, StartTimer
from game.session.intents import FeltIntent, PageEvent, Resize, Tap
from game.words import Message, msg, sentences

SECONDS_PER_CARD = 0.09  # Cards that fly one by one leave this far apart.
NO_STAGE = Stage(0, 0)


@dataclass(frozen=True)
class PressButton:
    pick: str


class LessonCommand(Enum):
    STEP_BACK = "go back to the last step that asked for something"
    WAIT_IS_OVER = "a step that needs no answer has been shown for long enough"


LessonIntent = FeltIntent | PressButton | LessonCommand
Effects = list[Effect[LessonIntent]]


class LessonSession(NamedTuple):
    lesson: Lesson
    part: LessonPart
    progress: LessonProgress
    seed: int
    speed: float
    stage: Stage
    frame: Frame = EMPTY_FRAME
    secret: Callable[[], Script] | None = None  # It replays the trick as it was last seen.

    @property
    def buttons(self) -> dict[str, Message]:
        """The buttons, by pick. After the last step they lead on to another part or lesson."""
        lesson, progress = self.lesson, self.progress
        if not progress.is_over:
            return dict(progress.step.buttons)
        again = {f"part:{self.part.id}": msg("Once more")}
        later = lesson.parts[lesson.parts.index(self.part) + 1 :]
        if not self.part.id and later and not progress.step.secret:
            return again  # The trick did not come off, so there is no secret to show yet.
        if later:
            return {f"part:{later[0].id}": later[0].name or lesson.name, **again}
        if lesson in BASICS[:-1]:
            return {f"go:{BASICS[BASICS.index(lesson) + 1].id}": msg("Next lesson"), **again}
        if lesson in BASICS:
            return {"go:": msg("All lessons"), **again}
        return {**again, "card:": msg("With a real pack")}

    def repeat_key(self, pick: str) -> str:
        """Quick taps each count only while the same thing is being asked. See double_tap.py."""
        return f"{pick} {self.progress.latest('words')!r} {self.part.id}"


def begin(
    lesson: Lesson, part: LessonPart, seed: int, speed: float, stage: Stage = NO_STAGE
) -> tuple[LessonSession, Effects]:
    progress = LessonProgress.of(partial(part.start, seed))
    return _show(LessonSession(lesson, part, progress, seed, speed, stage), progress, None)


def step(session: LessonSession, intent: LessonIntent) -> tuple[LessonSession, Effects]:
    progress = session.progress
    said, seconds = progress.latest("words"), progress.step.seconds
    is_asking = not seconds and not progress.is_over
    match intent:
        case Tap(SceneItem(picks=(pick, *_))) if is_asking:
            return _show(session, progress.after(pick), said)
        case PressButton(pick) if is_asking and pick in session.buttons:
            return _show(session, progress.after(pick), said)
        case PressButton(pick) if pick.startswith("part:"):
            return _start_part(session, pick.removeprefix("part:"))
        case PressButton(pick) if pick.startswith("go:") and pick in session.buttons:
            return session, [OpenLesson(pick.removeprefix("go:"))]
        case PressButton(pick) if pick in session.buttons:
            return session, [PageRequest.SHOW_PROMPT_CARD]
        case LessonCommand.WAIT_IS_OVER if seconds:
            return _show(session, progress.after(), said)
        case LessonCommand.STEP_BACK if earlier := progress.back():
            return _show(session, earlier, None)
        case PageEvent.READ_TABLE:
            return session, [Announce(sentences(said, session.frame.scene.read_out()))]
        case PageEvent.PAUSE | PageEvent.HIDE:
            return session, [PageRequest.STOP_TIMER]
        case PageEvent.RESUME | PageEvent.SHOW if seconds:
            return session, [_wait(seconds * session.speed)]
        case Resize(width, height, text_scale):
            stage = session.stage._replace(width=width, height=height, text_scale=text_scale)
            return session._replace(stage=stage, frame=Frame(scene_of(progress, stage))), []
    return session, []


def spoken(before: LessonSession | None, session: LessonSession) -> Message | None:
    """Return what the voice says for the step from one session to the other."""
    progress = session.progress
    if before and before.progress is progress:
        return None
    is_said = before and before.progress.latest("words") == progress.latest("words")
    lines = None if is_said else progress.latest("words"), progress.step.reply
    return sentences(*lines) if any(lines) else None


def _wait(seconds: float) -> StartTimer[LessonIntent]:
    return StartTimer(seconds, LessonCommand.WAIT_IS_OVER, waits_for_voice=True)


def _start_part(session: LessonSession, part_id: str) -> tuple[LessonSession, Effects]:
    [part] = (part for part in session.lesson.parts if part.id == part_id)
    replay, seed = session.secret if part_id == "secret" else None, session.seed + 1
    progress = LessonProgress.of(replay or partial(part.start, seed))
    return _show(session._replace(part=part, seed=seed), progress, None)


def _show(
    session: LessonSession, progress: LessonProgress, said: Message | None
) -> tuple[LessonSession, Effects]:
    while progress.step.seconds and not session.speed:
        progress = progress.after()
    shown, scene = progress.step, scene_of(progress, session.stage)
    events = move_events(session.frame.scene, scene, shown.one_by_one)
    spread = min(1.5, SECONDS_PER_CARD * max(8, len(events))) if shown.one_by_one else 0
    frame = session.frame.followed_by(scene, events, session.speed, spread)
    effects: Effects = [
        _wait(shown.seconds * session.speed) if shown.seconds else PageRequest.STOP_TIMER
    ]
    if shown.sound:
        effects.append(PlaySound(shown.sound))
    # Words that stay up are not read again, unless they are all that there is to say.
    words, spectator = progress.latest("words"), progress.latest("spectator")
    is_repeat = words == said and (shown.seconds or shown.screen_reader_text)
    reply = shown.reply and msg("{who} says: {words}", who=spectator, words=shown.reply)
    if not is_repeat or reply or shown.screen_reader_text:
        effects.append(
            Announce(sentences(None if is_repeat else words, reply, shown.screen_reader_text))
        )
    return session._replace(
        progress=progress, frame=frame, secret=shown.secret or session.secret
    ), effects
