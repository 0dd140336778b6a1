"""The shelf of games."""

from collections.abc import Callable, Collection
from functools import partial

from game.games import GAMES, find_game, layout_of
from game.words import Message, Text, msg
from web.ui import App, Node, Route, Screen, h
from web.ui.widgets import cards, link, options

COMPANY: dict[int, Text] = {0: msg("Any"), 1: "1", 2: "2", 3: "3", 4: "4", 5: "5+"}
OFFLINE = {
    "": msg("Getting ready to play offline…"),
    "ready": msg("Ready to play offline."),
    "insecure": msg("No offline copy here: that needs an https address and no private window."),
    "failed": msg("The offline copy could not be saved. It will be tried again at the next visit."),
}


def open_page(app: App, route: Route) -> Screen:
    return Shelf(app)


class Shelf(Screen):
    def __init__(self, app: App) -> None:
        self._app, self._company = app, 0

    def render(self) -> Node:
        return self._shelf(self._company)

    def still(self) -> Node:
        return self._shelf(0)

    def _shelf(self, company: int) -> Node:
        under_way = [game for game in GAMES if self._app.store.slot(game).is_under_way()]
        offline = OFFLINE[self._app.host.offline_state()]
        return shelf(company, partial(setattr, self, "_company"), under_way, offline)


def shelf(
    company: int = 0,
    choose: Callable[[int], object] = lambda company: None,
    under_way: Collection[str] = (),
    offline: Message | None = None,
) -> Node:
    """With no arguments it is the shelf of a first visit, which the build puts into the page."""
    fitting = [
        game_id
        for game_id in GAMES
        if not company
        or company in (players := find_game(game_id).players)
        or 5 == company < players[-1]
    ]
    name = h("div", h("h1", msg("Square Deal"), tabindex=-1), h("p", msg("The family card table")))
    more = (
        link(msg("Learn"), "#/learn", sign="learn"),
        link(msg("Family"), "#/family", sign="chart"),
        link(msg("Settings"), "#/settings", sign="settings"),
    )
    return h(
        "main.shelf",
        h("header", name, h("nav", more, aria_label=msg("More"))),
        options("company", msg("Players"), COMPANY, company, choose),
        h("ul.games", (_box(game_id, game_id in under_way) for game_id in fitting)),
        h("footer", h("p", offline), link(msg("Enter a deal code"), "#/deal", "quiet")),
    )


def _box(game_id: str, is_under_way: bool) -> Node:
    game = find_game(game_id)
    seats = msg("1 player") if game.is_solitaire else msg("{fewest}–{most} players")
    tags = h(
        "span.tags",
        h("small", seats.filled(fewest=game.players[0], most=game.players[-1])),
        h("small.continue", msg("Continue")) if is_under_way else None,
    )
    words = h("span.about", h("strong", game.words.name), h("span", game.words.line), tags)
    picture = h("span.baize", cards(layout_of(game_id).picture, "held", is_decoration=True))
    return h("li", h("a.box", picture, words, href=f"#/{game_id}"), key=game_id)
