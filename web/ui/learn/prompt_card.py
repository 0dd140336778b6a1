"""The steps of a lesson, to keep beside you when you try it with a real pack."""

from game.learn.lesson import Lesson
from game.words import msg
from web.ui import App, Node, Screen, h
from web.ui.learn.leaflet import artwork, leaflet, look_of, print_button
from web.ui.widgets import way_back


def steps(lesson: Lesson) -> Node:
    return h("ol.steps", (h("li", step) for step in lesson.steps), role="list")


class PromptCard(Screen):
    def __init__(self, app: App, lesson: Lesson) -> None:
        self.title, self._app, self._lesson = lesson.name, app, lesson

    def render(self) -> Node:
        lesson = self._lesson
        emblem, colour = look_of(lesson)
        return leaflet(
            lesson.name,
            h("p", lesson.line),
            artwork(lesson.picture, emblem),
            h(
                "section.leaflet-tile.leaflet-prompt",
                h("h2", msg("With a real pack")),
                steps(lesson),
            ),
            h("div.leaflet-tools", print_button(self._app)),
            back=way_back(msg("Learn"), "#/learn"),
            colour=colour,
        )
