"""The table for a real match: saved at every move, with computer players and the cover."""

from collections import deque
from typing import cast
from zlib import crc32

from game.advice import advising, usual_budget
from game.core.game import DEAL
from game.search.thinking import Advice, Level, Thinking
from game.core.view import View, as_seen
from game.games import chores_of
from game.scene.flights import backwards
from game.scene.scene import Item
from game.words.telling import tell
from web.store.games import ChangedElsewhere, SavedGame
from web.store.people import names_at
from web.store.vault import PICTURE
from web.ui.app import App
from web.ui.markup import Node, h
from web.ui.table import furniture
from web.ui.table.cover import Cover
from web.ui.table.playing import Playing

PONDER = 0.55  # seconds before a computer player moves, so that people can follow
LONGEST_THINK = 120  # seconds of one move that count towards a game's time
AUTO_PACES = {"Slow": 1.6, "Steady": 0.8, "Quick": 0.2}


def computer_move(saved: SavedGame, view: View[object], number: int) -> Thinking[Advice]:
    """Its luck comes from the match and the move's number, so a review can ask it again."""
    level = cast(Level, saved.seats[view.mover])
    seed = crc32(f"{saved.match_id}/{number}".encode(errors="replace"))
    return advising(view, level, seed, usual_budget(view.game))


