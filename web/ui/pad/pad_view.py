"""What the pad shows and says at one moment: which hand, and which question."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.family.score_pad import ScorePad
from game.pad.question import Answer, Question, Taps, anything_goes
from game.pad.standing import Entry, PadHand, Standing
from game.scene import Avatar
from game.session.display.verdict import verdict
from game.words import Message, Text, commas, msg
from game.words.message import render_text


class PadView(NamedTuple):
    pad: ScorePad
    names: Sequence[str] = ()
    avatars: Sequence[Avatar] = ()
    corrected: int = 0  # The number of the hand whose answers are listed, to be corrected.
    reopened: str = ""  # The key of a question that is asked again, or out of turn.
    # A correction may raise other questions. Until they are answered, it is not part of the pad.
    pending: tuple[Entry, ...] = ()

    @property
    def _standing(self) -> Standing:
        return self.pad._replace(entries=self.pad.entries + self.pending).standing

    @property
    def hand(self) -> PadHand:
        return self.pad.standing.hands[self.corrected - 1 if self.corrected else -1]

    @property
    def hand_number(self) -> int:
        return self.hand.state.hand_number

    @property
    def is_correction_whole(self) -> bool:
        was_scored = 0 < self.corrected <= len(self.pad.standing.state.sheet)
        return not was_scored or self.corrected <= len(self._standing.state.sheet)

    @property
    def asked(self) -> Answer | None:
        """The question on show, with its answer as it stands or the list that has been tapped.

        There is none once the match is over, or while a hand's answers are listed.
        """
        answers = {answer.question.key: answer for answer in self.hand.answers}
        if self.reopened in answers:
            question, taps = answers[self.reopened]
            if question.shares_with:  # Any share will do, since the others are then asked again.
                question = question._replace(refusal=anything_goes)
        elif (open_question := self._standing.question) and (self.pending or not self.corrected):
            question = open_question
            taps = self.answer_to(question.key) or ()
        else:
            return None
        draft = self.pad.draft_for(self.hand_number, question.key)
        if draft is not None and question.is_list and set(draft) <= question.choices.keys():
            taps = draft
        return Answer(question, taps)

    def answer_to(self, key: str) -> Taps | None:
        return next((taps for question, taps in self.hand.answers if question.key == key), None)

    def with_answer(self, question: Question, taps: Taps) -> "PadView":
        cleared = question.shares_with if self.reopened else ()
        entries = [Entry(self.hand_number, key) for key in cleared]
        entries.append(Entry(self.hand_number, question.key, taps))
        return self._replace(reopened="", pending=(*self.pending, *entries))

    @property
    def hand_on_the_board(self) -> PadHand:
        """The last hand stays on show until something is entered for the next."""
        standing = self.pad.standing
        is_between_hands = (
            standing.question and standing.state.sheet and not self.pad.is_in_mid_hand
        )
        return standing.hands[-2] if is_between_hands and not self.corrected else self.hand

    @property
    def news(self) -> list[Message]:
        return self.pad.news_of(self.hand_on_the_board)

    @property
    def prompt(self) -> Message:
        if asked := self.asked:
            return asked.question.words
        if self.corrected:
            return msg("Hand {n}: tap what is wrong.", n=self.corrected)
        return verdict(self.pad.standing.state, self.names)

    def in_words(self, question: Question, taps: Taps) -> str:
        """Say an answer, or a list so far."""
        if question.kind == "digits":
            return render_text(question.mark(taps) or "")
        words: list[Text | None] = [question.choices[tap] for tap in taps]
        if question.kind == "cards":
            words.append(question.mark(taps))
        return commas(*(words or [msg("Nobody")])).render(self.names)

    def after_a_hand(self) -> Iterator[Message]:
        """Say all that the board shows of a hand that has just been scored, and of the next."""
        standing, rules = self.pad.standing, self.pad.pad_rules
        yield from self.news
        totals = standing.state.scores
        for side in standing.state.sides:
            yield msg("{seats:whom}: {n:#point}.", seats=side, n=totals[side[0]])
        if standing.question and not (rules.is_plain or self.corrected):
            yield msg("{seat:who} deals.", seat=standing.state.dealer)
            if reminder := rules.reminder(standing.state):
                yield msg("{label}.", label=reminder.words)
