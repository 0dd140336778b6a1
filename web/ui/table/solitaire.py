"""A solitaire's table: its meters, and the thinking that goes on beside the game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core import Options
from game.family.game_prefs import PrefChanges
from game.family.new_game import short_seed
from game.family.saved_game import SavedGame
from game.family.saved_game_index import SavedGameEntry
from game.session import inquest
from game.session.display import Display
from game.session.state import Policy
from game.session.step import seconds_played
from game.words import Message, msg
from web.ui import App, Child, Node, h
from web.ui.components.deal_dialogs import find_and_deal
from web.ui.host import Timer
from web.ui.table.first_rules_question import first_rules_question
from web.ui.table.table_screen import TableScreen
from web.ui.widgets import button, clock_time, signed

QUIET = 2.0  # seconds after the deal before any proving begins


class SolitaireScreen(TableScreen):
    def __init__(self, app: App, saved: SavedGame, policy: Policy) -> None:
        self.clock, self._prover = Timer(app.host), Timer(app.host)
        super().__init__(app, saved, policy)
        self._owner = saved.seats[0]
        self._prover.after(QUIET, self._top_up, repaint=False)

    def leave(self) -> None:
        super().leave()
        self.clock.stop()
        self._prover.stop()

    def send(self, kind: str, *args: object) -> None:
        super().send(kind, *args)
        if self.now.habit.is_new and self.now.game.has_begun:  # to play on is an answer too
            super().send("remember", {"is_new": False})
        self._wind_clock()

    def _time(self, later: float = 0) -> float:
        return seconds_played(self.now, self.app.host.now() + later)

    def _wind_clock(self) -> None:
        """It is written in place, since a paint every second would keep the table busy."""

        def tick() -> None:
            self.app.host.set_text("clock", clock_time(self._time()))
            self._wind_clock()

        self.clock.stop()
        if self.app.store.setting_values["clock"] == "on" and self._time(1) > self._time() + 0.5:
            self.clock.after(1.2 - self._time() % 1, tick, repaint=False)

    def hold_inquest(self, listing: SavedGameEntry) -> None:
        """On the game before, if that was lost."""

        def tell(finding: inquest.Finding) -> None:
            if finding[0] and (last := store.load(listing)):
                store.save(last._replace(verdict=finding[0]))
                self.send("last-inquest", finding[1])
            self._prover.after(QUIET, self._top_up, repaint=False)

        store = self.app.store
        if (lost := store.load(listing)) and inquest.is_due(lost):
            self._prover.run_job(inquest.looking(lost), tell, QUIET)

    def _top_up(self) -> None:
        if self.app.store.prefs(self.game.id, self._owner).grade == "any":
            return
        from game.family import winnable_pool

        store, like = self.app.store, replace(self.now.game.deal, seed=short_seed())
        habit = partial(store.prefs, self.game.id, self._owner)

        def keep(changes: PrefChanges) -> None:
            store.change_prefs(self.game.id, self._owner, **changes)
            self._prover.after(QUIET, self._top_up, repaint=False)

        if winnable_pool.is_low(like, habit(), lambda it: store.has_seen(it, (self._owner,))):
            self._prover.run_job(winnable_pool.top_up(like, habit), keep)

    def footer(self, shown: Display) -> Node:
        pause, again = self.sending("open", "pause"), self.sending("rematch")
        way = button("pause", "", pause, "quiet", sign="pause", label=msg("Pause"))
        if self.now.game.is_over:
            way = button("new-deal", msg("New deal"), again, "primary", sign="deal")
        return h("div.meters", self._meters(shown), way)

    def _meters(self, shown: Display) -> Iterator[Node]:
        def meter(name: Message, text: str, element_id: str | None = None) -> Node:
            return h("p", h("small", name), " ", h("b", text, id=element_id))

        chosen, game, score = self.app.store.setting_values, self.now.game, shown.view.scores[0]
        if game.is_scored and chosen["score"] == "on":
            is_void = game.is_over and not game.has_result  # it was given up before any move
            yield meter(msg("Score"), "–" if is_void else signed(score))
            if (bank := game.bank) is not None:
                yield meter(msg("Bank"), signed(bank))
        if chosen["moves"] == "on":
            yield meter(msg("Moves"), str(game.entry.moves))
        if chosen["clock"] == "on":
            seconds = round(game.seconds) if game.is_over else self._time()  # as the record has it
            yield meter(msg("Time"), clock_time(seconds), "clock")

    def first_choices(self) -> Child:
        """Other rules would deal other cards, so a deal that was asked for is left as it is."""
        return None if self.now.game.is_chosen else first_rules_question(self.game, self._choose)

    def _choose(self, options: Options) -> None:
        from game.family.setup_draft import SetupDraft

        store = self.app.store
        habit = store.prefs(self.game.id, self._owner)
        draft = SetupDraft.of(self.game, habit, store.people, self._owner, None)
        finding = draft._replace(options=options).new_game(
            habit, store.has_seen, self.now.game.daily
        )
        find_and_deal(self.app, finding)
