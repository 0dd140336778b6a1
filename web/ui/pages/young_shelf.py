"""A young player's shelf: the family's faces, and the games that one tap deals."""

from functools import partial

from game.core import GameInfo
from game.family.needs import Need
from game.family.people import GUEST, name_of
from game.games import GAMES, info_of, setup_of
from game.words import msg
from web.ui import App, Node, Route, Screen, h
from web.ui.components.holder_picker import holder_picker
from web.ui.pages.game_boxes import box_lid
from web.ui.pages.grown_ups_question import ask_for_grown_up


class YoungShelf(Screen):
    def __init__(self, app: App) -> None:
        self._app, holder = app, app.store.people.holder
        if Need.READ_ALOUD in app.store.people.needs(holder):
            name = name_of(holder, app.store.people.named)
            app.host.speak(msg("Pick a game, {name}.", name=name).render())

    def render(self) -> Node:
        people = self._app.store.people
        players = {game: short.players for game in GAMES if (short := setup_of(game).short_game)}
        # Games for two are the simplest, so they come first.
        games = map(info_of, sorted(players, key=lambda game: players[game]))
        header = h(
            "header",
            h("h1", msg("Square Deal"), tabindex=-1),
            holder_picker(people.named, people.holder, self._hand_over),
        )
        return h("div.shelf.is-young", header, h("ul.games", map(_box, games)))

    def static_copy(self) -> Node:
        return self.render()

    def _hand_over(self, person: str) -> None:
        if self._app.store.people.is_young(person):
            self._give_device_to(person)
        else:
            ask_for_grown_up(self._app, partial(self._give_device_to, person))

    def _give_device_to(self, person: str) -> None:
        self._app.store.people.set_holder(person)
        self._app.go("#/", replace=True)


def _box(info: GameInfo) -> Node:
    name = h("span.about", h("strong", info.name))
    return h(
        "li", h(f"a.box.tint-{info.colour}", box_lid(info), name, href=f"#/{info.id}"), key=info.id
    )


def open_guarded_page(app: App, route: Route) -> Screen:
    """Show the young player's shelf. A grown-up who answers goes on to the page, as the guest."""

    def go_on() -> None:
        app.store.people.set_holder(GUEST)
        app.go(address, replace=True)

    address = app.address
    app.host.set_route("#/", replace=True)
    app.route = Route("shelf")
    ask_for_grown_up(app, go_on)
    return YoungShelf(app)
