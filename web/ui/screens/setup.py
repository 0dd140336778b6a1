"""Setting up a game: who sits where, and by which rules. It edits a draft, and stores nothing."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.core import Deal, Game, Option
from game.family.draft import PERSON, Chair, Draft
from game.family.people import names_at
from game.games import chores_of, find_game, layout_of, solver_of
from game.words import Message, Text, cause_of, msg
from game.words.common import PRESETS
from web.ui import App, Child, Node, Route, Screen, h
from web.ui.dealing import deal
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
        self._draft = Draft.of(game, app.store.habit(game.id), app.store.people.read(), shared)

    def _editing(self, edit: Callable[[Any], Draft]) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            self._draft, self._problem = edit(value), ""

        return change

    def _setting(self, field: str) -> Callable[[Any], None]:
        return self._editing(lambda value: self._draft._replace(**{field: value}))

    def _deal(self, *, is_daily: bool = False) -> None:
        day = self._app.host.today() if is_daily else ""
        try:
            new = self._draft.new_game(self._app.store.people.read(), day)
        except ValueError as error:
            self._problem = cause_of(error)
        else:
            deal(self._app, new)

    def render(self) -> Node:
        game, ask = self._game, h("p", msg("New to {name}?", name=self.title))
        learn = h("div.banner", ask, link(msg("Show me how"), f"#/{game.id}/guide"))
        who, how = (
            panel(msg("Who is playing?"), self._players()),
            panel(msg("Rules"), self._rules()),
        )
        ways = row(
            self._last_game(), self._daily(), button("deal", msg("Deal"), self._deal, "primary.big")
        )
        form = h("div.setup", h("div.columns", who, how), h("div.go", problem(self._problem), ways))
        is_new = self._app.store.habit(game.id).is_new
        return page(self.title, h("p.lead", game.words.line), learn if is_new else None, form)

    def _last_game(self) -> Node | None:
        slot, route = self._app.store.slot(self._game.id), f"#/{self._game.id}"
        if slot.is_under_way():
            return link(msg("Back to the game"), route)
        is_over = (saved := slot.load()) and saved.is_over
        return link(msg("Last game"), f"{route}/review", sign="review") if is_over else None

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
        typed = {str(place): chair.name for place, chair in enumerate(draft.seated)}
        seats = [str(n) if it.kind == PERSON else it.kind for n, it in enumerate(draft.seated)]
        yield (self._chair(place, name) for place, name in enumerate(names_at(seats, typed)))
        known = self._app.store.people.read().values()
        yield h("datalist", (h("option", value=name) for name in known), id="family")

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
            who = text_field(f"name:{n}", label, name, typing, done, hints="family")
        kinds = SKILLED if layout_of(self._game.id).has_levels else LUCKY
        choose = self._editing(lambda kind: draft.with_kind(place, kind, people))
        label, kind = msg("Seat {n}", n=n), kind if kind in kinds else "normal"
        choice = None if self._game.is_solitaire else menu(f"seat:{n}", label, kinds, kind, choose)
        return h("div.seat", who, choice, key=f"row:{n}")

    def _rules(self) -> Iterator[Child]:
        game, draft = self._game, self._draft
        changed = [it for it in game.options if draft.options[it.name] != it.values[0]]
        if draft.shared:
            yield h("p", msg("A shared deal. {rules}.", rules=game.name_of_rules(draft.options)))
            yield h("ul", (h("li", self._in_force(it)) for it in changed if not it.is_variant))
            return
        if game.options:
            presets, choose = (
                {it: PRESETS[it] for it in game.presets},
                self._editing(draft.with_preset),
            )
            yield options("preset", msg("Play by"), presets, game.preset_of(draft.options), choose)
            yield (self._house_rule(it) for it in game.options if it.is_variant)
            in_use = sum(not it.is_variant for it in changed)
            title = msg("House rules ({n} in use)", n=in_use) if in_use else msg("House rules")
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

    def _in_force(self, option: Option) -> Message:
        rule = self._game.words.house_rules[option.name]
        choice = rule.choice(self._draft.options[option.name])
        return msg("{label}: {choice}", label=rule.label, choice=choice) if choice else rule.label

    def _house_rule(self, option: Option) -> Node:
        label = (rule := self._game.words.house_rules[option.name]).label
        key, value = f"option:{option.name}", self._draft.options[option.name]
        choose = self._editing(partial(self._draft.with_option, option.name))
        if not (choices := {it: words for it in option.values if (words := rule.choice(it))}):
            return switch(key, label, bool(value), choose)
        if option.is_variant:
            return options(key, label, choices, value, choose)
        return h("label.choice", h("span", label), menu(key, label, choices, value, choose))
