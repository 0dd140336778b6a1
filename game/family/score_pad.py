"""A match with real cards: who is playing, by which rules, and all that has been entered."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from game.core import Deal
from game.core.options import options_from_id
from game.family.people import normalized_name
from game.family.record.results import GameResult
from game.family.saved_game_index import FINISHED_GAMES_KEPT, Progress
from game.games import OTHER_GAME, find_pad_game, info_of, pad_rules_of
from game.pad.pad_rules import PadRules
from game.pad.question import Taps
from game.pad.standing import DEALER, FINISH, Entry, PadHand, Standing, standing_after
from game.words import Message, commas, msg
from game.words.narration import describe_events

MAX_ENTRIES = 2_000
KEPT_SECONDS = 24 * 60 * 60


class ScorePad(NamedTuple):
    """The names of the fields are part of the storage format."""

    match_id: str
    game: str
    seats: tuple[str, ...]
    rules: str  # A `rule_set_id`.
    name: str = ""  # What the family calls a game on the plain pad.
    dealer: int | None = None  # Who deals first. Without this, the pad asks.
    entries: tuple[Entry, ...] = ()
    draft: Entry | None = None  # A list, such as a hand of cards, that is still being tapped.
    # The time of the latest edit. Each edit has a later one, whatever the clock says.
    stamp: int = 0
    # These two follow from the entries. They are kept so that lists need not import the game.
    progress: Progress = "dealt"
    hands_scored: int = 0

    @property
    def deal(self) -> Deal[Any]:
        game = find_pad_game(self.game)
        return Deal(
            game, len(self.seats), options_from_id(game.options, self.rules), 0, self.dealer
        )

    @property
    def pad_rules(self) -> PadRules:
        return pad_rules_of(self.game)

    @property
    def has_sheet(self) -> bool:
        return self.pad_rules.has_sheet(self.deal.options)

    @property
    def standing(self) -> Standing:
        # The draft is left out, so that a tap on it does not score every hand again.
        return _standing_of(
            ScorePad("", self.game, self.seats, self.rules, "", self.dealer, self.entries)
        )

    @property
    def title(self) -> Message:
        return title_of(self.game, self.name)

    def describe_progress(self) -> Message:
        return commas(
            msg("Real cards"), msg("{n:#hand}", n=self.hands_scored) if self.hands_scored else None
        )

    def news_of(self, hand: PadHand) -> list[Message]:
        events = [event for event in hand.events if event.kind in self.pad_rules.news]
        return describe_events(self.deal.game.words, events)

    def draft_for(self, hand: int, key: str) -> Taps | None:
        return self.draft.taps if self.draft and self.draft[:2] == (hand, key) else None

    def with_draft(self, draft: Entry | None) -> "ScorePad":
        return self._replace(draft=draft)

    def with_player(self, old: str, new: str) -> "ScorePad":
        return self._replace(seats=tuple(new if seat == old else seat for seat in self.seats))

    def with_entries(self, first: Entry, *others: Entry) -> "ScorePad":
        """Add one answer, or all those of one correction."""
        added = first, *(entry._replace(is_joined=True) for entry in others)
        if len(self.entries) + len(added) > MAX_ENTRIES:
            full = msg(
                "This pad is full: it holds {n:number} entries. Finish here, and start another."
            )
            raise ValueError(full.with_args(n=MAX_ENTRIES))
        return self._with_added(*added)

    def _with_added(self, *added: Entry) -> "ScorePad":
        is_draft_done = any(self.draft_for(entry.hand, entry.key) is not None for entry in added)
        return self._replace(
            entries=self.entries + added, draft=None if is_draft_done else self.draft
        )

    @property
    def is_in_mid_hand(self) -> bool:
        """Whether more than its dealer has been entered for a hand that is yet to be scored."""
        hand = len(self.standing.state.sheet) + 1
        entries = [*self.entries, self.draft] if self.draft and self.draft.taps else self.entries
        is_begun = any(entry.hand == hand and entry.key != DEALER for entry in entries)
        return is_begun and self.standing.question is not None

    @property
    def can_finish(self) -> bool:
        return self.hands_scored > 0 or (self.pad_rules.is_plain and self.is_in_mid_hand)

    def finished_here(self) -> "ScorePad":
        """On a plain pad a hand that has been begun counts, with 0 for whoever has no score yet."""
        pad = self
        while pad.pad_rules.is_plain and pad.is_in_mid_hand and (question := pad.standing.question):
            hand = len(pad.standing.hands)
            taps = pad.draft_for(hand, question.key) or ()
            pad = pad._with_added(Entry(hand, question.key, taps if question.accepts(taps) else ()))
        return pad._with_added(Entry(len(pad.standing.state.sheet) + 1, FINISH))

    def without_hand(self, hand: int) -> "ScorePad":
        """The later hands move up, and the first of them is dealt by whoever dealt this one."""
        entries = (
            entry._replace(hand=entry.hand - 1) if entry.hand > hand else entry
            for entry in self.entries
            if entry.hand != hand or entry.key == DEALER
        )
        return self._replace(entries=tuple(entries), draft=None)

    def undone(self) -> "ScorePad":
        """Take back one tap, or one whole correction. A list is opened again, as it was."""
        if self._is_tapping_a_list and self.draft:
            return self.with_draft(self.draft._replace(taps=self.draft.taps[:-1]))
        if not self.entries:
            return self
        before = self._replace(entries=self.entries[:-1], draft=self.entries[-1])
        if self.entries[-1].is_joined:
            return before.with_draft(None).undone()
        return before if before._is_tapping_a_list else before.with_draft(None)

    @property
    def can_undo(self) -> bool:
        return bool(self.entries) or self._is_tapping_a_list

    @property
    def _is_tapping_a_list(self) -> bool:
        question, hand = self.standing.question, len(self.standing.hands)
        return bool(question and question.is_list and self.draft_for(hand, question.key))

    def edited(self, stamp: int) -> "ScorePad":
        """Return the pad as it is to be stored, after a change."""
        state = self.standing.state
        progress: Progress = "under-way" if self.entries or self.draft else "dealt"
        return self._replace(
            stamp=stamp,
            progress="over" if state.outcome else progress,
            hands_scored=len(state.sheet),
        )

    def rematch(self) -> "ScorePad":
        """Return an empty pad for the same people, on which the deal goes on round the table."""
        state = self.standing.state
        dealer = state.mover if state.sheet else None
        return ScorePad("", self.game, self.seats, self.rules, self.name, dealer)

    def result(self, day: str) -> GameResult:
        """While the match is not over, the result has no ending."""
        state = self.standing.state
        is_cut_short = self.standing.was_stopped and not self.pad_rules.is_plain
        is_scored = state.outcome and (state.sheet or any(state.running_scores))
        return GameResult(
            self.game,
            self.match_id,
            day,
            self.seats,
            state.outcome.winners if state.outcome else None,
            state.scores if is_scored else (),
            rules=self.rules,
            moves=len(state.sheet),
            stopped_after=len(state.sheet) if is_cut_short else 0,
            is_real=True,
            name=self.name,
        )


@lru_cache(maxsize=4)
def _standing_of(pad: ScorePad) -> Standing:
    return standing_after(pad.deal, pad.pad_rules, pad.entries)


def title_of(game_id: str, name: str) -> Message:
    if game_id != OTHER_GAME:
        return info_of(game_id).name
    return msg("{word}", word=name) if name else msg("Another game")


def needs_rules(new: ScorePad, kept: Iterable[ScorePad]) -> bool:
    """The rules come first, unless there is a score to keep and they have been used lately."""
    used = {(pad.game, pad.rules, len(pad.seats)) for pad in kept if pad.hands_scored}
    return (new.game, new.rules, len(new.seats)) not in used


def displaced_by(new: ScorePad, pads: Iterable[ScorePad]) -> list[ScorePad]:
    """Return the unfinished pads of the same game. Each player of a solitaire has their own."""
    return [
        pad
        for pad in pads
        if pad.progress != "over"
        if (pad.game, normalized_name(pad.name)) == (new.game, normalized_name(new.name))
        if len(pad.seats) > 1 or pad.seats == new.seats
    ]


def pads_to_delete(pads: Sequence[ScorePad], now: int) -> list[ScorePad]:
    """Those of the last day, and the last few, are kept so that they can still be corrected."""
    over = sorted((pad for pad in pads if pad.progress == "over"), key=lambda pad: -pad.stamp)
    unused = [pad for pad in pads if pad.progress == "dealt"]
    spare = [*over[FINISHED_GAMES_KEPT:], *unused]
    return [pad for pad in spare if abs(now - pad.stamp) > KEPT_SECONDS]
