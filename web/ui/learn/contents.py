"""The Learn page, and the way to each thing on it."""

from game.games import GAMES, find_game, layout_of
from game.learn.contents import BASICS, HISTORY, LESSONS, TRICKS
from game.learn.lesson import Lesson
from game.words import Message, msg
from web.ui import App, Child, Node, Route, Screen, h
from web.ui.learn.glossary import Glossary
from web.ui.learn.leaflet import artwork, leaflet, look_of, players
from web.ui.learn.lesson import LessonScreen, address
from web.ui.learn.prompt_card import PromptCard
from web.ui.mishap import Mishap
from web.ui.widgets import icon, link, way_back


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
    title: Message = msg("Learn")

    def render(self) -> Node:
        glossary = link(msg("Open the glossary"), "#/learn/glossary", sign="rules")
        words = [h("p", Glossary.line), h("div.leaflet-ways", glossary)]
        history = (h("p", line) for line in HISTORY)
        more = (
            _tile(Glossary.title, words, "JC QH KS", "books", "teal"),
            _tile(msg("Where cards came from"), history, "AC AD AS", "calendar", "sand"),
        )
        return leaflet(
            self.title,
            h("p", msg("Amaze a friend, handle a real pack, and learn every game.")),
            artwork("AS KH QC JD", "owl"),
            _shelf(msg("Card tricks"), "is-wide", map(_trick, TRICKS)),
            _shelf(msg("Basics"), "is-basics", map(_basic, BASICS)),
            _shelf(msg("The games"), "is-games", map(_game, GAMES)),
            _shelf(msg("Good to know"), "is-wide", more),
            back=way_back(msg("Games"), "#/"),
            colour="amber",
        )


def _shelf(heading: Message, style: str, tiles: Child) -> Child:
    return h("h2", heading), h(f"ul.leaflet-shelf.{style}", tiles, role="list")


def _tile(name: Message, about: Child, picture: str, emblem: str, colour: str) -> Node:
    return h(f"li.leaflet-tile.tint-{colour}", artwork(picture, emblem), h("h3", name), about)


def _link(
    text: Message | None, route: str, about: Message, sign: str, style: str = "plain"
) -> Node:
    """Many links here read alike, so each also says what it is about."""
    label = msg("{link}: {about}", link=text, about=about)
    return h(f"a.{style}", icon(sign), h("span", text), href=route, aria_label=label)


def _trick(lesson: Lesson) -> Node:
    links = [
        _link(it.name, address(lesson, it), lesson.name, sign, "plain" if it.id else "primary")
        for it, sign in zip(lesson.parts, ("play", "review", "person"), strict=True)
    ]
    card = _link(msg("Prompt card"), f"#/learn/{lesson.id}/card", lesson.name, "print")
    about = h("p", lesson.line), h("div.leaflet-ways", links, card)
    return _tile(lesson.name, about, lesson.picture, *look_of(lesson))


def _basic(lesson: Lesson) -> Node:
    emblem, colour = look_of(lesson)
    about = artwork(lesson.picture, emblem), h("h3", lesson.name), h("p", lesson.line)
    route = address(lesson, lesson.parts[0])
    return h("li", h(f"a.leaflet-tile.tint-{colour}", about, href=route))


def _game(game_id: str) -> Node:
    game, layout = find_game(game_id), layout_of(game_id)
    name = game.words.name
    ways = h(
        "div.leaflet-ways",
        _link(msg("Guided game"), f"#/{game_id}/guide", name, "learn"),
        _link(msg("Rules"), f"#/{game_id}/rules", name, "rules"),
    )
    about = h("p", players(game.players)), ways
    return _tile(name, about, layout.picture, layout.emblem, layout.colour)
