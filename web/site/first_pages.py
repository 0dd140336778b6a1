"""The pages that can be read on a first visit, while Python is still on its way."""

from collections.abc import Iterator
from typing import cast

from game.core import Options
from game.games import GAMES, find_game, layout_of
from game.words import msg
from web.ui import App, Node, h
from web.ui.learn.contents import Contents
from web.ui.learn.glossary import Glossary
from web.ui.learn.leaflet import artwork, leaflet
from web.ui.markup import to_html
from web.ui.screens.rules import RulePage
from web.ui.screens.shelf import shelf
from web.ui.widgets import link, row, way_back


def first_pages() -> dict[str, str]:
    """HTML in the language in use, by address."""
    return {address: to_html(h("div.screen", page)) for address, page in _pages()}


def _pages() -> Iterator[tuple[str, Node]]:
    yield "", shelf()
    yield "learn", Contents().render()
    yield "learn/glossary", Glossary().render()
    for game_id in GAMES:
        yield game_id, _lid(game_id)
        yield f"{game_id}/rules", _rules(game_id)


def _rules(game_id: str) -> Node:
    app = cast(App, None)  # only its buttons would use one, and HTML keeps none of their actions
    game, back = find_game(game_id), way_back(msg("Back"), f"#/{game_id}")
    return RulePage(app, game, Options(game.presets["book"]), back).render()


def _lid(game_id: str) -> Node:
    """In place of a table that cannot be dealt yet."""
    words, layout = find_game(game_id).words, layout_of(game_id)
    how = msg("How to play {name}", name=words.name)
    return leaflet(
        words.name,
        h("p", words.line),
        artwork(layout.picture, layout.emblem),
        row(link(how, f"#/{game_id}/rules", "primary", sign="rules")),
        back=way_back(msg("Games"), "#/"),
        colour=layout.colour,
    )
