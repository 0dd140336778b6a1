"""Setting up a game: who sits where, and by which rules. It edits a draft, and stores nothing."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.core import Deal, Game, Option, OptionValue
from game.core.setup_choices import GameLengths
from game.deal_codes import deal_code
from game.family.people import humans, name_of
from game.family.saved_game_index import SavedGameEntry
from game.family.score_pad import ScorePad, needs_rules
from game.family.setup_draft import SetupDraft
from game.games import auto_moves_of, find_game, has_proved_deals, setup_of
from game.words import ContextMessage, Text, cause_of, msg
from game.words.common import ABOUT_THE_BOOK
from web.ui import App, Child, Node, Route, Screen, h
from web.ui.components.confirm_new_deal import find_and_deal
from web.ui.components.saved_game_list import game_list
from web.ui.components.start_pad import start_pad
from web.ui.components.table_options import table_option_switches
from web.ui.pages.deal_number_dialog import DEAL_BY_NUMBER, DealNumberDialog
from web.ui.pages.first_question import FirstQuestionPage
from web.ui.pages.game_boxes import game_header
from web.ui.pages.rule_set_picker import name_or_forget_rules, rule_set_picker
from web.ui.pages.seat_picker import SeatPicker
from web.ui.routes import address_of
from web.ui.widgets import button, button_group, error_text, link, panel, row, select, switch

# Only this many other games in progress are listed. The calendar leads to older daily deals.
LISTED = 8
GRADES = {
    "any": msg("Any deal"),
    "winnable": msg("Winnable"),
    "easy": msg("Easy win"),
    "medium": msg("Medium win"),
    "hard": msg("Hard win"),
}


def open_page(app: App, route: Route) -> Screen:
    def set_up(way: OptionValue) -> None:
        app.show(lambda: SetupPage(app, game, first_answer=way))

    game = find_game(route.game)
    must_ask = app.store.games.must_ask_which_way(game)
    return FirstQuestionPage(game, set_up) if must_ask else SetupPage(app, game)


class SetupPage(Screen):
    _problem: Text = ""
    _wants_short_game = True  # It is proposed for a young player until someone switches it off.

    def __init__(
        self,
        app: App,
        game: Game[Any],
        shared: Deal[Any] | None = None,
        first_answer: OptionValue | None = None,
    ) -> None:
        self.title, self._app, self._game = game.info.name, app, game
        self._draft = draft = app.store.games.setup_draft(game, shared)
        self._keep(draft if first_answer is None else draft.with_first_answer(first_answer))

    def _keep(self, draft: SetupDraft) -> None:
        if self._game.is_solitaire and draft.seats != self._draft.seats:
            draft = draft.with_prefs(self._app.store.games.prefs(self._game.id, draft.seats[0]))
        is_short = self._wants_short_game and bool(self._names_for_short_game(draft))
        self._draft, self._problem = draft.with_short_game(is_short), ""

    def _names_for_short_game(self, draft: SetupDraft) -> list[str]:
        people = self._app.store.people
        seated = humans(draft.seats) if draft.has_short_game else ()
        return [name_of(person, people.named) for person in seated if people.is_young(person)]

    def _switch_short_game(self, is_on: bool) -> None:
        self._wants_short_game = is_on
        self._keep(self._draft)

    def _edit(self, edit: Callable[[SetupDraft], SetupDraft]) -> None:
        try:
            self._keep(edit(self._draft))
        except ValueError as error:
            self._problem = cause_of(error)

    def _editing(self, edit: Callable[[Any], SetupDraft]) -> Callable[[Any], None]:
        return lambda value: self._keep(edit(value))

    def _set_grade(self, grade: str) -> None:
        self._keep(self._draft._replace(grade=grade))

    def _switch_auto_moves(self, is_on: bool) -> None:
        self._keep(self._draft._replace(plays_auto_moves=is_on))

    def _deal(self, day: str = "") -> None:
        find_and_deal(self._app, self._app.store.games.deal_from_draft(self._draft, day))

    def _start_pad(self) -> None:
        new, prefs = self._draft.new_pad()
        start_pad(self._app, new, prefs, shows_rules=needs_rules(new, self._app.store.pads.all()))

    def _deal_today(self) -> None:
        self._deal(self._app.host.today())

    def render(self) -> Node:
        game, store = self._game, self._app.store
        then = f"?then={deal_code(shared)}" if (shared := self._draft.shared_deal) else ""
        learn = link(msg("Show me how"), f"#/{game.id}/guide{then}", icon_name="learn")
        read = button("read", msg("Read the rules"), self._read_rules, icon_name="rules")
        helps = row(learn if store.games.prefs(game.id).is_new else None, read, self._daily_hand())
        who = panel(msg("Who is playing?"), self._players())
        how = panel(msg("How to play"), self._rules(), helps)
        more: Child = self._deal_choices() if game.is_solitaire else self._table_options()
        shape = "for-one" if game.is_solitaire else "for-several"
        start = button("deal", msg("Deal"), self._deal, "primary.big", icon_name="play")
        if self._draft.has_real_cards:
            more = None
            start = button("deal", msg("Start"), self._start_pad, "primary.big", icon_name="play")
        return h(
            f"div.page.setup.tint-{game.info.colour}",
            game_header(game.info),
            h(f"div.columns.{shape}", who, how, h("div", more, self._other_games())),
            h("div.go", error_text(self._problem), row(self._last_game(), start)),
        )

    def _last_game(self) -> Node | None:
        store, game_id = self._app.store, self._game.id
        game: SavedGameEntry | ScorePad | None = store.games.current(game_id, is_returning=False)
        if self._draft.has_real_cards:
            game = next(iter(store.pads.all(game_id)), None)
        if game and game.progress == "over":
            return link(msg("Last game"), address_of(game), icon_name="review")
        if game and game.progress == "under-way":
            return link(msg("Back to the game"), address_of(game), icon_name="onward")
        return None

    def _other_games(self) -> Node | None:
        store = self._app.store
        table = store.games.current(self._game.id, is_returning=False)
        games = store.games.entries(self._game.id)
        others = [game for game in games if game.progress == "under-way" and game != table]
        record, holder = store.family_record, store.people.holder
        others = [game for game in others if not record.would_spoil(game, holder)]
        others.sort(key=lambda game: bool(game.daily))

        every: list[SavedGameEntry | ScorePad] = [*store.pads.under_way(self._game.id), *others]
        listed = game_list(every[:LISTED], store.people.named)
        return panel(msg("Other games in progress"), listed) if every else None

    def _deal_choices(self) -> Node | None:
        """Return a solitaire's choices of which cards are dealt, and of who sends them up."""
        game, draft = self._game, self._draft
        if draft.shared_deal:
            return None
        choices: list[Node] = []
        other_deals: list[Node] = []
        if has_proved_deals(game.id):
            label = ContextMessage("Deal", "the noun")
            choices.append(button_group("grade", label, GRADES, draft.grade, self._set_grade))
            choices.append(h("p.small", msg("All but “Any deal” are proved to be winnable.")))
            other_deals.append(
                button("daily", msg("Today’s deal"), self._deal_today, icon_name="day")
            )
        if game.numbered_deals:
            ask = DealNumberDialog(self._app, draft).open
            other_deals.append(button("deal-number", DEAL_BY_NUMBER, ask, icon_name="code"))
        if other_deals:
            choices.append(row(other_deals))
        if auto_moves := auto_moves_of(game.id):
            words, is_on = auto_moves.setting_label, draft.plays_auto_moves
            choices.append(switch("auto-moves", words, is_on, self._switch_auto_moves, "wand"))
        return panel(None, choices) if choices else None

    def _players(self) -> Iterator[Child]:
        draft = self._draft
        if not draft.shared_deal:
            words, turn = msg("Play with real cards"), self._editing(draft.with_real_cards)
            yield h("div.short-game", switch("real", words, draft.has_real_cards, turn, "cards"))
        yield SeatPicker(self._app, draft, self._edit).render()
        if names := self._names_for_short_game(draft):
            words = msg("A short, gentle game for {names:and}", names=names)
            control = switch("short", words, bool(draft.usual), self._switch_short_game, "teddy")
            yield h("div.short-game", control)
        if draft.shared_deal and len(draft.seats) > 1:
            places = {seat: str(seat + 1) for seat in range(len(draft.seats))}
            sit = self._editing(draft.turned_to)
            yield button_group(
                "sit", msg("Play the cards of seat"), places, draft.first_person, sit
            )

    def _table_options(self) -> Child:
        draft = self._draft
        chosen = {**self._app.store.settings, **draft.settings}
        is_on = {name: value == "on" for name, value in chosen.items()} | {"open": draft.is_open}
        people = len(humans(draft.seats))
        switches = list(table_option_switches(self._game, people, is_on, self._switch_table_option))
        return panel(None, switches) if switches else None

    def _daily_hand(self) -> Node | None:
        """It has its own seats and rules, so it is dealt from the calendar and not from here."""
        if not self._game.info.daily_preset or self._draft.shared_deal:
            return None
        return link(msg("Today’s deal"), f"#/{self._game.id}/days", icon_name="day")

    def _switch_table_option(self, name: str, is_on: bool) -> None:
        draft = self._draft
        choices = {**draft.settings, name: "on" if is_on else "off"}
        self._keep(
            draft._replace(is_open=is_on) if name == "open" else draft._replace(settings=choices)
        )

    def _lengths(self, lengths: GameLengths) -> Node:
        """The shortest comes first. The value 0, which sets no limit, comes last."""
        draft, name = self._draft, lengths.option
        words, minutes = self._game.words.house_rules[name], lengths.minutes(len(draft.seats))
        choices = {
            value: msg("{choice}: about {n} min", choice=words.choice(value), n=minutes[value])
            for value in sorted(minutes, key=lambda value: (not value, value))
        }
        choose = self._editing(partial(draft.with_option, name))
        group = button_group(f"option:{name}", words.label, choices, draft.options[name], choose)
        return h("div.lengths", group)

    def _rules(self) -> Iterator[Child]:
        game, draft = self._game, self._draft
        in_use = game.house_rules_in(draft.options)
        if draft.shared_deal:
            yield h("p", msg("A shared deal. {rules}.", rules=game.name_of_rules(draft.options)))
            yield h("ul", (h("li", rule) for rule in in_use))
            return
        setup = setup_of(game.id)
        if game.info.is_from_book and not setup.ways:
            yield h("p.small", ABOUT_THE_BOOK)
        yield rule_set_picker(self._app, draft, self._keep)
        if setup.lengths:
            yield self._lengths(setup.lengths)
        shown = setup.way_option, setup.lengths.option if setup.lengths else ""
        for option in game.options:
            if option.is_variant and option.name not in shown:
                yield self._house_rule(option)
        if rules := [self._house_rule(option) for option in game.options if not option.is_variant]:
            title = msg("House rules ({n} in use)", n=len(in_use)) if in_use else msg("House rules")
            naming = name_or_forget_rules(self._app, draft)
            yield h("details", h("summary", title), rules, naming, key="house-rules")

    def _read_rules(self) -> None:
        from web.ui.learn.rules_page import read_rules

        read_rules(self._app, self._game, self._draft.options)

    def _house_rule(self, option: Option) -> Node:
        label = (rule := self._game.words.house_rules[option.name]).label
        key, value = f"option:{option.name}", self._draft.options[option.name]
        choose = self._editing(partial(self._draft.with_option, option.name))
        # An option's values are in the order that deal codes need, so its words give the order.
        values = filter(option.allows, [*rule.choices, *option.values])
        choices = {choice: words for choice in values if (words := rule.choice(choice))}
        if not choices:
            return switch(key, label, bool(value), choose)
        if option.is_variant:
            return button_group(key, label, choices, value, choose)
        return h("label.choice", h("span", label), select(key, label, choices, value, choose))
