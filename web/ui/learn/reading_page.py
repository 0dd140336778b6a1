"""What the pages for reading share: a coloured lid, like a game's box."""

from game.learn.lesson_script import Lesson
from game.words import Message, msg
from web.ui import App, Child, Node, h
from web.ui.widgets import button, card_row, icon

_EMBLEMS_AND_COLOURS = {
    "circus": ("wand", "violet"),
    "fifteen": ("sparkles", "pink"),
    "dealing": ("finger", "sky"),
    "shuffling": ("cards", "amber"),
    "cutting": ("handshake", "teal"),
    "dealer": ("crown", "coral"),
}


def emblem_and_colour(lesson: Lesson) -> tuple[str, str]:
    return _EMBLEMS_AND_COLOURS.get(lesson.id, ("cards", "sand"))


def artwork(picture: str, emblem: str) -> Node:
    fan = card_row(picture, "held", is_decoration=True)
    return h("span.reading-art", fan, h("span.reading-emblem", icon(emblem)))


def reading_page(
    title: Message, about: Child, art: Node, *content: Child, back: Node, colour: str
) -> Node:
    lid = h("div.reading-lid", h("div", h("h1", title, tabindex=-1), about), art)
    return h(f"div.page.reading.tint-{colour}", h("div.reading-back", back), lid, content)


def print_button(app: App) -> Node:
    return button("print", msg("Print"), lambda: app.host.print_page(), icon_name="print")
