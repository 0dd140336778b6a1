"""The score pad: the totals, and one question at a time."""

from collections.abc import Callable, Iterator
from functools import partial

from game.family.avatars import avatars_at
from game.family.needs import Need
from game.family.people import names_at
from game.family.score_pad import ScorePad
from game.pad.hand_form import NO, YES
from game.pad.question import Answer, Question, Taps
from game.pad.standing import DEALER, FINISH, Entry
from game.words import Text, cause_of, msg, sentences
from game.words.message import render_text
from web.ui import App, Child, Dialog, Node, h
from web.ui.components.confetti import confetti
from web.ui.error_screen import game_not_found
from web.ui.pad.answer_list import answer_list
from web.ui.pad.beside_the_pack import BesideThePack
from web.ui.pad.keypad import HEADING_ID, question_panel
from web.ui.pad.pad_board import board
from web.ui.pad.pad_result import result_panel
from web.ui.pad.pad_sheet import score_sheet
from web.ui.pad.pad_view import PadView
from web.ui.routes import address_of
from web.ui.widgets import CANCEL, button, link, row


class PadScreen(BesideThePack):
    """The pad is read afresh for every paint and every tap, so two tabs keep in step."""

    _problem: Text = ""
    _has_just_been_won = False
    _typed = ""  # The count that has been typed for the question on show.

    def __init__(self, app: App, pad: ScorePad) -> None:
        super().__init__(app, pad)
        self._view = PadView(pad)
        self._read()
        self._speak(self._view.prompt)
        app.focus(f"#{HEADING_ID}")

    def _read(self) -> bool:
        """Return whether the pad is still there."""
        pad, people = self.app.store.pads.load(self.pad.match_id), self.app.store.people.named
        if pad is None:
            return False
        names = names_at(pad.seats, people)
        avatars = avatars_at(pad.seats, people, has_levels=False)
        self.pad, self._view = pad, self._view._replace(pad=pad, names=names, avatars=avatars)
        if self._view.corrected > len(pad.standing.hands):  # Another tab has taken that hand back.
            self._view = PadView(pad, names, avatars)
        return True

    # What the buttons do.

    def _change(self, edit: Callable[[ScorePad], ScorePad], said: Text = "") -> None:
        """Save a change, and say what it has led to."""
        if not self._read():
            return
        before = self._view
        try:
            self.app.store.pads.save(edit(self.pad))
        except ValueError as error:
            self._refuse(cause_of(error))
            return
        self._read()
        self._problem = ""
        if self.pad.entries != before.pad.entries:
            self._go_on(before, said)
        elif self.pad.draft and (asked := self._view.asked):
            self._say(self._view.in_words(*asked))

    def _go_on(self, before: PadView, said: Text) -> None:
        self._view = view = self._view._replace(reopened="", pending=())
        old, new = before.pad.standing.state, view.pad.standing.state
        self._has_just_been_won = bool(new.outcome and new.outcome.winners and not old.outcome)
        if self._has_just_been_won:
            self.app.play_sound("win")
        news = view.after_a_hand() if new.sheet != old.sheet else ()
        self._say(sentences(msg("{label}.", label=said) if said else None, *news, view.prompt))
        # The focus stays on a key for as long as the same keys are there.
        keys = [asked.question.choices if asked else None for asked in (before.asked, view.asked)]
        if keys[0] != keys[1]:
            self.app.focus(f"#{HEADING_ID}")

    def _refuse(self, problem: Text) -> None:
        self._problem = render_text(problem, self._view.names)
        self._speak(problem)
        self.app.play_sound("no")

    def _answer(self, question: Question, taps: Taps, is_done: bool) -> None:
        view, self._typed = self._view, ""
        if problem := question.why_not(taps, is_done=is_done):
            self._refuse(problem)
        elif not is_done:
            self._change(lambda pad: pad.with_draft(Entry(view.hand_number, question.key, taps)))
        elif view.reopened and taps == view.answer_to(question.key):
            self._cancel()
        elif (after := view.with_answer(question, taps)).is_correction_whole:
            self._change(
                lambda pad: pad.with_entries(*after.pending), view.in_words(question, taps)
            )
        else:
            self._view, self._problem = after, ""
            self.app.focus(f"#{HEADING_ID}")
            self._speak(after.prompt)

    def _undo(self) -> None:
        before = self.pad
        self._change(ScorePad.undone, msg("Undo"))
        undone = before.entries[len(self.pad.entries) :]
        # Only a correction leaves its hand scored when it is undone.
        if undone and undone[0].hand <= self.pad.hands_scored and undone[0].key != FINISH:
            self._problem = msg("The correction to hand {n} has been undone.", n=undone[0].hand)

    def on_double_tap(self, control: str) -> None:
        """Two players may have the same count, so whoever meant two taps must hear of it."""
        if control.startswith("answer:"):
            self._problem = msg("That was a double tap, so it counted once.")

    def on_key(self, key: str) -> bool:
        """Typing fills a list, or goes to the button for a count. Enter then gives the answer."""
        asked = self._view.asked
        if asked is None or asked.question.kind not in ("cards", "digits", "counts"):
            return False
        question, taps = asked
        choice = "T" if (question.kind, key) == ("cards", "0") else key.upper()
        if question.is_list and (key == "backspace" or choice in question.choices):
            self._answer(question, taps[:-1] if key == "backspace" else (*taps, choice), False)
            self.app.focus('[data-do="done"]')
            return True
        if not question.is_list and key in question.choices:
            is_second_digit = self._typed == "1" and f"1{key}" in question.choices
            self._typed = f"1{key}" if is_second_digit else key
            self.app.focus(f'[data-do="answer:{self._typed}"]')
            return True
        return False

    def _reopen(self, answer: Answer) -> None:
        if answer.question.kind == "yes-no":
            self._answer(answer.question, (NO,) if answer.taps == (YES,) else (YES,), True)
        else:
            self._look_at(self._view.corrected, answer.question.key)

    def _cancel(self) -> None:
        view = self._view
        if view.asked and view.pad.draft_for(view.hand_number, view.asked.question.key) is not None:
            self._change(lambda pad: pad.with_draft(None))
        self._look_at(view.corrected)

    def _look_at(self, hand: int, key: str = "") -> None:
        """List a hand's answers, or ask one of them again. With 0 it is the hand in play."""
        self._view = self._view._replace(corrected=hand, reopened=key, pending=())
        self._problem, self._has_just_been_won = "", False
        self.app.focus(f"#{HEADING_ID}")
        self._speak(self._view.prompt)

    def _finish(self) -> None:
        finish = partial(self._change, ScorePad.finished_here)
        if self.pad.is_in_mid_hand and not self.pad.pad_rules.is_plain:
            words = msg(
                "Hand {n} is not all entered, and will not count.", n=self.pad.hands_scored + 1
            )
            self.app.confirm(msg("Finish the match here?"), words, msg("Finish here"), finish)
        else:
            finish()

    def _ask_to_remove_hand(self) -> None:
        def remove() -> None:
            self._look_at(0)
            self._change(lambda pad: pad.without_hand(hand))

        hand = self._view.corrected
        words = msg("It will be gone, and will not count.")
        self.app.confirm(msg("Remove hand {n}?", n=hand), words, msg("Remove"), remove)

    def _open_score_sheet(self) -> None:
        def content() -> Child:
            return score_sheet(self.app, self._view, self._look_at, self._finish)

        self.app.open_dialog(Dialog("pad-sheet", msg("Score sheet"), content))

    def _say(self, words: Text) -> None:
        self.app.host.announce(render_text(words, self._view.names), is_private=False)
        self._speak(words)

    def _speak(self, words: Text) -> None:
        if Need.READ_ALOUD in self.needs:
            self.app.host.speak(render_text(words, self._view.names))

    # Markup.

    def render(self) -> Node:
        if not self._read():
            return game_not_found().render()
        view, pad = self._view, self.pad
        if asked := view.asked:
            panel = question_panel(view, asked, self._problem, self._answer)
        elif view.corrected:
            panel = answer_list(view, self._problem, self._reopen)
        else:
            panel = result_panel(self.app, view)
        rules = link(msg("Rules"), f"{address_of(pad)}/rules", "quiet", icon_name="rules")
        totals = board(view, self._reopen) if pad.has_sheet else None
        return self.page(
            "pad" if totals else "pad.is-unscored",
            None if pad.pad_rules.is_plain else rules,
            h("div.pad-body", totals, h("section.pad-panel", panel)),
            h("div.go", row(self._tools())),
            confetti() if self._has_just_been_won else None,
        )

    def _tools(self) -> Iterator[Node]:
        view, pad = self._view, self.pad
        if view.reopened or view.pending:
            yield button("cancel", CANCEL, self._cancel, icon_name="close")
            return
        if view.corrected:
            remove = msg("Remove hand {n}?", n=view.corrected)
            yield button("remove", remove, self._ask_to_remove_hand, icon_name="bin")
            back = partial(self._look_at, 0)
            yield button("corrected", msg("Back to the game"), back, "primary", icon_name="yes")
            return
        yield button(
            "undo", msg("Undo"), self._undo, icon_name="undo", enabled=pad.can_undo, repeats="undo"
        )
        if pad.has_sheet:
            yield button("sheet", msg("Score sheet"), self._open_score_sheet, icon_name="total")
        if not pad.standing.question:
            return
        if pad.pad_rules.is_plain:
            yield button(
                "finish",
                msg("Finish here"),
                self._finish,
                icon_name="trophy",
                enabled=pad.can_finish,
            )
        for answer in view.hand.answers:
            question = answer.question
            if question.default is not None and question.key != DEALER:
                is_given, reopen = answer.taps != question.default, partial(self._reopen, answer)
                yield button(f"also:{question.key}", question.words, reopen, pressed=is_given)
