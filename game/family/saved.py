"""A match with the people at it, and whether it counts."""

from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from game.core import Deal, Options, Record
from game.core.cards import Cards
from game.family.people import fresh_id, humans, is_person
from game.family.results import Result, Standing, all_help, rule_set
from game.family.shelving import Listing, Progress, first_match
from game.family.stints import Stint, Stints, credited, in_full, moves_before, seats_at, up_to
from game.words import Message, msg
from game.words.common import FEWEST_POINTS


class SavedGame(NamedTuple):
    record: Record[Any]  # never changed in place: a move makes a copy
    seats: tuple[str, ...]
    match_id: str
    help: tuple[str, ...] = ()
    seconds: float = 0
    is_counted: bool = False  # in the family's record
    arranged: Mapping[int, Cards] = {}  # hands put in order by dragging
    daily: str = ""  # the date whose deal this is
    stamp: int = 0  # when it was last brought to the table
    verdict: str = ""  # on the deal of a solitaire: see VERDICTS
    stints: Stints = ()  # of those who have given up a seat
    is_open: bool = False  # every hand lies face up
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
        moves = self.record.cursor
        return Listing(
            self.game_id, self.match_id, self.seats, progress, moves, self.daily, self.stamp
        )

    def helped(self, *kinds: str) -> "SavedGame":
        return self._replace(help=all_help(self.help, kinds))

    def knowing(self, standing: Standing) -> "SavedGame":
        """Help that these cards have had at another sitting is help at this one."""
        game = self._replace(standing=standing)
        return game if self.is_over else game.helped(*standing.help)

    def counted(self) -> "SavedGame":
        standing = self.standing.after(self.result(""))
        return self._replace(is_counted=True, standing=standing)

    def given_up(self) -> "SavedGame":
        record = self.record.copy()
        record.is_given_up = record.state.outcome is None
        return self._replace(record=record)

    def rewound(self, moves: int) -> "SavedGame":
        record = self.record.copy()
        record.cursor, record.is_given_up = moves, False
        if record.is_cut_short:
            record.drop_undone()
        return self._replace(record=record, stints=up_to(self.stints, moves))

    def reseated(self, seat: int, who: str) -> "SavedGame":
        record, moves = self.record.copy(), self.record.cursor - moves_before(self.stints, seat)
        record.drop_undone()
        return self._replace(
            record=record,
            seats=(*self.seats[:seat], who, *self.seats[seat + 1 :]),
            stints=(*self.stints, Stint(seat, self.seats[seat], moves)),
            arranged={other: it for other, it in self.arranged.items() if other != seat},
        )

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
        return game._replace(record=record, arranged={}, stints=up_to(self.stints, 0))

    def played_on_from(self, moves: int) -> "SavedGame":
        """A game of its own, which leaves this one as it is."""
        match_id = f"{first_match(self.match_id)}-{fresh_id()[:8]}"
        return self.rewound(moves).helped("undo")._replace(match_id=match_id)

    def result(self, day: str, stamp: int = 0) -> Result:
        state, outcome = self.record.state, self.record.state.outcome
        stints = in_full(self.seats, self.stints, self.record.cursor)
        return Result(
            self.game_id,
            day,
            stamp,
            credited(self.seats, stints),
            (outcome.winners if outcome else ()) if self.has_result else None,
            state.scores if (state.sheet and outcome) or self.is_scored else (),
            outcome is not None and outcome.reason.code == FEWEST_POINTS.code,
            # A game of luck can play itself at any speed, so its time says nothing.
            0 if self.record.game.is_all_luck else round(self.seconds),
            self.help,
            rule_set(self.deal),
            str(self.deal.seed),
            self.record.cursor,
            self.daily,
            self.verdict,
            stints,
            len(state.sheet) if self.record.is_cut_short else 0,
        )

    @property
    def is_for_practice(self) -> bool:
        """Whether it is being played, though nothing can change anybody's record."""
        return self.standing.covers(self.seats) and not (self.standing.is_lost or self.is_over)

    def cost_of_giving_up(self) -> Message:
        if self.standing.covers(self.seats):
            return msg("It has been counted already, and will not count again.")
        if self.given_up().has_result and humans(self.seats):
            return msg("It will count as a loss.")
        return msg("It will not be recorded.")

    def cost_of_playing_on(self) -> Message:
        seen = msg("You have seen the cards, so it will count as a game with help.")
        return self.standing.warning(self.seats) or seen
