"""A match with the people at it, and whether it counts."""

from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from game.core import Deal, MatchRecord, Options
from game.core.cards import Cards
from game.family.people import fresh_id, humans, is_person
from game.family.record.counting import PriorPlay
from game.family.record.results import GameResult, all_help
from game.family.saved_game_index import Progress, SavedGameEntry, original_match_id
from game.family.seat_changes import (
    SeatPeriod,
    SeatPeriods,
    credited_players,
    moves_before,
    periods_up_to,
    seats_at,
    with_current_periods,
)
from game.words import Message, msg


class SavedGame(NamedTuple):
    record: MatchRecord[Any]  # It is never changed in place. A move is played on a copy.
    seats: tuple[str, ...]
    match_id: str
    help: tuple[str, ...] = ()
    seconds: float = 0
    is_counted: bool = False  # Whether it is over, and this ending is in the family's record.
    arranged: Mapping[int, Cards] = {}  # By seat, each hand that was put in order by dragging.
    daily: str = ""  # The date, if this is a deal of the day.
    stamp: int = 0  # The time at which it was last made the current game.
    verdict: str = ""  # What has been proved of a solitaire's deal. See `VERDICTS`.
    stints: SeatPeriods = ()  # The periods of those who have given up a seat.
    is_open: bool = False  # Whether every hand lies face up.
    is_chosen: bool = False  # Whether this very deal was asked for, by a code or a link.
    prior_play: PriorPlay = PriorPlay()  # This is not stored, but read from the family's record.

    @property
    def deal(self) -> Deal[Any]:
        return self.record.deal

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
    def everyone(self) -> list[str]:
        """The people who are at the table, or have been."""
        return humans([*self.seats, *(period.who for period in self.stints)])

    @property
    def first_seats(self) -> tuple[str, ...]:
        return seats_at(self.seats, self.stints, 0)

    def seats_at(self, number: int) -> tuple[str, ...]:
        return seats_at(self.seats, self.stints, number)

    @property
    def is_over(self) -> bool:
        return self.record.state.outcome is not None or self.record.is_given_up

    @property
    def is_cut_short(self) -> bool:
        return self.record.is_cut_short

    @property
    def is_scored(self) -> bool:
        """Whether it is a solitaire that keeps a score from move to move."""
        return self.record.game.has_running_score(self.options)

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
        """A solitaire given up after a move is a loss. Any other game must reach an end."""
        record = self.record
        is_loss = record.is_given_up and record.game.is_solitaire and self.has_begun
        return is_loss or record.state.outcome is not None

    @property
    def entry(self) -> SavedGameEntry:
        is_touched = self.is_under_way or self.help  # A hint may come before any move.
        progress: Progress = "over" if self.is_over else "under-way" if is_touched else "dealt"
        moves, seed = self.record.cursor, str(self.deal.seed)
        return SavedGameEntry(
            self.game_id, self.match_id, self.seats, progress, moves, self.daily, self.stamp, seed
        )

    def with_help(self, *kinds: str) -> "SavedGame":
        return self._replace(help=all_help(self.help, kinds))

    def with_prior_play(self, prior_play: PriorPlay) -> "SavedGame":
        """Help that was used with these cards in another game counts as help in this one."""
        game = self._replace(prior_play=prior_play)
        return game if self.is_over else game.with_help(*prior_play.help)

    def counted(self) -> "SavedGame":
        """Return the game as it is once saved. Saving puts a new ending in the record."""
        if self.is_over and not self.is_counted:
            return self._replace(is_counted=True, prior_play=self.prior_play.after(self.result()))
        return self._replace(is_counted=self.is_over)

    def given_up(self) -> "SavedGame":
        record = self.record.copy()
        record.is_given_up = record.state.outcome is None
        return self._replace(record=record)

    def rewound(self, moves: int) -> "SavedGame":
        record = self.record.copy()
        record.cursor, record.is_given_up = moves, False
        if record.is_cut_short:
            record.drop_undone()
        return self._replace(
            record=record, stints=periods_up_to(self.stints, moves), is_counted=False
        )

    def reseated(self, seat: int, who: str) -> "SavedGame":
        record, moves = self.record.copy(), self.record.cursor - moves_before(self.stints, seat)
        record.drop_undone()
        game = self.with_help("open") if self._shows_a_second_hand(seat, who) else self
        return game._replace(
            record=record,
            seats=(*self.seats[:seat], who, *self.seats[seat + 1 :]),
            stints=(*self.stints, SeatPeriod(seat, self.seats[seat], moves)),
            arranged={other: order for other, order in self.arranged.items() if other != seat},
        )

    def _shows_a_second_hand(self, seat: int, who: str) -> bool:
        """Whether, after this change, someone may know cards of this hand that are not theirs."""
        record = self.record
        if not record.game.has_secrets or record.state.is_hand_over:
            return False
        hand_number = record.state.hand_number
        steps = enumerate(record.steps)
        deal = next(number for number, step in steps if step.state.hand_number == hand_number)
        dealt_to, leaver = self.seats_at(deal), self.seats[seat]
        has_only_looked = is_person(leaver) and leaver != dealt_to[seat]
        return has_only_looked or (who in humans(dealt_to) and who != dealt_to[seat])

    def with_open_hands(self, is_open: bool) -> "SavedGame":
        return (self.with_help("open") if is_open else self)._replace(is_open=is_open)

    def cut_short(self) -> "SavedGame":
        record = self.record.copy()
        record.cut_short()
        return self._replace(
            record=record, stints=periods_up_to(self.stints, record.cursor), arranged={}
        )

    def restarted(self) -> "SavedGame":
        """Return the same cards from the start. It is still the same game, and counts once."""
        game = self.with_help("undo") if self.has_begun or self.is_over else self
        record = MatchRecord(self.record.deal, self.record.steps[0].shuffles)
        stints = periods_up_to(self.stints, 0)
        return game._replace(record=record, arranged={}, stints=stints, is_counted=False)

    def branched(self) -> "SavedGame":
        """Return a copy with an id of its own, so that saving it leaves this game as it is."""
        return self._replace(match_id=f"{original_match_id(self.match_id)}-{fresh_id()[:8]}")

    def played_on_from(self, moves: int) -> "SavedGame":
        return self.rewound(moves).with_help("undo").branched()

    @property
    def credited_seats(self) -> tuple[str, ...]:
        """Whom each seat's result goes to, as things stand."""
        return credited_players(
            self.seats, with_current_periods(self.seats, self.stints, self.record.cursor)
        )

    @property
    def is_won_by_a_person(self) -> bool:
        outcome, seats = self.record.state.outcome, self.credited_seats
        return outcome is not None and any(is_person(seats[seat]) for seat in outcome.winners)

    def result(self, day: str = "") -> GameResult:
        state, outcome = self.record.state, self.record.state.outcome
        return GameResult(
            self.game_id,
            self.match_id,
            day,
            self.credited_seats,
            (outcome.winners if outcome else ()) if self.has_result else None,
            state.scores if (state.sheet and outcome) or self.is_scored else (),
            # A game of luck can play itself at any speed, so its time says nothing.
            0 if self.record.game.is_all_luck else round(self.seconds),
            self.help,
            self.deal.rule_set,
            str(self.deal.seed),
            self.record.cursor,
            self.daily,
            self.verdict,
            with_current_periods(self.seats, self.stints, self.record.cursor),
            len(state.sheet) if self.record.is_cut_short else 0,
        )

    @property
    def bank(self) -> int | None:
        """What the player's bank would be if the game ended now. None unless it is for money."""
        if not self.record.game.is_for_money(self.options):
            return None
        if self.is_over or not self.has_begun:
            return self.prior_play.bank
        return self.prior_play.after(self.result()._replace(winners=())).bank

    @property
    def is_for_practice(self) -> bool:
        """Whether it is being played, though nothing can change anybody's record."""
        return self.prior_play.is_closed(self.seats) and not self.is_over

    def give_up_warning(self) -> Message:
        if self.prior_play.is_closed(self.seats):
            return msg("It has been counted already, and will not count again.")
        if not (self.record.game.is_solitaire and self.has_begun and humans(self.seats)):
            return msg("It will not be recorded.")
        if self.prior_play.is_lost(self.seats):
            return msg("It has counted as a loss already, and will stay one.")
        return msg("It will count as a loss.")

    def play_on_warning(self) -> Message:
        seen = msg("You have seen the cards, so it will count as a game with help.")
        return self.prior_play.warning(self.seats) or seen
