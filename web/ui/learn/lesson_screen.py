"""A trick or a basic lesson, played on the felt with someone talking beside it."""

from collections.abc import Iterator

from game.learn.lesson_script import Lesson, LessonPart
from game.match import fresh_seed
from game.scene import SceneItem, Stage
from game.session import lesson_session
from game.session.effects import DealAgain, Effect, OpenLesson, PageRequest
from game.session.lesson_session import LessonCommand, LessonIntent, LessonSession, PressButton
from game.session.needs_at_table import stage_for_needs
from game.words import Message, msg
from web.ui import App, Node, h
from web.ui.components.patter import patter
from web.ui.learn.prompt_card_page import steps
from web.ui.session_screen import SessionScreen
from web.ui.widgets import button, icon, row

PART_ICONS = {"": "sparkles", "secret": "key", "perform": "wand"}


def address(lesson: Lesson, part: LessonPart) -> str:
    return f"#/learn/{lesson.id}/{part.id}".rstrip("/")


class LessonScreen(SessionScreen[LessonSession, LessonIntent]):
    def __init__(self, app: App, lesson: Lesson, part: LessonPart) -> None:
        stage = stage_for_needs(Stage(0, 0), app.store.people.needs(app.store.people.holder))
        super().__init__(app, *lesson_session.begin(lesson, part, fresh_seed(), app.speed, stage))
        self.title = lesson.name

    def step(self, intent: LessonIntent) -> tuple[LessonSession, list[Effect[LessonIntent]]]:
        return lesson_session.step(self.session, intent)

    def send(self, intent: LessonIntent) -> None:
        before = self.session
        super().send(intent)
        session = self.session
        if session.part is not before.part:
            self.app.host.set_route(address(session.lesson, session.part), replace=True)
        if session.progress is not before.progress and intent is not LessonCommand.STEP_BACK:
            self._move_focus(has_same_buttons=before.buttons == session.buttons != {})

    def spoken(self, before: LessonSession | None) -> Message | None:
        return lesson_session.spoken(before, self.session)

    def repeat_key(self, item: SceneItem) -> str:
        return self.session.repeat_key("".join(item.picks[:1]))

    def navigate(self, effect: DealAgain | OpenLesson | PageRequest) -> None:
        if isinstance(effect, OpenLesson):
            self.app.go(f"#/learn/{effect.lesson_id}".rstrip("/"))
        else:
            self._show_card()

    def _show_card(self) -> None:
        self.app.show_notice(msg("With a real pack"), steps(self.session.lesson))

    def _move_focus(self, *, has_same_buttons: bool) -> None:
        """Take the keyboard to where the next pick is, unless it is somewhere useful already."""
        focused = self.app.host.focused()
        stops = [
            f'[data-key="{item.key}"]'
            for item in self.felt.scene.items
            if item.picks and item.label
        ]
        if focused.replace("\\", "") in stops:
            return
        if not self.session.buttons and stops:
            self.app.focus(stops[0])
        elif not (has_same_buttons and focused.startswith('[data-do="choice')):
            self.app.focus('[data-do="choice:0"]')

    def render(self) -> Node:
        lesson = self.session.lesson
        is_trick = len(lesson.parts) > 1
        parts = h(
            "div.parts",
            map(self._tab, lesson.parts if is_trick else ()),
            role="group",
            aria_label=msg("Parts of the trick"),
        )
        heading = h(
            "header",
            h("a.quiet", icon("back"), href="#/learn", aria_label=msg("Back to Learn")),
            h("h1", self.title, tabindex=-1),
            button(
                "card", "", self._show_card, "quiet", icon_name="rules", label=msg("Prompt card")
            ),
            parts if is_trick else None,
        )
        words = patter(self.session.progress.latest("words").render())
        coach = h("div.coach", heading, words, row(self._buttons()))
        return h(f"div.lesson.learning.{'trick' if is_trick else ''}", coach, self.felt.render({}))

    def _tab(self, part: LessonPart) -> Node:
        pick = f"part:{part.id}"
        do, is_open = self.action(PressButton(pick)), part is self.session.part
        return button(pick, part.name or "", do, icon_name=PART_ICONS[part.id], pressed=is_open)

    def _buttons(self) -> Iterator[Node]:
        session, progress = self.session, self.session.progress
        if progress.step.seconds:  # The keyboard needs somewhere to rest.
            yield button("choice:0", msg("Watch…"), lambda: None, "quiet", enabled=False)
        if session.part.id == "secret":
            back, label, is_on = (
                self.action(LessonCommand.STEP_BACK),
                msg("Step back"),
                progress.can_go_back,
            )
            yield button(
                "back", "", back, icon_name="back", label=label, enabled=is_on, repeats="back"
            )
        for place, (pick, text) in enumerate(session.buttons.items()):
            # Where there is something to decide, no button may look like the right answer.
            style = (
                "primary" if place == 0 and (progress.is_over or len(session.buttons) == 1) else ""
            )
            do = self.action(PressButton(pick))
            yield button(f"choice:{place}", text, do, style, repeats=session.repeat_key(pick))
