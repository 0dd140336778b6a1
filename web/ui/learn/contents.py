"""The Learn page, and the way to each thing on it."""

from game.games import GAMES, find_game
from game.learn.contents import BASICS, HISTORY, LESSONS, TRICKS
from game.learn.lesson import Lesson
from game.words import Message, msg
from web.ui import App, Node, Route, Screen, h
from web.ui.learn.glossary import Glossary
from web.ui.learn.lesson import LessonScreen, address
from web.ui.learn.prompt_card import PromptCard
from web.ui.mishap import Mishap
from web.ui.widgets import cards, link, page, panel, row


def open_page(app: App, route: Route) -> Screen:
    name = route.name.lower()
    if not name:
        return Contents()
    if name == "glossary":
        return Glossary()
    lesson_id, _, part_id = name.partition("/")
    if lesson := LESSONS.get(lesson_id):
        if part_id == "card":
            return PromptCard(app, lesson)
        for part in lesson.parts:
            if part.id == part_id:
                return LessonScreen(app, lesson, part)
    words = msg("There is no lesson called “{name}”.", name=route.name[:40])
    return Mishap(msg("That lesson is not here"), words)


class Contents(Screen):
    title = msg("Learn")

    def render(self) -> Node:
        words = panel(
            msg("Card words"),
            h("p", msg("What is a meld? Who leads? Every word of the card table, simply put.")),
            row(link(msg("Open the glossary"), "#/learn/glossary", sign="rules")),
        )
        history = panel(msg("Where cards came from"), (h("p", line) for line in HISTORY))
        return page(
            self.title,
            h(
                "div.learn",
                h("h2", msg("Card tricks")),
                h("ul.tricks", map(_trick, TRICKS)),
                h("h2", msg("Basics")),
                h("ul.basics", map(_basic, BASICS)),
                h("h2", msg("The games")),
                h("ul.guides", map(_game, GAMES)),
                h("div.columns", words, history),
            ),
        )


def _picture(lesson: Lesson) -> Node:
    return h("span.baize", cards(lesson.picture, "held", is_decoration=True))


def _link(text: Message | None, route: str, about: Message, style: str = "plain") -> Node:
    """Many links here read alike, so each also says what it is about."""
    return h(
        f"a.{style}", text, href=route, aria_label=msg("{link}: {about}", link=text, about=about)
    )


def _trick(lesson: Lesson) -> Node:
    links = [
        _link(part.name, address(lesson, part), lesson.name, "plain" if part.id else "primary")
        for part in lesson.parts
    ]
    card = _link(msg("Prompt card"), f"#/learn/{lesson.id}/card", lesson.name)
    about = h("div.about", h("h3", lesson.name), h("span", lesson.line), h("div.ways", links, card))
    return h("li", _picture(lesson), about)


def _basic(lesson: Lesson) -> Node:
    about = h("span.about", h("strong", lesson.name), h("span", lesson.line))
    return h("li", h("a.box", _picture(lesson), about, href=address(lesson, lesson.parts[0])))


def _game(game_id: str) -> Node:
    name = find_game(game_id).words.name
    guide = _link(msg("Guided game"), f"#/{game_id}/guide", name)
    return h(
        "li", h("h3", name), h("div.ways", guide, _link(msg("Rules"), f"#/{game_id}/rules", name))
    )
