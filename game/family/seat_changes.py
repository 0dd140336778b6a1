"""Seats that change hands in mid-match: who sat there for how long, and whose result it is."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.family.people import is_person


class SeatPeriod(NamedTuple):
    """The time that one player spent in a seat."""

    seat: int
    who: str
    moves: int  # The moves of the whole table while they sat there.


SeatPeriods = tuple[SeatPeriod, ...]  # In the order that they were sat.


def with_new_ids(periods: SeatPeriods, new_id: Callable[[str], str]) -> SeatPeriods:
    return tuple(period._replace(who=new_id(period.who)) for period in periods)


def moves_before(periods: SeatPeriods, seat: int) -> int:
    """Return how many moves were made before whoever has the seat now sat down."""
    return sum(period.moves for period in periods if period.seat == seat)


def last_seat_change(periods: SeatPeriods) -> int:
    return max((moves_before(periods, period.seat) for period in periods), default=0)


def seats_at(seats: Sequence[str], periods: SeatPeriods, number: int) -> tuple[str, ...]:
    """Return who sat where when this move was made."""

    def player_at(seat: int) -> str:
        sat = 0
        for period in (period for period in periods if period.seat == seat):
            if number <= (sat := sat + period.moves):
                return period.who
        return seats[seat]

    return tuple(map(player_at, range(len(seats))))


def periods_up_to(periods: SeatPeriods, moves: int) -> SeatPeriods:
    """Return the periods for a match that is taken back to so many moves."""
    kept: SeatPeriods = ()
    for period in periods:
        kept += (period._replace(moves=min(period.moves, moves - moves_before(kept, period.seat))),)
    return kept


def with_current_periods(seats: Sequence[str], periods: SeatPeriods, moves: int) -> SeatPeriods:
    """Add the present players' periods, and drop any in which no move was made."""
    changed = sorted({period.seat for period in periods})
    last = (SeatPeriod(seat, seats[seat], moves - moves_before(periods, seat)) for seat in changed)
    sat = [period for period in (*periods, *last) if period.moves > 0]
    return tuple(
        period
        for period in sat
        if period.who != seats[period.seat] or len(_players_in(sat, period.seat)) > 1
    )


def _players_in(periods: Sequence[SeatPeriod], seat: int) -> list[str]:
    return list(dict.fromkeys(period.who for period in periods if period.seat == seat))


def moves_by_player(periods: SeatPeriods, seat: int) -> Counter[str]:
    moves: Counter[str] = Counter()
    for period in periods:
        if period.seat == seat:
            moves[period.who] += period.moves
    return moves


def credited_players(seats: Sequence[str], periods: SeatPeriods) -> tuple[str, ...]:
    """Each seat goes to whoever sat there longest. A person wins a tie, and has one seat only."""
    found: dict[int, str] = {}
    claims = [
        (moves, is_person(who), seat, who)
        for seat in range(len(seats))
        for who, moves in moves_by_player(periods, seat).items()
    ]
    for _, is_human, seat, who in sorted(claims, reverse=True):
        if not (is_human and who in found.values()):
            found.setdefault(seat, who)
    return tuple(
        found.get(seat, "" if moves_by_player(periods, seat) else who)
        for seat, who in enumerate(seats)
    )
