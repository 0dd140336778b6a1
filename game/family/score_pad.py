"""A match with real cards: who is playing, by which rules, and all that has been entered."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from game.core import Deal
from game.core.options import options_from_id
from game.family.people import normalized_name
from game.family.record.results import GameResult
from game.family.saved_game_index import FINISHED_GAMES_KEPT, Progress
from game.games import find_pad_game, info_of, pad_rules_of
from game.pad.pad_rules import PadRules
from game.pad.question import Taps
from game.pad.standing import FINISH, Entry, PadHand, Standing, standing_after
from game.words import Message, commas, msg
from game.words.narration import describe_events

MAX_ENTRIES = 2_000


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
    edits: int = 0  # Of two copies of a pad, the one that has had more stands.
    stamp: int = 0  # The time of the latest edit.
    # These two follow from the entries. They are kept so that lists need not import the game.
    progress: Progress = "dealt"
    hands: int = 0  # So many have been scored.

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
        # Only what the standing depends on is passed, so that a draft costs no new reckoning.
        return _standing_of(
            ScorePad("", self.game, self.seats, self.rules, "", self.dealer, self.entries)
        )

    @property
    def title(self) -> Message:
        return title_of(self.game, self.name)

    def describe_progress(self) -> Message:
        return commas(msg("Real cards"), msg("{n:#hand}", n=self.hands) if self.hands else None)

    def news_of(self, hand: PadHand) -> list[Message]:
        events = [event for event in hand.events if event.kind in self.pad_rules.news]
        return describe_events(self.deal.game.words, events)

    def draft_for(self, hand: int, key: str) -> Taps | None:
        return self.draft.taps if self.draft and self.draft[:2] == (hand, key) else None

    def with_draft(self, draft: Entry | None) -> "ScorePad":
        return self._replace(draft=draft)

    def with_player(self, old: str, new: str) -> "ScorePad":
        return self._replace(seats=tuple(new if seat == old else seat for seat in self.seats))

    def with_entry(self, entry: Entry) -> "ScorePad":
        if len(self.entries) >= MAX_ENTRIES and entry.key != FINISH:
            full = msg(
                "This pad is full: it holds {n:number} entries. Finish here, and start another."
            )
            raise ValueError(full.with_args(n=MAX_ENTRIES))
        draft = self.draft if self.draft_for(entry.hand, entry.key) is None else None
        return self._replace(entries=(*self.entries, entry), draft=draft)

    def finished_here(self) -> "ScorePad":
        return self.with_entry(Entry(len(self.standing.state.sheet) + 1, FINISH))

    def undone(self) -> "ScorePad":
        """Take back one tap. A list that was done is opened again, and keeps what it held."""
        if self._is_tapping_a_list and self.draft:
            return self.with_draft(self.draft._replace(taps=self.draft.taps[:-1]))
        if not self.entries:
            return self
        before = self._replace(entries=self.entries[:-1], draft=self.entries[-1])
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
            edits=self.edits + 1,
            stamp=stamp,
            progress="over" if state.outcome else progress,
            hands=len(state.sheet),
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
    return msg("{word}", word=name) if name else info_of(game_id).name


def displaced_by(new: ScorePad, pads: Iterable[ScorePad]) -> list[ScorePad]:
    """Return the unfinished pads of the same game. Each player of a solitaire has their own."""
    return [
        pad
        for pad in pads
        if pad.progress != "over"
        if (pad.game, normalized_name(pad.name)) == (new.game, normalized_name(new.name))
        if len(pad.seats) > 1 or pad.seats == new.seats
    ]


def pads_to_delete(pads: Iterable[ScorePad]) -> list[ScorePad]:
    """The last few that are over are kept, so that they can still be corrected."""
    over = [pad for pad in pads if pad.progress == "over"]
    return sorted(over, key=lambda pad: pad.stamp, reverse=True)[FINISHED_GAMES_KEPT:]
