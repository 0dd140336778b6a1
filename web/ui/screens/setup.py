"""Setting up a game: who sits where, and by which rules. It edits a draft, and stores nothing."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from game.codes import code_of
from game.core import Deal, Game, Option, Value
from game.family.draft import Draft
from game.family.evening import next_to_play
from game.family.people import humans
from game.games import chores_of, find_game, layout_of, solver_of
from game.words import Homonym, Text, cause_of, msg
from web.ui import App, Child, Node, Route, Screen, h
from web.ui.customs import customs
from web.ui.dealing import find_and_deal
from web.ui.listings import game_list
from web.ui.routes import address_of
from web.ui.screens.chairs import Chairs
from web.ui.screens.mixes import rule_sets
from web.ui.voice import voice_switch
from web.ui.widgets import button, link, menu, options, page, panel, problem, row, switch

SHORT = "short_game"
LISTED = 8  # other games in progress; the calendar leads to older deals of the day
GRADES = {
    "any": msg("Any deal"),
    "winnable": msg("Winnable"),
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
        self._draft = Draft.of(game, store.habit(game.id), store.people, store.holder, shared)
        tonight, party = store.evenings.tonight(), store.evenings.party()
        if tonight and party and not game.is_solitaire:
            chairs = shared.players if shared else game.players[-1]
            played = store.family_record.evening_games(tonight.id)
            self._draft = self._draft.for_party(next_to_play(party, played, chairs))

    def _keep(self, draft: Draft) -> None:
        if self._game.is_solitaire and draft.seats != self._draft.seats:
            draft = draft.with_habit(self._app.store.habit(self._game.id, draft.seats[0]))
        self._draft, self._problem = draft, ""

    def _edit(self, edit: Callable[[Draft], Draft]) -> None:
        try:
            self._keep(edit(self._draft))
        except ValueError as error:
            self._problem = cause_of(error)

    def _editing(self, edit: Callable[[Any], Draft]) -> Callable[[Any], None]:
        return lambda value: self._keep(edit(value))

    def _setting(self, field: str) -> Callable[[Any], None]:
        return self._editing(lambda value: self._draft._replace(**{field: value}))

    def _deal(self, day: str = "") -> None:
        store, draft = self._app.store, self._draft
        habit = store.habit(self._game.id, draft.seats[draft.first_person])
        find_and_deal(self._app, draft.new_game(habit, store.has_had, day))

    def render(self) -> Node:
        game, store = self._game, self._app.store
        then = f"?then={code_of(shared)}" if (shared := self._draft.shared) else ""
        learn = link(msg("Show me how"), f"#/{game.id}/guide{then}", sign="learn")
        read = button("read", msg("Read the rules"), self._read_rules, sign="rules")
        helps = row(learn if store.habit(game.id).is_new else None, read)
        who = h("div", panel(msg("Who is playing?"), self._players()), self._other_games())
        how = panel(
            msg("How to play"),
            h("p", game.words.line),
            helps,
            self._rules(),
            self._customs(),
            voice_switch(self._app),
        )
        start = button("deal", msg("Deal"), self._deal, "primary.big", sign="play")
        go = h("div.go", problem(self._problem), row(self._last_game(), self._daily(), start))
        style = f"setup.tint-{layout_of(game.id).colour}"
        return page(self.title, h("div.columns", who, how), go, style=style)

    def _last_game(self) -> Node | None:
        game = self._app.store.table(self._game.id, is_returning=False)
        if game and game.progress == "over":
            return link(msg("Last game"), address_of(game), sign="review")
        if game and game.progress == "under-way":
            return link(msg("Back to the game"), address_of(game), sign="onward")
        return None

    def _other_games(self) -> Node | None:
        store = self._app.store
        table = store.table(self._game.id, is_returning=False)
        games = store.games.listed(self._game.id)
        others = [it for it in games if it.progress == "under-way" and it != table]
        others.sort(key=lambda game: bool(game.daily))
        listed = game_list(others[:LISTED], store.people)
        return panel(msg("Other games in progress"), listed) if others else None

    def _daily(self) -> Node | None:
        if self._draft.shared or not solver_of(self._game.id):
            return None
        text = msg("Today’s deal")
        return button("daily", text, lambda: self._deal(self._app.host.today()), sign="day")

    def _players(self) -> Iterator[Child]:
        draft = self._draft
        yield Chairs(self._app, draft, self._edit, self._keep).render()
        if draft.shared and draft.seats[1:]:
            places = {n: str(n + 1) for n in range(len(draft.seats))}
            sit = self._editing(draft.turned_to)
            yield options("sit", msg("Play the cards of seat"), places, draft.first_person, sit)

    def _customs(self) -> Child:
        draft = self._draft
        chosen = {**self._app.store.choices, **draft.choices}
        is_on = {name: value == "on" for name, value in chosen.items()} | {"open": draft.is_open}
        return customs(self._game, len(humans(draft.seats)), is_on, self._turn)

    def _turn(self, custom: str, is_on: bool) -> None:
        draft = self._draft
        choices = {**draft.choices, custom: "on" if is_on else "off"}
        self._keep(
            draft._replace(is_open=is_on) if custom == "open" else draft._replace(choices=choices)
        )

    def _lengths(self, minutes: Mapping[Value, int]) -> Node:
        """The shortest first."""
        rule, draft = self._game.words.house_rules[SHORT], self._draft
        both = msg("{choice}: about {n} min")
        choices = {
            it: both.filled(choice=rule.choice(it), n=minutes[it])
            for it in sorted(minutes, key=lambda it: (not it, it))
        }
        choose = self._editing(partial(draft.with_option, SHORT))
        return h(
            "div.lengths",
            options(f"option:{SHORT}", rule.label, choices, draft.options[SHORT], choose),
        )

    def _rules(self) -> Iterator[Child]:
        game, draft = self._game, self._draft
        in_use = game.house_rules_in(draft.options)
        if draft.shared:
            yield h("p", msg("A shared deal. {rules}.", rules=game.name_of_rules(draft.options)))
            yield h("ul", (h("li", it) for it in in_use))
            return
        if minutes := layout_of(game.id).minutes.get(len(draft.seats)):
            yield self._lengths(minutes)
        if game.options:
            yield rule_sets(self._app, draft, self._keep)
            yield (
                self._house_rule(it) for it in game.options if it.is_variant and it.name != SHORT
            )
            title = msg("House rules ({n} in use)", n=len(in_use)) if in_use else msg("House rules")
            rules = (self._house_rule(it) for it in game.options if not it.is_variant)
            yield h("details", h("summary", title), rules)
        if solver_of(game.id):
            yield options(
                "grade", Homonym("Deal", "the noun"), GRADES, draft.grade, self._setting("grade")
            )
            yield h("p.small", msg("All but “Any deal” are proved to be winnable."))
        if chores := chores_of(game.id):
            yield switch("chores", chores.setting, draft.chores, self._setting("chores"), "wand")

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
