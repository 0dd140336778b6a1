"""The family's record: who has played what, and who leads whom."""

from collections.abc import Callable, Iterator
from functools import partial

from game.family.avatars import avatar_of
from game.family.people import People, Person, humans, is_guest, name_of
from game.family.record.summary import LATEST, RecordSummary
from game.family.record.tallies import Tallies, leads
from game.family.saved_game_index import SavedGameEntry
from game.games import info_of, pad_ids
from game.scene import Avatar
from game.words import Message, msg
from web.ui import App, Child, Node, Route, Screen, h
from web.ui.components.needs_picker import needs_button
from web.ui.components.result_line import result_line
from web.ui.components.saved_game_list import game_list
from web.ui.pages import people_dialogs
from web.ui.pages.evening_page import evening_list
from web.ui.pages.skill_charts import skill_charts
from web.ui.pages.stats_table import record_table
from web.ui.timer import Timer
from web.ui.widgets import (
    button,
    crown_if,
    icon,
    page,
    panel,
    portrait,
    row,
    select,
    signed,
    with_names,
)

AT_ONCE = 400  # This many results are added up without showing a progress bar.
# Only this many of a person's unfinished daily deals are listed. The calendar has the others.
DAILIES_LISTED = 3
ADDING_UP = msg("Adding up the record…")
TOOLS = {
    "claim": "person", "face": "smile", "rename": "edit", "merge": "people", "afresh": "again",
    "remove": "close",
}  # fmt: skip


def open_page(app: App, route: Route) -> Screen:
    return FamilyPage(app)


class FamilyPage(Screen):
    title = msg("The family’s record")
    _game = ""  # The game on show, or an empty string for all of them.

    def __init__(self, app: App) -> None:
        self._app, self._timer = app, Timer(app.host)

    def leave(self) -> None:
        self._timer.stop()

    def _summary(self) -> RecordSummary | None:
        """Return None while years of results are being gone through again, as after a merge."""
        if self._timer.is_running:
            return None
        summing = self._app.store.summary_job()
        try:
            for _ in range(AT_ONCE):
                next(summing)
        except StopIteration as done:
            summary: RecordSummary = done.value
            return summary
        self._timer.run_job(summing, lambda summary: None)
        return None

    def render(self) -> Node:
        store, summary = self._app.store, self._summary()
        if summary is None:
            bar = h("progress", aria_label=ADDING_UP, data_busy=True)
            return page(self.title, panel(ADDING_UP, bar))
        named = store.people.named
        kept = [game for game in store.games.entries() if game.progress != "dealt"]
        people = _everyone(named, summary, kept)
        if not people:
            empty = h("p.empty", icon("trophy"), msg("Finish a game and it will show up here."))
            return page(self.title, panel(None, empty))
        tallies = {
            person: {
                line: tally
                for line, tally in summary.tallies.get(person, {}).items()
                if self._game in ("", line.game)
            }
            for person in people
        }
        kept = [game for game in kept if self._game in ("", game.game)]
        games = {"": msg("All games"), **{game: info_of(game).name for game in pad_ids()}}
        which = select("game", msg("Game"), games, self._game, partial(setattr, self, "_game"))
        chart = _chart(tallies, people, partial(avatar_of, people=named))
        return page(
            self.title,
            panel(msg("Wins"), row(which), chart, _leads(tallies, people)),
            (self._person(person, people, named, tallies, summary, kept) for person in people),
            self._latest(summary, people, named),
            evening_list(store),
        )

    def _latest(self, summary: RecordSummary, people: People, named: People) -> Node | None:
        games = [self._game] if self._game else pad_ids()
        latest = [listed for game in games for listed in summary.latest.get(game, [])]
        latest.sort(key=lambda listed: listed.result.origin, reverse=True)
        lines = [
            result_line(result, people, named, is_replay=is_replay)
            for result, is_replay in latest[:LATEST]
        ]
        return panel(msg("Latest games"), h("ul.log.latest", lines)) if lines else None

    def _person(
        self,
        person: str,
        people: People,
        named: People,
        tallies: Tallies,
        summary: RecordSummary,
        kept: list[SavedGameEntry],
    ) -> Node:
        record, holder = self._app.store.family_record, self._app.store.people.holder
        own = [game for game in kept if person in game.seats]
        own = [game for game in own if not record.would_spoil(game, holder)]
        dailies = [game for game in own if game.daily and game.progress == "under-way"]
        unlisted = {game.match_id for game in dailies[DAILIES_LISTED:]}
        own = [game for game in own if game.match_id not in unlisted]
        games = h("summary", msg("Saved games ({n})", n=len(own))), game_list(own, people)
        avatar, lines, bank = avatar_of(person, named), tallies[person], summary.banks.get(person)
        charts = self._app.store.coach.skill_charts(summary, person)
        charts = {game: chart for game, chart in charts.items() if self._game in ("", game)}
        has_record = bool(lines or charts) or bank is not None
        return h(
            f"section.panel.person.tint-{avatar.colour}",
            h("h2", portrait(avatar), h("bdi", people[person].name)),
            record_table(lines) if lines else None,
            None if lines or charts else h("p", msg("No games yet.")),
            None if bank is None else h("p", msg("Vegas bank: {n}", n=signed(bank))),
            skill_charts(charts),
            h("details", games) if own else None,
            row(self._tools(person, people[person].name, named, has_record=has_record)),
            key=person,
        )

    def _tools(self, person: str, name: str, named: People, *, has_record: bool) -> Iterator[Node]:
        def tool(key: str, text: Message, label: Message, ask: people_dialogs.Ask) -> Node:
            do = partial(ask, self._app, person, name)
            return button(
                f"{key}:{person}", text, do, icon_name=TOOLS[key], label=label.with_args(name=name)
            )

        yield needs_button(self._app, person, name)
        if is_guest(person):
            label = msg("Claim these games from {name}")
            yield tool("claim", msg("Claim these games"), label, people_dialogs.ask_for_claim)
        else:
            yield tool(
                "face", msg("Face"), msg("A new face for {name}"), people_dialogs.ask_for_face
            )
            yield tool("rename", msg("Rename"), msg("Rename {name}"), people_dialogs.ask_for_name)
            if named.keys() - {person}:
                yield tool("merge", msg("Merge"), msg("Merge {name}"), people_dialogs.ask_for_merge)
        if has_record:
            label = msg("Start afresh for {name}")
            yield tool("afresh", msg("Start afresh"), label, people_dialogs.ask_for_fresh_start)
        yield tool("remove", msg("Remove"), msg("Remove {name}"), people_dialogs.ask_for_removal)


