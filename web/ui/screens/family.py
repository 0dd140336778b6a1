"""The family's record: who has played what, and who leads whom."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from game.family.faces import look_of
from game.family.people import People, Person, humans, is_guest, name_of
from game.family.results import Result, in_order, options_of, replays
from game.family.shelving import Listing
from game.family.tallies import Line, Tallies, Tally, counted, leads, totals
from game.games import GAMES, find_game, layout_of
from game.scene import Look
from game.words import Homonym, Message, commas, msg
from web.ui import App, Child, Node, Route, Screen, h
from web.ui.screens import people as asking
from web.ui.screens.evening import evening_list
from web.ui.screens.form import form, vegas_bank
from web.ui.screens.listings import game_list
from web.ui.screens.outcomes import outcome_line
from web.ui.widgets import (
    button,
    clock_time,
    icon,
    menu,
    page,
    panel,
    portrait,
    row,
    signed,
    with_names,
)

LATEST = 10
TOOLS = {"claim": "person", "face": "smile", "rename": "edit", "merge": "people", "remove": "close"}
COLUMNS = (
    msg("Game"), msg("Played"), Homonym("Won", "the number of games"), msg("Streak"),
    msg("Best streak"), msg("Best score"), msg("Best time"),
)  # fmt: skip


def open_page(app: App, route: Route) -> Screen:
    return Family(app)


class Figures(NamedTuple):
    """Kept between paints, since going through years of results is slow."""

    source: object  # what they were worked out from
    tallies: Tallies
    newest: list[tuple[str, Result]]
    replays: set[str]
    played: Mapping[str, list[Result]] = {}  # by person


class Family(Screen):
    title = msg("The family’s record")
    _game = ""  # the one on show; "" for all

    def __init__(self, app: App) -> None:
        self._app, self._last = app, Figures(None, {}, [], set())

    def _figures(self) -> Figures:
        source = results, earlier = self._app.store.results.read(), self._app.store.earlier.read()
        if source != self._last.source:
            newest = [it for it in reversed(in_order(results)) if it[1].winners is not None]
            self._last = Figures(
                source,
                totals(results, earlier.values()),
                newest,
                replays(results),
                counted(results, earlier.values()),
            )
        return self._last

    def render(self) -> Node:
        store, figures = self._app.store, self._figures()
        kept = [it for it in store.games.listed() if it.progress != "dealt"]
        people = _everyone(store.people.read(), figures.tallies, kept)
        if not people:
            empty = h("p.empty", icon("trophy"), msg("Finish a game and it will show up here."))
            return page(self.title, panel(None, empty))
        tallies = {
            person: {
                line: tally
                for line, tally in figures.tallies.get(person, {}).items()
                if self._game in ("", line[0])
            }
            for person in people
        }
        kept = [it for it in kept if self._game in ("", it.game)]
        games = {"": msg("All games"), **{game: find_game(game).words.name for game in GAMES}}
        which = menu("game", msg("Game"), games, self._game, partial(setattr, self, "_game"))
        latest = [it for it in figures.newest if self._game in ("", it[1].game)][:LATEST]
        lines = (
            outcome_line(it, people, store.people.read(), is_replay=id_ in figures.replays)
            for id_, it in latest
        )
        log = h("ul.log.latest", lines)
        return page(
            self.title,
            panel(
                msg("Wins"),
                row(which),
                _chart(tallies, people, self._look),
                _leads(tallies, people),
            ),
            (self._person(person, people, tallies[person], kept) for person in people),
            panel(msg("Latest games"), log) if latest else None,
            evening_list(store),
        )

    def _look(self, person: str) -> Look:
        return look_of(person, self._app.store.people.read())

    def _person(
        self, person: str, people: People, lines: Mapping[Line, Tally], kept: list[Listing]
    ) -> Node:
        head = h("thead", h("tr", (h("th", column, scope="col") for column in COLUMNS)))
        order = sorted(lines, key=lambda it: (GAMES.index(it[0]), it[1] is None, it[1] or ""))
        played = self._last.played.get(person, [])
        body = h("tbody", ((_tally(line, lines[line]), _form(line, played)) for line in order))
        table = h("table.record", head, body) if lines else h("p", msg("No games yet."))
        own = [it for it in kept if person in it.seats]
        summary = h("summary", msg("Games to open ({n})", n=len(own)))
        games = h("details", summary, game_list(own, people, dict(self._last.newest[:200])))
        look = self._look(person)
        heading = h("h2", portrait(look), h("bdi", people[person].name))
        tools = row(self._tools(person, people))
        return h(
            f"section.panel.person.tint-{look.colour}",
            heading,
            table,
            vegas_bank(played),
            games if own else None,
            tools,
            key=person,
        )

    def _tools(self, person: str, people: People) -> Iterator[Node]:
        name = people[person].name

        def tool(key: str, text: Message, label: Message, ask: asking.Ask) -> Node:
            do = partial(ask, self._app, person, name)
            return button(
                f"{key}:{person}", text, do, sign=TOOLS[key], label=label.filled(name=name)
            )

        if is_guest(person):
            label = msg("Claim these games from {name}")
            yield tool("claim", msg("Claim these games"), label, asking.ask_for_claim)
        else:
            yield tool("face", msg("Face"), msg("A new face for {name}"), asking.ask_for_face)
            yield tool("rename", msg("Rename"), msg("Rename {name}"), asking.ask_for_name)
            if self._app.store.people.read().keys() - {person}:
                yield tool("merge", msg("Merge"), msg("Merge {name}"), asking.ask_for_merge)
        yield tool("remove", msg("Remove"), msg("Remove {name}"), asking.ask_for_removal)


def _everyone(named: People, tallies: Tallies, kept: list[Listing]) -> People:
    """With guests, and with anyone whose name was damaged: their results can still be claimed."""
    players = dict.fromkeys([*tallies, *(person for it in kept for person in humans(it.seats))])
    nameless = enumerate((it for it in players if it not in named and not is_guest(it)), 1)
    return {
        **named,
        **{it: Person(msg("Unnamed {n}", n=n).worded()) for n, it in nameless},
        **{it: Person(name_of(it, {})) for it in sorted(filter(is_guest, players))},
    }


def _rules(line: Line) -> Message | None:
    game, rules = find_game(line[0]), line[1]
    if rules is None:
        return msg("Earlier games")
    options = options_of(game, rules)
    changes = game.house_rules_in(options) if game.preset_of(options) == "house" else ()
    return commas(game.name_of_rules(options), *changes) if game.options else None


def _tally(line: Line, tally: Tally) -> Node:
    helped = h("small", " ", msg("({n} with help)", n=tally.helped)) if tally.helped else None
    cells: list[Child] = [
        str(tally.played),
        [str(tally.won), helped],
        str(tally.streak),
        str(tally.best_streak),
        "–" if tally.best_score is None else signed(tally.best_score),
        "–" if tally.best_time is None else clock_time(tally.best_time),
    ]
    data = (h("td", cell, data_label=label) for label, cell in zip(COLUMNS[1:], cells, strict=True))
    name = find_game(line[0]).words.name
    return h(
        "tr",
        h("th", icon(layout_of(line[0]).emblem), name, " ", h("small", _rules(line)), scope="row"),
        data,
    )


def _form(line: Line, played: list[Result]) -> Node | None:
    if not find_game(line[0]).is_solitaire or line[1] is None:
        return None
    own = [it for it in played if (it.game, it.rules) == line]
    return h("tr.more", h("td", form(own), colspan=len(COLUMNS))) if own else None


def _chart(tallies: Tallies, people: People, look: Callable[[str], Look]) -> Node:
    def total(person: str, what: str) -> int:
        return sum(getattr(tally, what) for tally in tallies[person].values())

    most = max(1, *(total(person, "played") for person in people))

    def bar(person: str) -> Node:
        played, won, helped = (total(person, what) for what in ("played", "won", "helped"))
        parts = {"won": won - helped, "helped": helped, "lost": played - won}
        words = msg("{name} won {won} of {played}")
        if helped:
            words = msg("{name} won {won} of {played}, {helped} with help")
        line = with_names(
            words.filled(won=won, played=played, helped=helped), name=people[person].name
        )
        widths = (h(f"span.{kind}", style=f"width:{n / most:.1%}") for kind, n in parts.items())
        is_top = won and won == total(ranked[0], "won")
        face = portrait(look(person), *["crown"] * bool(is_top))
        return h(
            f"li.tint-{look(person).colour}", face, h("div", h("p", line), h("div.meter", widths))
        )

    ranked = sorted(people, key=lambda person: -total(person, "won"))
    return h("ul.chart", map(bar, ranked))


def _leads(tallies: Tallies, people: People) -> Child:
    lines = []
    for one, other, ahead, behind in leads(tallies):
        words = msg("{one} leads {other}, {n:#win} to {behind}.")
        if ahead == behind:
            words = msg("{one} is level with {other}, {n:#win} to {behind}.")
        words = words.filled(n=ahead, behind=behind)
        lines.append(h("li", with_names(words, one=people[one].name, other=people[other].name)))
    return (h("h3", msg("Who leads whom")), h("ul", lines)) if lines else None
