"""Setting up a game: who sits where, and by which rules. It edits a draft, and stores nothing."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.codes import code_of
from game.core import Deal, Game, Option
from game.family.draft import PERSON, Chair, Draft
from game.family.people import Person, names_at, next_guest
from game.games import chores_of, find_game, layout_of, solver_of
from game.words import Text, cause_of, msg
from game.words.common import PRESETS
from web.ui import App, Child, Node, Route, Screen, h
from web.ui.dealing import deal
from web.ui.routes import address_of
from web.ui.screens.listings import game_list
from web.ui.widgets import (
    button,
    link,
    menu,
    options,
    page,
    panel,
    problem,
    row,
    switch,
    text_field,
)

SKILLED = {
    PERSON: msg("Person"),
    "easy": msg("Computer, easy"),
    "normal": msg("Computer, normal"),
    "expert": msg("Computer, expert"),
}
LUCKY = {PERSON: msg("Person"), "normal": msg("Computer")}
GRADES = {
    "any": msg("Any deal"),
    "easy": msg("Easy win"),
    "medium": msg("Medium win"),
    "hard": msg("Hard win"),
}


def open_page(app: App, route: Route) -> Screen:
    return SetUp(app, find_game(route.game))


class SetUp(Screen):
    _problem: Text = ""

    def __init__(self, app: App, game: Game[Any], shared: Deal[Any] | None = None) -> None:
        self.title, self._app, self._game = game.words.name, app, game
        store = app.store
        self._draft = Draft.of(
            game, store.habit(game.id), store.people.read(), store.holder, shared
        )

    def _editing(self, edit: Callable[[Any], Draft]) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            self._draft, self._problem = edit(value), ""

        return change

    def _setting(self, field: str) -> Callable[[Any], None]:
        return self._editing(lambda value: self._draft._replace(**{field: value}))

    def _deal(self, *, is_daily: bool = False) -> None:
        store, day = self._app.store, self._app.host.today() if is_daily else ""
        try:
            new = self._draft.new_game(store.people.read(), store.has_had, day)
        except ValueError as error:
            self._problem = cause_of(error)
        else:
            deal(self._app, new)

    def render(self) -> Node:
        game, ask = self._game, h("p", msg("New to {name}?", name=self.title))
        then = f"?then={code_of(shared)}" if (shared := self._draft.shared) else ""
        learn = h("div.banner", ask, link(msg("Show me how"), f"#/{game.id}/guide{then}"))
        who, how = (
            h("div", panel(msg("Who is playing?"), self._players()), self._other_games()),
            panel(msg("Rules"), self._rules()),
        )
        ways = row(
            self._last_game(), self._daily(), button("deal", msg("Deal"), self._deal, "primary.big")
        )
        form = h("div.setup", h("div.columns", who, how), h("div.go", problem(self._problem), ways))
        is_new = self._app.store.habit(game.id).is_new
        return page(self.title, h("p.lead", game.words.line), learn if is_new else None, form)

    def _last_game(self) -> Node | None:
        game = self._app.store.table(self._game.id, is_returning=False)
        if game and game.progress == "over":
            return link(msg("Last game"), address_of(game), sign="review")
        is_on = game and game.progress == "under-way"
        return link(msg("Back to the game"), address_of(game)) if game and is_on else None

    def _other_games(self) -> Node | None:
        store = self._app.store
        table = store.table(self._game.id, is_returning=False)
        games = store.games.listed(self._game.id)
        others = [it for it in games if it.progress == "under-way" and it != table]
        listed = game_list(others, store.people.read(), {})
        return panel(msg("Other games in progress"), listed) if others else None

    def _daily(self) -> Node | None:
        if self._draft.shared or not solver_of(self._game.id):
            return None
        is_book = self._draft.options == self._game.presets["book"]
        text = msg("Today’s deal") if is_book else msg("Today’s deal (book rules)")
        return button("daily", text, partial(self._deal, is_daily=True), sign="day")

    def _players(self) -> Iterator[Child]:
        draft, counts = self._draft, self._game.players
        if draft.shared and draft.players > 1:
            places, sit = (
                {n: str(n + 1) for n in range(draft.players)},
                self._editing(draft.turned_to),
            )
            yield options("sit", msg("Play the cards of seat"), places, draft.first_person, sit)
        elif len(counts) > 1:
            numbers = {n: str(n) for n in counts}
            yield options(
                "players", msg("Players"), numbers, draft.players, self._setting("players")
            )
        seats: list[str] = []
        for place, (kind, name) in enumerate(draft.seated):
            seats.append(kind if kind != PERSON else str(place) if name else next_guest(seats))
        typed = {str(place): Person(chair.name) for place, chair in enumerate(draft.seated)}
        yield (self._chair(place, name) for place, name in enumerate(names_at(seats, typed)))
        known = self._app.store.people.read().values()
        yield h("datalist", (h("option", value=it.name) for it in known), id="family")

    def _chair(self, place: int, shown_name: str) -> Node:
        draft, people, n = self._draft, self._app.store.people.read(), place + 1
        kind, name = draft.chairs[place]
        who = h("span.computer", shown_name)
        if kind == PERSON:
            typing = self._editing(lambda text: draft.with_chair(place, Chair(PERSON, text)))
            label, done = (
                msg("Name for seat {n}", n=n),
                partial(self._app.focus, '[data-do="deal"]'),
            )
            who = text_field(
                f"name:{n}", label, name, typing, done, hints="family", blank=shown_name
            )
        kinds = SKILLED if layout_of(self._game.id).has_levels else LUCKY
        choose = self._editing(lambda kind: draft.with_kind(place, kind, people))
        label, kind = msg("Seat {n}", n=n), kind if kind in kinds else "normal"
        choice = None if self._game.is_solitaire else menu(f"seat:{n}", label, kinds, kind, choose)
        return h("div.seat", who, choice, key=f"row:{n}")

    def _rules(self) -> Iterator[Child]:
        game, draft = self._game, self._draft
        in_use = game.house_rules_in(draft.options)
        if draft.shared:
            yield h("p", msg("A shared deal. {rules}.", rules=game.name_of_rules(draft.options)))
            yield h("ul", (h("li", it) for it in in_use))
            return
        if game.options:
            presets, choose = (
                {it: PRESETS[it] for it in game.presets},
                self._editing(draft.with_preset),
            )
            yield options("preset", msg("Play by"), presets, game.preset_of(draft.options), choose)
            yield (self._house_rule(it) for it in game.options if it.is_variant)
            title = msg("House rules ({n} in use)", n=len(in_use)) if in_use else msg("House rules")
            rules = (self._house_rule(it) for it in game.options if not it.is_variant)
            yield h("details", h("summary", title), rules)
        if solver_of(game.id):
            yield options("grade", msg("Deal"), GRADES, draft.grade, self._setting("grade"))
            yield h("p.small", msg("Easy, medium and hard deals are proved to be winnable."))
        if chores := chores_of(game.id):
            yield switch("chores", chores.setting, draft.chores, self._setting("chores"))
        yield row(button("read", msg("Read the rules"), self._read_rules, sign="rules"))

    def _read_rules(self) -> None:
        from web.ui.screens.rules import RulePage

        app = self._app
        back = button("back", msg("Back"), lambda: app.show(lambda: self), "quiet", sign="back")
        app.show(lambda: RulePage(app, self._game, self._draft.options, back))

    def _house_rule(self, option: Option) -> Node:
        label = (rule := self._game.words.house_rules[option.name]).label
        key, value = f"option:{option.name}", self._draft.options[option.name]
        choose = self._editing(partial(self._draft.with_option, option.name))
        if not (choices := {it: words for it in option.values if (words := rule.choice(it))}):
            return switch(key, label, bool(value), choose)
        if option.is_variant:
            return options(key, label, choices, value, choose)
        return h("label.choice", h("span", label), menu(key, label, choices, value, choose))
