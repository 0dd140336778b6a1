"""The steps of a lesson, to keep beside you when you try it with a real pack."""

from game.learn.lesson import Lesson
from game.words import msg
from web.ui import App, Node, Screen, h
from web.ui.widgets import button, page, panel, row, way_back


def steps(lesson: Lesson) -> Node:
    return h("ol.steps", (h("li", step) for step in lesson.steps))


class PromptCard(Screen):
    def __init__(self, app: App, lesson: Lesson) -> None:
        self.title, self._app, self._lesson = lesson.name, app, lesson

    def render(self) -> Node:
        return page(
            self.title,
            panel(msg("With a real pack"), steps(self._lesson)),
            row(button("print", msg("Print"), self._app.host.print_page, sign="print")),
            back=way_back(msg("Learn"), "#/learn"),
        )
