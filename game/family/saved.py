"""A match with the people at it, and whether it counts."""

from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from game.core import Deal, Options, Record
from game.core.cards import Cards
from game.family.people import fresh_id, humans, is_person
from game.family.record.counting import Standing
from game.family.record.results import Result, all_help, is_for_money, rule_set
from game.family.shelving import Listing, Progress, first_match
from game.family.stints import Stint, Stints, credited, in_full, moves_before, seats_at, up_to
from game.words import Message, msg


class SavedGame(NamedTuple):
    record: Record[Any]  # never changed in place: a move makes a copy
    seats: tuple[str, ...]
    match_id: str
    help: tuple[str, ...] = ()
    seconds: float = 0
    is_counted: bool = False  # it is over, and this ending is in the family's record
    arranged: Mapping[int, Cards] = {}  # hands put in order by dragging
    daily: str = ""  # the date whose deal this is
    stamp: int = 0  # when it was last brought to the table
    verdict: str = ""  # on the deal of a solitaire: see VERDICTS
    stints: Stints = ()  # of those who have given up a seat
    is_open: bool = False  # every hand lies face up
    is_chosen: bool = False  # this very deal was asked for, by a code or a link
    standing: Standing = Standing()  # not stored, but read from the record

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
        return humans([*self.seats, *(it.who for it in self.stints)])

    @property
    def began(self) -> tuple[str, ...]:
        return seats_at(self.seats, self.stints, 0)

    def seats_at(self, number: int) -> tuple[str, ...]:
        return seats_at(self.seats, self.stints, number)

    @property
    def is_over(self) -> bool:
        return self.record.state.outcome is not None or self.record.is_given_up

    @property
    def is_scored(self) -> bool:
        """Whether it is a solitaire that keeps a score from move to move."""
        return self.options.get("scoring", "none") != "none"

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
    def listing(self) -> Listing:
        is_touched = self.is_under_way or self.help  # a hint may come before any move
        progress: Progress = "over" if self.is_over else "under-way" if is_touched else "dealt"
        moves, seed = self.record.cursor, str(self.deal.seed)
        return Listing(
            self.game_id, self.match_id, self.seats, progress, moves, self.daily, self.stamp, seed
        )

    def helped(self, *kinds: str) -> "SavedGame":
        return self._replace(help=all_help(self.help, kinds))

    def knowing(self, standing: Standing) -> "SavedGame":
        """Help that these cards have had at another sitting is help at this one."""
        game = self._replace(standing=standing)
        return game if self.is_over else game.helped(*standing.help)

    def counted(self) -> "SavedGame":
        """As it is once it has been saved, which puts a new ending in the record."""
        if self.is_over and not self.is_counted:
            return self._replace(is_counted=True, standing=self.standing.after(self.result()))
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
        return self._replace(record=record, stints=up_to(self.stints, moves), is_counted=False)

    def reseated(self, seat: int, who: str) -> "SavedGame":
        record, moves = self.record.copy(), self.record.cursor - moves_before(self.stints, seat)
        record.drop_undone()
        game = self.helped("open") if self._shows_a_second_hand(seat, who) else self
        return game._replace(
            record=record,
            seats=(*self.seats[:seat], who, *self.seats[seat + 1 :]),
            stints=(*self.stints, Stint(seat, self.seats[seat], moves)),
            arranged={other: it for other, it in self.arranged.items() if other != seat},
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
        return (self.helped("open") if is_open else self)._replace(is_open=is_open)

    def cut_short(self) -> "SavedGame":
        record = self.record.copy()
        record.cut_short()
        return self._replace(record=record, stints=up_to(self.stints, record.cursor), arranged={})

    def restarted(self) -> "SavedGame":
        """The same cards from the start. It is still the same game, and counts once."""
        game = self.helped("undo") if self.has_begun or self.is_over else self
        record = Record(self.record.deal, self.record.steps[0].shuffles)
        stints = up_to(self.stints, 0)
        return game._replace(record=record, arranged={}, stints=stints, is_counted=False)

    def branched(self) -> "SavedGame":
        """A game of its own, which leaves this one as it is."""
        return self._replace(match_id=f"{first_match(self.match_id)}-{fresh_id()[:8]}")

    def played_on_from(self, moves: int) -> "SavedGame":
        return self.rewound(moves).helped("undo").branched()

    @property
    def credited_seats(self) -> tuple[str, ...]:
        """Whom each seat's result goes to, as things stand."""
        return credited(self.seats, in_full(self.seats, self.stints, self.record.cursor))

    @property
    def is_won_by_a_person(self) -> bool:
        outcome, seats = self.record.state.outcome, self.credited_seats
        return outcome is not None and any(is_person(seats[seat]) for seat in outcome.winners)

    def result(self, day: str = "") -> Result:
        state, outcome = self.record.state, self.record.state.outcome
        return Result(
            self.game_id,
            self.match_id,
            day,
            self.credited_seats,
            (outcome.winners if outcome else ()) if self.has_result else None,
            state.scores if (state.sheet and outcome) or self.is_scored else (),
            # A game of luck can play itself at any speed, so its time says nothing.
            0 if self.record.game.is_all_luck else round(self.seconds),
            self.help,
            rule_set(self.deal),
            str(self.deal.seed),
            self.record.cursor,
            self.daily,
            self.verdict,
            in_full(self.seats, self.stints, self.record.cursor),
            len(state.sheet) if self.record.is_cut_short else 0,
        )

    @property
    def bank(self) -> int | None:
        """What the player's bank would be if the game ended now. None unless it is for money."""
        if not is_for_money(self.game_id, rule_set(self.deal)):
            return None
        if self.is_over or not self.has_begun:
            return self.standing.bank
        return self.standing.after(self.result()._replace(winners=())).bank

    @property
    def is_for_practice(self) -> bool:
        """Whether it is being played, though nothing can change anybody's record."""
        return self.standing.is_closed(self.seats) and not self.is_over

    def cost_of_giving_up(self) -> Message:
        if self.standing.is_closed(self.seats):
            return msg("It has been counted already, and will not count again.")
        if not (self.record.game.is_solitaire and self.has_begun and humans(self.seats)):
            return msg("It will not be recorded.")
        if self.standing.is_lost(self.seats):
            return msg("It has counted as a loss already, and will stay one.")
        return msg("It will count as a loss.")

    def cost_of_playing_on(self) -> Message:
        seen = msg("You have seen the cards, so it will count as a game with help.")
        return self.standing.warning(self.seats) or seen
