"""A solitaire's deals of the day: a calendar, a streak, and the family's results side by side."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from game.family.faces import look_of
from game.family.patience import days_of, streak
from game.family.people import name_of
from game.family.results import Result, options_of
from game.games import find_game, layout_of
from game.words import Message, commas, msg, plural
from game.words.dates import WEEKDAYS, day_and_month, month_and_year
from web.ui import App, Node, Route, Screen, h
from web.ui.dealing import deal_day
from web.ui.mishap import Mishap
from web.ui.widgets import button, clock_time, icon, link, page, panel, portrait, row, signed


def open_page(app: App, route: Route) -> Screen:
    if not find_game(route.game).is_solitaire:
        words = msg("Only the solitaires have a deal of the day.")
        return Mishap(msg("That page is not here"), words, route.game)
    return Days(app, route.game)


class Days(Screen):
    def __init__(self, app: App, game_id: str) -> None:
        self._app, self._game = app, find_game(game_id)
        self.title = msg("Calendar of {name}", name=self._game.words.name)
        self._today = self._day = date.fromisoformat(app.host.today())
        self._results = days_of(app.store.results.read(), game_id)
        self._own = self._results.get(app.store.holder, {})

    def _choosing(self, day: date) -> partial[None]:
        return partial(setattr, self, "_day", min(day, self._today))

    def render(self) -> Node:
        store, game, day = self._app.store, self._game, self._day
        run = streak(self._own, self._today.isoformat())
        face = portrait(look_of(store.holder, store.people.read()))
        in_a_row = h("p.streak", face, plural("{n} day won in a row", "{n} days won in a row", run))
        rules = game.name_of_rules({**game.presets["book"], **store.habit(game.id).options})
        start = partial(deal_day, self._app, game.id, day.isoformat())
        ways = row(
            button("play", msg("Play"), start, "primary.big", sign="play"),
            link(rules, f"#/{game.id}/new", sign="settings"),
        )
        family = list(self._family())
        results = (
            h("ul.listed.side-by-side", family)
            if family
            else h("p", msg("Nobody has played it yet."))
        )
        columns = h(
            "div.columns",
            panel(None, in_a_row, self._month()),
            panel(day_and_month(str(day)), ways, results),
        )
        return page(self.title, columns, style=f"days.tint-{layout_of(game.id).colour}")

    def _month(self) -> Iterator[Node]:
        first = self._day.replace(day=1)
        after = (first + timedelta(31)).replace(day=1)
        back, on = self._choosing(first - timedelta(1)), self._choosing(after)
        label, is_on = msg("Later month"), after <= self._today
        yield h(
            "div.month",
            button("earlier", "", back, sign="back", label=msg("Earlier month"), repeats="earlier"),
            h("h2", month_and_year(str(first))),
            button("later", "", on, sign="next", label=label, enabled=is_on, repeats="later"),
        )
        names = (h("small", it, aria_hidden=True) for it in WEEKDAYS)
        days = (self._square(first + timedelta(n)) for n in range((after - first).days))
        yield h("div.calendar", names, [h("span")] * first.weekday(), days)

    def _square(self, day: date) -> Node:
        result = self._own.get(day.isoformat())
        sign, how = ("", None)
        if result:
            sign, how = ("star", msg("won")) if result.winners else ("close", msg("lost"))
        return button(
            f"day:{day}",
            str(day.day),
            self._choosing(day),
            f"date.{'is-won' * (sign == 'star')}",
            sign=sign,
            label=commas(day_and_month(str(day)), how),
            pressed=day == self._day,
            enabled=day <= self._today,
        )

    def _family(self) -> Iterator[Node]:
        people, day = self._app.store.people.read(), self._day.isoformat()
        played = [(who, days[day]) for who, days in self._results.items() if day in days]
        played.sort(key=lambda it: (not it[1].winners, bool(it[1].help), it[1].seconds))
        for person, result in played:
            rules = self._game.name_of_rules(options_of(self._game, result.rules or ""))
            words = h(
                "span",
                h("bdi", name_of(person, people)),
                h("small", _told(result)),
                h("small", rules),
            )
            yield h(
                "li",
                portrait(look_of(person, people)),
                words,
                icon("star" if result.winners else "close"),
            )


def _told(result: Result) -> Message:
    how = msg("Lost") if not result.winners else msg("Won with help") if result.help else msg("Won")
    score = msg("score {n}", n=signed(result.scores[0])) if result.scores else None
    return commas(how, clock_time(result.seconds), msg("{n:#move}", n=result.moves), score)
