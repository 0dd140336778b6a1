"""The shelf of games."""

from collections.abc import Callable, Mapping
from functools import partial

from game.family.people import GUEST, People, humans, name_of
from game.family.shelving import Listing
from game.games import GAMES, find_game, layout_of
from game.words import Message, Text, msg
from web.ui import Action, App, Node, Route, Screen, h
from web.ui.host import Host
from web.ui.widgets import button, cards, link, options

COMPANY: dict[int, Text] = {0: msg("Any"), 1: "1", 2: "2", 3: "3", 4: "4", 5: "5+"}
OFFLINE = {
    "": msg("Getting ready to play offline…"),
    "ready": msg("Ready to play offline."),
    "insecure": msg("No offline copy here: that needs an https address and no private window."),
    "failed": msg("The offline copy could not be saved. It will be tried again at the next visit."),
    "changed": msg("""No offline copy: the host changes {file}. It must serve every file as it was
        built, so switch off whatever minifies or rewrites them."""),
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
        app, store = self._app, self._app.store
        holder, people = store.holder, store.people.read()
        under_way = {
            it.game: "" if holder in it.seats else _whose(it, people)
            for it in reversed(store.games.listed())
            if it.progress == "under-way" and it.is_open_to(holder)
        }
        who = holders(people, holder, store.hand_to, self._add)
        offline = offline_words(app.host)
        return shelf(company, partial(setattr, self, "_company"), under_way, offline, who)

    def _add(self) -> None:
        from web.ui.screens.people import ask_for_newcomer

        ask_for_newcomer(self._app)


def offline_words(host: Host) -> Message:
    state, _, file = host.offline_state().partition(" ")
    return OFFLINE["changed" if file and state == "failed" else state].filled(file=file)


def _whose(game: Listing, people: People) -> Text:
    names = [name_of(person, people) for person in humans(game.seats)]
    return msg("{names:and}", names=names) if names else ""


def holders(people: People, holder: str, choose: Callable[[str], object], add: Action) -> Node:
    names = {person: name_of(person, people) for person in (*people, GUEST)}
    more = button("add", msg("Add a name"), add, "option.add", sign="people")
    return options("holder", msg("Who’s playing?"), names, holder, choose, more)


def shelf(
    company: int = 0,
    choose: Callable[[int], object] = lambda company: None,
    under_way: Mapping[str, Text] = {},  # with whose it is, if it is not the holder's
    offline: Message | None = None,
    who: Node | None = None,
) -> Node:
    """With no arguments it is the shelf of a first visit, which the build puts into the page."""
    who = who or holders({}, GUEST, lambda person: None, lambda: None)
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
        h("div.choosing", who, options("company", msg("Players"), COMPANY, company, choose)),
        h("ul.games", (_box(game_id, under_way.get(game_id)) for game_id in fitting)),
        h("footer", h("p", offline), link(msg("Enter a deal code"), "#/deal", "quiet")),
    )


def _box(game_id: str, whose: Text | None) -> Node:
    game = find_game(game_id)
    seats = msg("1 player") if game.is_solitaire else msg("{fewest}–{most} players")
    tags = h(
        "span.tags",
        h("small", seats.filled(fewest=game.players[0], most=game.players[-1])),
        h("small.continue", msg("Continue")) if whose is not None else None,
        h("small.whose", whose) if whose else None,
    )
    words = h("span.about", h("strong", game.words.name), h("span", game.words.line), tags)
    picture = h("span.baize", cards(layout_of(game_id).picture, "held", is_decoration=True))
    return h("li", h("a.box", picture, words, href=f"#/{game_id}"), key=game_id)
