"""A game's rules as numbered steps, with pictures, and words that can be tapped."""

from typing import Any

from game.core import Game, Options
from game.games import find_game, lesson_of
from game.learn.lesson_script import RuleStep
from game.words import Message, msg
from game.words.common import ABOUT_THE_BOOK
from web.ui import App, Node, Route, Screen, h, widgets
from web.ui.learn.card_diagram import diagram
from web.ui.learn.glossary_page import with_glossary
from web.ui.learn.reading_page import artwork, print_button, reading_page
from web.ui.learn.real_pack import real_pack
from web.ui.widgets import back_link, button, describe_player_count, icon, link


def open_page(app: App, route: Route) -> Screen:
    game, saved = find_game(route.game), app.store.games.load(route.game)
    chosen = game.with_defaults(app.store.games.prefs(game.id).options)
    back = back_link(msg("Back"), f"#/{game.id}")
    if app.came_from.page == "learn":
        back = back_link(msg("Learn"), "#/learn")
    return RulePage(app, game, saved.options if saved else chosen, back)


def read_rules(app: App, game: Game[Any], options: Options) -> None:
    """Show the rules for these options, with a way back to the screen as it now stands."""
    screen = app.screen
    back = button("back", msg("Back"), lambda: app.show(lambda: screen), "quiet", icon_name="back")
    app.show(lambda: RulePage(app, game, options, back))


class RulePage(Screen):
    """Choosing other rules here changes only what is read, never what is played."""

    title: Message

    def __init__(self, app: App, game: Game[Any], options: Options, back: Node) -> None:
        self.title = msg("How to play {name}", name=game.info.name)
        self._app, self._game, self._back = app, game, back
        self._rules = {name: game.with_preset(name, options) for name in game.presets}
        self._rules[game.preset_of(options)] = options
        self._choose(game.preset_of(options))

    def _choose(self, name: str) -> None:
        self._chosen, game = name, self._game
        self._pack = None if game.is_solitaire else real_pack(game, self._rules[name])

    def render(self) -> Node:
        game, options = self._game, self._rules[self._chosen]
        facts = h(
            "p.reading-facts",
            h(
                "span",
                icon("person" if game.is_solitaire else "people"),
                describe_player_count(game.players),
            ),
            h("span", icon("rules"), game.name_of_rules(options)),
        )
        choices = {name: game.name_of_preset(name) for name in self._rules}
        switch = widgets.button_group("rules", msg("Rules"), choices, self._chosen, self._choose)
        tools = h(
            "div.reading-tools",
            switch if len(choices) > 1 else None,
            h("p.reading-hint", msg("Tap a dotted word to see what it means.")),
            link(msg("Play a guided game"), f"#/{game.id}/guide", "primary", icon_name="learn"),
            print_button(self._app),
        )
        rule_page = lesson_of(game.id).rule_page
        book = rule_page(self._rules["book"])
        is_by_book = self._chosen == "book"
        steps = (
            self._step(number, step, step not in book)
            for number, step in enumerate(rule_page(options), 1)
        )
        return reading_page(
            self.title,
            [h("p", game.info.tagline), facts],
            artwork(game.info.shelf_cards, game.info.emblem),
            tools,
            h("p.small", ABOUT_THE_BOOK) if game.info.is_from_book and is_by_book else None,
            h(
                "article",
                h("ol.reading-steps", steps, role="list"),
                self._pack,
            ),
            back=self._back,
            colour=game.info.colour,
        )

    def _step(self, number: int, step: RuleStep, is_changed: bool) -> Node:
        return h(
            "li.reading-tile",
            h("h2", h("span.reading-number", str(number), aria_hidden=True), step.heading),
            h("p", with_glossary(self._app, step.text, f"part:{number}")),
            h("span.reading-changed", self._game.name_of_preset(self._chosen))
            if is_changed
            else None,
            h("figure.reading-felt", diagram(step.picture, step.labels)) if step.picture else None,
        )
