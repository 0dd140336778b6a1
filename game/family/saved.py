"""A match with the people at it, and whether it counts."""

from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from game.core import Options, Record
from game.core.cards import Cards
from game.family.people import is_person
from game.family.results import HELP, Result
from game.words import Message, msg
from game.words.common import FEWEST_POINTS

COUNTED = msg("It has been counted already, and will not count again.")


class SavedGame(NamedTuple):
    record: Record[Any]  # never changed in place: a move makes a copy
    seats: tuple[str, ...]
    match_id: str
    help: tuple[str, ...] = ()
    seconds: float = 0
    is_counted: bool = False  # in the family's record
    arranged: Mapping[int, Cards] = {}  # hands put in order by dragging

    @property
    def game_id(self) -> str:
        return self.record.game.id

    @property
    def options(self) -> Options:
        return self.record.deal.options

    @property
    def people(self) -> frozenset[int]:
        return frozenset(seat for seat, who in enumerate(self.seats) if is_person(who))

    @property
    def is_over(self) -> bool:
        return self.record.state.outcome is not None or self.record.is_given_up

    @property
    def has_begun(self) -> bool:
        """Whether anyone has chosen a move, if only before a restart."""
        moves = islice(self.record.steps, 1, None)
        return "undo" in self.help or not all(step.is_automatic for step in moves)

    @property
    def is_under_way(self) -> bool:
        """Whether anything would be lost by dealing again."""
        is_solitaire = self.record.game.is_solitaire
        return not self.is_over and (self.has_begun if is_solitaire else len(self.record.steps) > 1)

    @property
    def has_result(self) -> bool:
        """A solitaire given up after a move is a loss. Any other game must be played out."""
        record = self.record
        is_loss = record.is_given_up and record.game.is_solitaire and self.has_begun
        return is_loss or record.state.outcome is not None

    def helped(self, *kinds: str) -> "SavedGame":
        return self._replace(help=tuple(kind for kind in HELP if kind in self.help + kinds))

    def without(self, person: str) -> "SavedGame":
        return self._replace(seats=tuple("" if seat == person else seat for seat in self.seats))

    def given_up(self) -> "SavedGame":
        record = self.record.copy()
        record.is_given_up = record.state.outcome is None
        return self._replace(record=record)

    def rewound(self, moves: int) -> "SavedGame":
        record = self.record.copy()
        record.cursor, record.is_given_up = moves, False
        return self._replace(record=record)

    def restarted(self) -> "SavedGame":
        """The same cards from the start. It is still the same game, and counts once."""
        game = self.helped("undo") if self.has_begun or self.is_over else self
        record = Record(self.record.deal, self.record.steps[0].shuffles)
        return game._replace(record=record, arranged={})

    def result(self, day: str) -> Result:
        state, outcome = self.record.state, self.record.state.outcome
        return Result(
            self.match_id,
            self.game_id,
            day,
            self.seats,
            outcome.winners if outcome else (),
            state.scores if state.sheet else (),
            outcome is not None and outcome.reason.code == FEWEST_POINTS.code,
            # A game of luck can play itself at any speed, so its time says nothing.
            0 if self.record.game.is_all_luck else round(self.seconds),
            self.help,
        )

    def cost_of_giving_up(self) -> Message:
        if self.is_counted:
            return COUNTED
        if self.given_up().has_result and any(self.seats[seat] for seat in self.people):
            return msg("It will count as a loss.")
        return msg("It will not be recorded.")

    def cost_of_playing_on(self) -> Message:
        """From a review. Of results already counted, only a lost solitaire's can change."""
        outcome = self.record.state.outcome
        is_rescue = self.record.game.is_solitaire and not (outcome and outcome.winners)
        if self.is_counted and not is_rescue:
            return COUNTED
        return msg("You have seen the cards, so it will count as a game with help.")