def _everyone(named: People, summary: RecordSummary, kept: list[SavedGameEntry]) -> People:
    """Add guests, and anyone whose name was damaged, since their results can still be claimed."""
    seated = (person for game in kept for person in humans(game.seats))
    players = dict.fromkeys([*summary.tallies, *summary.banks, *summary.skills, *seated])
    people = dict(named)
    nameless = [person for person in players if person not in named and not is_guest(person)]
    for number, person in enumerate(nameless, 1):
        people[person] = Person(msg("Unnamed {n}", n=number).render())
    for guest in sorted(filter(is_guest, players)):
        name = name_of(guest, {})
        others = [who for who in people.values() if who.name.startswith(name) and "@" in guest]
        people[guest] = Person(f"{name} ({len(others) + 1})" if others else name)
    return people


def _chart(tallies: Tallies, people: People, avatar: Callable[[str], Avatar]) -> Node:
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
            words.with_args(won=won, played=played, helped=helped), name=people[person].name
        )
        widths = (
            h(f"span.{kind}", style=f"width:{count / most:.1%}") for kind, count in parts.items()
        )
        is_top = won and won == total(ranked[0], "won")
        face = portrait(avatar(person), *crown_if(bool(is_top)))
        return h(
            f"li.tint-{avatar(person).colour}", face, h("div", h("p", line), h("div.meter", widths))
        )

    ranked = sorted(people, key=lambda person: -total(person, "won"))
    return h("ul.chart", map(bar, ranked))


def _leads(tallies: Tallies, people: People) -> Child:
    lines = []
    for one, other, ahead, behind in leads(tallies):
        words = msg("{one} leads {other}, {n:#win} to {behind}.")
        if ahead == behind:
            words = msg("{one} is level with {other}, {n:#win} to {behind}.")
        words = words.with_args(n=ahead, behind=behind)
        lines.append(h("li", with_names(words, one=people[one].name, other=people[other].name)))
    return (h("h3", msg("Who leads whom")), h("ul", lines)) if lines else None
