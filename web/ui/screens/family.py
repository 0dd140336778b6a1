"""The family's record: who has played what, and who leads whom."""

from collections.abc import Mapping
from functools import partial

from game.family.people import People, is_person, names_at, renamed
from game.family.results import HELP, Result, Tallies, Tally, leads
from game.games import GAMES, find_game
from game.words import Text, cause_of, msg
from web.ui import App, Child, Dialog, Node, Route, Screen, h
from web.ui.widgets import (
    button,
    clock_time,
    menu,
    page,
    panel,
    problem,
    question,
    row,
    text_field,
    with_names,
)

LATEST = 10
COLUMNS = (
    msg("Game"), msg("Played"), msg("Won"), msg("Streak"),
    msg("Best streak"), msg("Best score"), msg("Best time"),
)  # fmt: skip


def open_page(app: App, route: Route) -> Screen:
    return Family(app)


class Family(Screen):
    title = msg("The family’s record")
    _game = ""  # or every game
    _typed = ""
    _problem: Text = ""

    def __init__(self, app: App) -> None:
        self._app = app

    def render(self) -> Node:
        named, results = self._app.store.people.read(), self._app.store.results.read()
        totals = results.totals()
        # If the list of names was damaged, their results are still here to be claimed.
        nameless = enumerate((person for person in totals if person not in named), 1)
        people = {**named, **{it: msg("Unnamed {n}", n=n).worded() for n, it in nameless}}
        if not people:
            empty = h("p", msg("Finish a game and it will show up here."))
            return page(self.title, panel(None, empty))
        tallies = {
            person: {g: it for g, it in totals.get(person, {}).items() if self._game in ("", g)}
            for person in people
        }
        games = {"": msg("All games"), **{game: find_game(game).words.name for game in GAMES}}
        which = menu("game", msg("Game"), games, self._game, partial(setattr, self, "_game"))
        latest = [it for it in reversed(results.recent) if self._game in ("", it.game)][:LATEST]
        log = h("ul.log", (_line(it, people) for it in latest))
        return page(
            self.title,
            panel(msg("Wins"), row(which), _chart(tallies, people), _leads(tallies, people)),
            (self._person(person, people[person], tallies[person]) for person in people),
            panel(msg("Latest games"), log) if latest else None,
        )

    def _person(self, person: str, name: str, games: Mapping[str, Tally]) -> Node:
        head = h("thead", h("tr", (h("th", column, scope="col") for column in COLUMNS)))
        lines = h("tbody", (_tally(game, games[game]) for game in GAMES if game in games))
        table = h("table.record", head, lines) if games else h("p", msg("No games yet."))
        rename, remove = (partial(ask, person, name) for ask in (self._ask_name, self._ask_removal))
        buttons = row(
            button(
                f"rename:{person}", msg("Rename"), rename, label=msg("Rename {name}", name=name)
            ),
            button(
                f"remove:{person}", msg("Remove"), remove, label=msg("Remove {name}", name=name)
            ),
        )
        return h("section.panel", h("h2", h("bdi", name)), table, buttons, key=person)

    def _ask_removal(self, person: str, name: str) -> None:
        words = msg("{name}’s name and results will be gone for good. Everyone else keeps theirs.")
        title, remove = msg("Remove {name}?", name=name), partial(self._app.store.remove, person)
        self._app.confirm(title, words.filled(name=name), msg("Remove"), remove)

    def _ask_name(self, person: str, name: str) -> None:
        app, typing = self._app, partial(setattr, self, "_typed")

        def rename() -> None:
            try:
                app.store.people.write(renamed(app.store.people.read(), person, self._typed))
            except ValueError as error:
                self._problem = cause_of(error)
            else:
                app.close()

        def form() -> Child:
            field = text_field("name", msg("New name"), self._typed, typing, rename, first=True)
            words = [h("div.seat", field), problem(self._problem)]
            return question(words, msg("Rename"), rename, app.close)

        self._typed, self._problem = name, ""
        app.open(Dialog("rename", msg("Rename {name}?", name=name), form))


def _tally(game: str, tally: Tally) -> Node:
    helped = h("small", " ", msg("({n} with help)", n=tally.helped)) if tally.helped else None
    cells: list[Child] = [
        str(tally.played),
        [str(tally.won), helped],
        str(tally.streak),
        str(tally.best_streak),
        "–" if tally.best_score is None else str(tally.best_score),
        "–" if tally.best_time is None else clock_time(tally.best_time),
    ]
    data = (h("td", cell, data_label=label) for label, cell in zip(COLUMNS[1:], cells, strict=True))
    return h("tr", h("th", find_game(game).words.name, scope="row"), data)


def _chart(tallies: Tallies, people: People) -> Node:
    def total(person: str, what: str) -> int:
        return sum(getattr(tally, what) for tally in tallies[person].values())

    most = max(1, *(total(person, "played") for person in people))

    def bar(person: str) -> Node:
        played, won, helped = (total(person, what) for what in ("played", "won", "helped"))
        parts = {"won": won - helped, "helped": helped, "lost": played - won}
        words = msg("{name} won {won} of {played}")
        if helped:
            words = msg("{name} won {won} of {played}, {helped} with help")
        line = with_names(words.filled(won=won, played=played, helped=helped), name=people[person])
        widths = (h(f"span.{kind}", style=f"width:{n / most:.1%}") for kind, n in parts.items())
        return h("li", h("p", line), h("div.meter", widths))

    return h("ul.chart", map(bar, sorted(people, key=lambda person: -total(person, "won"))))


def _leads(tallies: Tallies, people: People) -> Child:
    lines = []
    for one, other, ahead, behind in leads(tallies):
        words = msg("{one} leads {other}, {n:#win} to {behind}.")
        if ahead == behind:
            words = msg("{one} is level with {other}, {n:#win} to {behind}.")
        words = words.filled(n=ahead, behind=behind)
        lines.append(h("li", with_names(words, one=people[one], other=people[other])))
    return (h("h3", msg("Who leads whom")), h("ul", lines)) if lines else None


def _line(result: Result, people: People) -> Node:
    names = names_at(result.seats, people)
    won = [seat for seat in range(len(names)) if seat in result.winners]
    if not won:
        words = msg("{game}: a draw.") if names[1:] else msg("{game}: {first} lost.")
    elif result.help and any(is_person(result.seats[seat]) for seat in won):
        words = msg("{game}: {winners:whom} won, with help ({help:and}).")
    else:
        words = msg("{game}: {winners:whom} won.")
    game, help_used = find_game(result.game).words.name, [HELP[kind] for kind in result.help]
    words = words.filled(game=game, first="".join(names[:1]), winners=won, help=help_used)
    return h("li", h("small", result.day), " ", words.worded(names))
