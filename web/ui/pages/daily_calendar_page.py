"""A solitaire's deals of the day: a calendar, the family's results and the month's picture."""

from collections.abc import Container, Iterator
from datetime import date, timedelta
from functools import partial

from game.core.options import options_from_id
from game.family.avatars import avatar_of
from game.family.people import name_of
from game.family.record.months import days_won_by, whole_months
from game.family.record.queries import FamilyRecord
from game.family.record.results import GameResult
from game.family.saved_game_index import SavedGameEntry
from game.games import find_game, has_daily_deals
from game.words import Message, commas, msg, plural
from game.words.dates import WEEKDAYS, day_and_month, month_and_year
from web.ui import App, Node, Route, Screen, h
from web.ui.components.game_emblems import daily_games, emblem_of
from web.ui.components.month_pictures import gallery, month_picture
from web.ui.error_screen import ErrorScreen
from web.ui.pages.first_question import deal_day
from web.ui.routes import address_of
from web.ui.widgets import button, clock_time, icon, link, page, panel, portrait, row, signed


def open_page(app: App, route: Route) -> Screen:
    if not has_daily_deals(route.game):
        words = msg("Only the solitaires have a deal of the day.")
        return ErrorScreen(msg("That page is not here"), words, route.game)
    return DailyCalendarPage(app, route.game)


class DailyCalendarPage(Screen):
    def __init__(self, app: App, game_id: str) -> None:
        self._app, self._game = app, find_game(game_id)
        self.title = msg("{name} calendar", name=self._game.info.name)
        self._chosen: date | None = None  # While none is chosen, the page follows today.

    @property
    def _today(self) -> date:
        return date.fromisoformat(self._app.host.today())

    def _choose(self, day: date) -> None:
        self._chosen = day if day < self._today else None

    def _show_picture(self, day: date) -> None:
        self._choose(day)
        self._app.focus("div.month-picture")

    def render(self) -> Node:
        store, game, today = self._app.store, self._game, self._today
        day, record, holder = (
            min(self._chosen or today, today),
            store.family_record,
            store.people.holder,
        )
        games = [entry for entry in store.games.entries(game.id) if entry.progress == "under-way"]
        begun = {entry.daily: entry for entry in games[::-1] if entry.seats == (holder,)}
        run = record.daily_streak(game.id, holder, today.isoformat())
        face = portrait(avatar_of(holder, record.roster.people))
        in_a_row = h("p.streak", face, _describe_streak(run))
        rules = game.name_of_rules(game.with_defaults(store.games.prefs(game.id).options))
        start = partial(deal_day, self._app, game.id, day.isoformat())
        play = button("play", msg("Play"), start, "primary.big", icon_name="play")
        if own := begun.get(day.isoformat()):
            play = link(msg("Continue"), address_of(own), "primary.big", icon_name="play")
        ways = row(play, link(rules, f"#/{game.id}/new", icon_name="settings"))
        family = list(self._family(record, day.isoformat(), games))
        nobody = h("p", msg("Nobody has played it yet."))
        results = h("ul.listed.side-by-side", family) if family else nobody
        days_won = days_won_by(record.summary, holder)
        columns = h(
            "div.columns",
            panel(None, in_a_row, self._month(record, holder, day, begun)),
            h("div", panel(day_and_month(str(day)), ways, results), month_picture(day, days_won)),
        )
        pictures = gallery(whole_months(days_won), self._show_picture)
        style = f"days.tint-{game.info.colour}"
        return page(self.title, self._other_calendars(), columns, pictures, style=style)

    def _other_calendars(self) -> Node:
        links = (
            h(
                "a.next-game",
                emblem_of(info),
                h("span", info.name),
                href=f"#/{info.id}/days",
                key=info.id,
                aria_current="page" if info.id == self._game.id else None,
            )
            for info in daily_games()
        )
        return h("nav.calendars", links, aria_label=msg("Today’s deals"))

    def _month(
        self, record: FamilyRecord, holder: str, chosen: date, begun: Container[str]
    ) -> Iterator[Node]:
        def square(day: date) -> Node:
            result = record.daily_results(self._game.id, day.isoformat()).get(holder)
            icon_name, how = "", None
            if result and result.winners:
                icon_name, how = "star", msg("won")
            elif day.isoformat() in begun:
                icon_name, how = "pause", msg("begun")
            elif result:
                icon_name, how = "close", msg("lost")
            return button(
                f"day:{day}",
                str(day.day),
                partial(self._choose, day),
                "date.is-won" if icon_name == "star" else "date",
                icon_name=icon_name,
                label=commas(day_and_month(str(day)), how),
                pressed=day == chosen,
                enabled=day <= today,
            )

        today, first = self._today, chosen.replace(day=1)
        after = (first + timedelta(31)).replace(day=1)
        back, on = partial(self._choose, first - timedelta(1)), partial(self._choose, after)
        label, is_on = msg("Later month"), after <= today
        yield h(
            "div.month",
            button(
                "earlier", "", back, icon_name="back", label=msg("Earlier month"), repeats="earlier"
            ),
            h("h2", month_and_year(str(first))),
            button("later", "", on, icon_name="next", label=label, enabled=is_on, repeats="later"),
        )
        names = (h("small", name, aria_hidden=True) for name in WEEKDAYS)
        days = [square(first + timedelta(number)) for number in range((after - first).days)]
        yield h("div.calendar", names, [h("span")] * first.weekday(), days)

    def _family(
        self, record: FamilyRecord, day: str, games: list[SavedGameEntry]
    ) -> Iterator[Node]:
        def line(person: str, icon_name: str, *about: Message) -> Node:
            words = h(
                "span", h("bdi", name_of(person, people)), (h("small", text) for text in about)
            )
            return h("li", portrait(avatar_of(person, people)), words, icon(icon_name))

        def rank(person: str) -> tuple[bool, bool, int]:
            return not results[person].winners, bool(results[person].help), results[person].seconds

        people, results = record.roster.people, record.daily_results(self._game.id, day)
        for person in sorted(results, key=rank):
            result = results[person]
            rules = self._game.name_of_rules(
                options_from_id(self._game.options, result.rules or "")
            )
            yield line(
                person, "star" if result.winners else "close", _describe_result(result), rules
            )
        for game in games:
            if game.daily == day and game.seats[0] not in results:
                yield line(
                    game.seats[0], "pause", commas(msg("Begun"), msg("{n:#move}", n=game.moves))
                )


def _describe_streak(days: int) -> Message:
    if days > 1:
        return plural("{n} day in a row!", "{n} days in a row!", days)
    return msg("A new streak has begun.") if days else msg("Win today’s deal to start a streak.")


def _describe_result(result: GameResult) -> Message:
    how = msg("Lost") if not result.winners else msg("Won with help") if result.help else msg("Won")
    if result.is_abandoned:
        how = msg("Lost, unless it is finished")
    score = msg("score {n}", n=signed(result.scores[0])) if result.scores else None
    return commas(how, clock_time(result.seconds), msg("{n:#move}", n=result.moves), score)
