"""The pages that can be read on a first visit, while Python is still on its way."""

from collections.abc import Iterator
from typing import cast

from game.core import Options
from game.games import GAMES, find_game, info_of
from game.words import msg
from web.ui import App, Node, h
from web.ui.learn.glossary_page import GlossaryPage
from web.ui.learn.learn_page import LearnPage
from web.ui.learn.reading_page import artwork, reading_page
from web.ui.learn.rules_page import RulePage
from web.ui.markup import to_html
from web.ui.pages.shelf_page import shelf
from web.ui.widgets import back_link, link, row


def prerendered_pages() -> dict[str, str]:
    """Return the HTML of each page in the current language, by address."""
    return {address: to_html(h("main.screen", page)) for address, page in _pages()}


def _pages() -> Iterator[tuple[str, Node]]:
    yield "", shelf()
    yield "learn", LearnPage().render()
    yield "learn/glossary", GlossaryPage().render()
    for game_id in GAMES:
        yield game_id, _game_placeholder(game_id)
        yield f"{game_id}/rules", _rules(game_id)


def _rules(game_id: str) -> Node:
    # Only its buttons would use an app, and HTML keeps none of their actions.
    app = cast(App, None)
    game, back = find_game(game_id), back_link(msg("Back"), f"#/{game_id}")
    return RulePage(app, game, Options(game.presets["book"]), back).render()


def _game_placeholder(game_id: str) -> Node:
    """Return the page that stands in for a table that cannot be dealt yet."""
    game = info_of(game_id)
    how = msg("How to play {name}", name=game.name)
    return reading_page(
        game.name,
        h("p", game.tagline),
        artwork(game.shelf_cards, game.emblem),
        row(link(how, f"#/{game_id}/rules", "primary", icon_name="rules")),
        back=back_link(msg("Games"), "#/"),
        colour=game.colour,
    )
