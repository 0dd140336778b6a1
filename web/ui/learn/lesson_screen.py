"""A trick or a basic lesson, played on the felt with someone talking beside it."""

from collections.abc import Iterator

from game.learn.lesson_script import Lesson, LessonPart
from game.match import fresh_seed
from game.scene import SceneItem
from game.session import lesson_session as session
from game.session.effects import Request
from game.words import Message, msg, sentences
from web.ui import App, Node, h
from web.ui.learn.prompt_card_page import steps
from web.ui.session_screen import FeltScreen
from web.ui.widgets import button, icon, row


def address(lesson: Lesson, part: LessonPart) -> str:
    return f"#/learn/{lesson.id}/{part.id}".rstrip("/")


class LessonScreen(FeltScreen[session.Learning]):
    def __init__(self, app: App, lesson: Lesson, part: LessonPart) -> None:
        super().__init__(app, session.step, session.begin(lesson, part, fresh_seed(), app.speed))
        self.title = lesson.name

    def send(self, kind: str, *args: object) -> None:
        before = self.now
        super().send(kind, *args)
        if self.now.part is not before.part:
            self.app.host.set_route(address(self.now.lesson, self.now.part), replace=True)
        if self.now.progress is not before.progress and kind != "back":
            self._lead_focus(has_same_buttons=before.choices == self.now.choices != {})

    def spoken(self, before: session.Learning | None) -> Message | None:
        progress = self.now.progress
        if before and before.progress is progress:
            return None
        is_said = before and before.progress.latest("words") == progress.latest("words")
        lines = None if is_said else progress.latest("words"), progress.step.reply
        return sentences(*lines) if any(lines) else None

    def repeat_key(self, item: SceneItem) -> str:
        return self.now.repeats("".join(item.picks[:1]))

    def on_request(self, request: Request) -> None:
        if request.kind == "go":
            self.app.go(f"#/learn/{request.where}".rstrip("/"))
        else:
            self._show_card()

    def _show_card(self) -> None:
        self.app.show_notice(msg("With a real pack"), steps(self.now.lesson))

    def _lead_focus(self, *, has_same_buttons: bool) -> None:
        """Take the keyboard to where the next pick is, unless it is somewhere useful already."""
        focused = self.app.host.focused()
        stops = [f'[data-key="{it.key}"]' for it in self.felt.scene.items if it.picks and it.label]
        if focused.replace("\\", "") in stops:
            return
        if not self.now.choices and stops:
            self.app.focus(stops[0])
        elif not (has_same_buttons and focused.startswith('[data-do="choice')):
            self.app.focus('[data-do="choice:0"]')

    def render(self) -> Node:
        lesson = self.now.lesson
        heading = h(
            "header",
            h("a.quiet", icon("back"), href="#/learn", aria_label=msg("Back to Learn")),
            h("h1", self.title, tabindex=-1),
            button("card", "", self._show_card, "quiet", sign="rules", label=msg("Prompt card")),
        )
        is_trick = len(lesson.parts) > 1
        parts = h(
            "div.parts",
            map(self._tab, lesson.parts),
            role="group",
            aria_label=msg("Parts of the trick"),
        )
        words = h("p.patter", self.now.progress.latest("words"), tabindex=0)
        coach = h("div.coach", heading, parts if is_trick else None, words, row(self._buttons()))
        return h(f"main.lesson.learning.{'trick' * is_trick}", coach, self.felt.render({}))

    def _tab(self, part: LessonPart) -> Node:
        pick = f"part:{part.id}"
        return button(
            pick, part.name or "", self.sending("choose", pick), pressed=part is self.now.part
        )

    def _buttons(self) -> Iterator[Node]:
        now, progress = self.now, self.now.progress
        if progress.step.seconds:  # somewhere for the keyboard to rest
            yield button("choice:0", msg("Watch…"), lambda: None, "quiet", enabled=False)
        if now.part.id == "secret":
            back, label, is_on = self.sending("back"), msg("Step back"), progress.can_go_back
            yield button("back", "", back, sign="back", label=label, enabled=is_on, repeats="back")
        for place, (pick, text) in enumerate(now.choices.items()):
            # Where there is something to decide, no button may look like the right answer.
            style = "primary" if place == 0 and (progress.is_over or len(now.choices) == 1) else ""
            do = self.sending("choose", pick)
            yield button(f"choice:{place}", text, do, style, repeats=now.repeats(pick))
