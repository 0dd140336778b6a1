"""A game's rules as they are in force, with pictures, and words that can be tapped."""

from typing import Any

from game.core import Game, Options
from game.games import find_game, lesson_of
from game.learn.lesson import Paragraph
from game.words import msg
from web.ui import App, Node, Route, Screen, h
from web.ui.learn.glossary import with_glossary
from web.ui.widgets import button, cards, link, page, row, way_back


def open_page(app: App, route: Route) -> Screen:
    game, saved = find_game(route.game), app.store.load(app.store.table(route.game))
    chosen = Options({**game.presets["book"], **app.store.habit(game.id).options})
    back = way_back(msg("Back"), f"#/{game.id}")
    if app.came_from.page == "learn":
        back = way_back(msg("Learn"), "#/learn")
    return RulePage(app, game, saved.options if saved else chosen, back)


class RulePage(Screen):
    def __init__(self, app: App, game: Game[Any], options: Options, back: Node) -> None:
        self.title = msg("How to play {name}", name=game.words.name)
        self._app, self._game, self._options, self._back = app, game, options, back

    def render(self) -> Node:
        game = self._game
        rules = msg("{label}.", label=game.name_of_rules(self._options))
        lead = h("p.lead", rules, " ", h("span", msg("Tap a dotted word to see what it means.")))
        tools = row(
            link(msg("Play a guided game"), f"#/{game.id}/guide", sign="learn"),
            button("print", msg("Print"), self._app.host.print_page, sign="print"),
        )
        parts = enumerate(lesson_of(game.id).rule_page(self._options))
        article = h("article.panel", (self._section(*part) for part in parts))
        return page(self.title, lead, tools, article, back=self._back, style="rules")

    def _section(self, number: int, part: Paragraph) -> Node:
        text = h("p", with_glossary(self._app, part.text, f"part:{number}"))
        figure = part.picture and h("figure", cards(part.picture), h("figcaption", part.caption))
        return h("section", h("h2", part.heading), text, figure)
