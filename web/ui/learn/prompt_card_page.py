"""The steps of a lesson, to keep beside you when you try it with a real pack."""

from game.learn.lesson_script import Lesson
from game.words import msg
from web.ui import App, Node, Screen, h
from web.ui.learn.reading_page import artwork, emblem_and_colour, print_button, reading_page
from web.ui.widgets import back_link


def steps(lesson: Lesson) -> Node:
    return h("ol.steps", (h("li", step) for step in lesson.real_pack_steps), role="list")


class PromptCardPage(Screen):
    def __init__(self, app: App, lesson: Lesson) -> None:
        self.title, self._app, self._lesson = lesson.name, app, lesson

    def render(self) -> Node:
        lesson = self._lesson
        emblem, colour = emblem_and_colour(lesson)
        return reading_page(
            lesson.name,
            h("p", lesson.tagline),
            artwork(lesson.cover_cards, emblem),
            h(
                "section.reading-tile.reading-prompt",
                h("h2", msg("With a real pack")),
                steps(lesson),
            ),
            h("div.reading-tools", print_button(self._app)),
            back=back_link(msg("Learn"), "#/learn"),
            colour=colour,
        )