class Table(Playing):
    def __init__(self, app: App, saved: SavedGame) -> None:
        names = names_at(saved.seats, app.store.people.read())
        super().__init__(app, saved.match, names, saved.people)
        self.saved, self.arranged = saved, saved.arranged
        self.cover = Cover(self)
        self.adviser = self.errand()
        self.plan: deque[str] = deque()  # moves that play by themselves, one after another
        self.auto_play = ""  # the name of its pace, in a game of luck
        self.is_demonstrating = False  # the plan is the solver's, and a tap stops it
        self.is_tidying = False  # doing all the chores there are, because a button asked
        self.is_skipping = False  # the computer players' moves, up to a person's turn
        self._has_undone = False  # then chores wait, or they would redo what was just undone
        self._has_shown_result = False
        self._last_move_at = app.host.now()
        if app.just_dealt and app.is_ready:
            self.show_step()
        app.just_dealt = False

    @property
    def pace(self) -> float:
        if self.is_skipping:
            return 0
        if self.is_demonstrating:
            return self.app.pace * 1.8
        is_hurried = self.plan or self.is_tidying
        return self.app.pace * AUTO_PACES.get(self.auto_play, 0.5 if is_hurried else 1)

    @property
    def can_act(self) -> bool:
        return bool(self.picking.ways) and not self.saved.is_over

    def keep(self) -> None:
        self.app.store.vault.put_spare(PICTURE + self.game.id, None)
        self.app.store.keep(self.saved, self.app.host.today())

    def note_help(self, kind: str) -> None:
        if kind not in self.saved.help:
            self.saved.help += (kind,)
        self.keep()

    def moved(self) -> None:
        now = self.app.host.now()
        self.saved.seconds += min(now - self._last_move_at, LONGEST_THINK)
        self._last_move_at, self._has_undone, self._has_shown_result = now, False, False
        if self.record.state.is_hand_over:
            self.arranged.clear()
        self.adviser.stop()
        self.keep()

    def rearranged(self) -> None:
        self.keep()

    def resume(self) -> None:
        if self.adviser.is_running:
            self.adviser.stop()
            self.message = ""
        if not self.is_showing and not self.clock.is_running:
            self.carry_on()

    def hide(self) -> None:
        self.cover.fall()

    def on_storage(self) -> None:
        if self.app.store.slot(self.game.id).has_changed_elsewhere:
            raise ChangedElsewhere

    def carry_on(self) -> None:
        view, people = self.view, self.sitting.people
        if self.is_skipping and (view.is_hand_over or self.layout.waits(view, people)):
            self.is_skipping = False
            if not view.is_hand_over and not self.sitting.is_shared:
                self.recap()
        if not self.app.is_watched or self.cover.takes_over():
            return
        if view.is_hand_over or self.saved.is_over:
            self.stop_playing_along()
            if not self._has_shown_result:
                self.clock.after(0.7 * self.pace, self.show_result)
        elif self.plan:
            self.play(self.plan.popleft(), automatic=True)
        elif self.auto_play or (self.game.is_all_luck and not self.layout.waits(view, people)):
            self.clock.after(
                PONDER * self.pace / 2, lambda: self.play(view.moves[0], automatic=True)
            )
        elif not self.layout.waits(view, people):
            thinking = computer_move(
                self.saved, self.match.view(view.mover), self.record.cursor + 1
            )
            self.clock.think(thinking, self._play_advice, least=PONDER * self.pace)
        elif not self._do_chores() and view.players > 1 and self.record.cursor:
            self.app.host.announce(self.prompt())

    def _play_advice(self, advice: Advice) -> None:
        assert advice.move, "only a solitaire can be without a useful move"
        self.play(advice.move, automatic=True)

    def _do_chores(self) -> bool:
        chores = chores_of(self.game.id)
        if chores is None or (self._has_undone and not self.is_tidying):
            return False
        self.plan.extend(chores.finish(self.view))
        is_wanted = self.is_tidying or self.app.store.habit(self.game.id).chores
        move = self.plan.popleft() if self.plan else is_wanted and chores.chore(self.view)
        self.is_tidying = self.is_tidying and bool(move)
        return bool(move and self.play(move, automatic=True))

    def tidy(self) -> None:
        self.is_tidying = True
        self.catch_up()
        self.resume()

    def skip_to_person(self) -> None:
        self.is_skipping = True
        self.cut()
        self.carry_on()

    def stop_playing_along(self) -> None:
        self.plan.clear()
        self.auto_play = ""
        self.is_tidying = self.is_demonstrating = self.is_skipping = False

    def set_auto_play(self, pace: str) -> None:
        self.auto_play = pace
        if not self.is_showing:
            self.keep()  # in case this breaks off a skip to the end
            self.cut()
        self.resume()

    def skip_to_end(self) -> None:
        def flipping() -> Thinking[None]:
            while not self.match.outcome:
                self.match.play(self.match.moves()[0], automatic=True)
                if self.record.cursor % 50 == 0:
                    self.keep()
                yield

        def show_end(_: None) -> None:
            self.moved()
            self.show_step()

        self.stop_playing_along()
        self.cut()
        self.say("Playing to the end…")
        self.clock.think(flipping(), show_end)

    def tap(self, item: Item | None) -> None:
        if self.cover.is_echo(item) or self.saved.is_over:
            self.catch_up()
            return
        if self.is_demonstrating:
            self.stop_playing_along()
            item = None
        super().tap(item)
        if item and self.view.players > 1 and not self.picking.ways and not self.is_showing:
            self.app.host.announce(self.prompt())

    def choose(self, move: str) -> None:
        if self.plan:
            self.stop_playing_along()
        super().choose(move)

    def undo(self) -> None:
        if not self.sitting.can_undo or self.record.is_given_up:
            return
        self.rewind(self.record.last_chosen() - 1, "undo")
        self.app.host.announce(f"Move taken back. {self.prompt()}")

    def rewind(self, moves: int, help_used: str) -> None:
        undone = self.record.steps[moves + 1 : self.record.cursor + 1]
        self.record.cursor, self.record.is_given_up = moves, False
        self._has_undone, self._has_shown_result = True, False
        self.stop_playing_along()
        self.adviser.stop()
        self.note_help(help_used)
        seat = self.sitting.viewer
        self.cut(backwards([as_seen(self.game, seat, e) for step in undone for e in step.events]))

    def redo(self) -> None:
        if not self.sitting.can_redo or self.record.is_given_up:
            return
        first, seat = self.record.cursor + 1, self.sitting.viewer
        self.match.redo()
        self.moved()
        steps = self.record.steps[first : self.record.cursor + 1]
        events = [as_seen(self.game, seat, event) for step in steps for event in step.events]
        self.cut(events)
        self.app.host.announce(" ".join(tell(self.game.words, events, self.names)))
        self._has_undone = self.record.can_redo
        self.carry_on()

    def deal_next_hand(self) -> None:
        self.play(str(DEAL), automatic=self.view.mover not in self.sitting.people)

    def sort_hand(self) -> None:
        if not self.arranged.pop(self.sitting.near, None):
            self.app.store.remember(self.game.id, order="rank" if self.order == "suit" else "suit")
        self.keep()
        self.app.host.announce(f"Sorted by {self.order}.")

    def give_up(self) -> None:
        self.record.is_given_up = True
        self.keep()
        self.cover.fall()
        self.cut()
        self.show_result()

    def show_result(self) -> None:
        from web.ui.table import result

        if self.app.is_watched:
            self._has_shown_result = True
            result.show(self)

    def hint(self) -> None:
        from web.ui.table import counsel

        if self.can_act and not self.game.is_all_luck:
            counsel.hint(self)

    def show_menu(self) -> None:
        from web.ui.table import menu

        menu.show(self)

    def prompt(self) -> str:
        if self.record.is_given_up:
            return "This game was given up."
        if self.is_demonstrating:
            return "Watch, or tap the table to take over."
        return self.cover.prompt() or super().prompt()

    def on_key(self, key: str) -> bool:
        keys = {"u": self.undo, "r": self.redo, "h": self.hint, "m": self.show_menu}
        if key in keys:
            keys[key]()
        return key in keys or super().on_key(key)

    def render(self) -> Node:
        felt = self.render_felt(self.cover.render, lambda: furniture.offer(self))
        strip = self.render_strip(furniture.heading(self))
        is_busy = self.clock.is_running or self.adviser.is_running
        return h("main.table", furniture.bar(self), strip, felt, data_busy=is_busy)

    def still(self) -> Node | None:
        is_stale = self.app.store.slot(self.game.id).has_changed_elsewhere
        return None if is_stale or not self.felt.size[0] else furniture.still(self)
