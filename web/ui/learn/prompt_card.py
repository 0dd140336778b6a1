"""The steps of a lesson, to keep beside you when you try it with a real pack."""

from game.learn.script import Lesson
from web.ui.app import App
from web.ui.markup import Node, h
from web.ui.screen import Screen
from web.ui.widgets import button, page, panel, row


def steps(lesson: Lesson) -> Node:
    return h("ol.steps", (h("li", step) for step in lesson.steps))


class PromptCard(Screen):
    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app)
        self.title, self._lesson = lesson.name, lesson

    def render(self) -> Node:
        return page(
            self.title,
            panel("With a real pack", steps(self._lesson)),
            row(button("Print", self.app.host.print_page, sign="print")),
            back="#/learn",
            back_to="Learn",
        )
