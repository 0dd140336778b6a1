"""Seats that change hands in mid-match: who sat there for how long, and whose result it is."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.family.people import is_person


class Stint(NamedTuple):
    seat: int
    who: str
    moves: int  # of the whole table, while they sat there


Stints = tuple[Stint, ...]  # in the order sat


def with_sitters(stints: Stints, new_id: Callable[[str], str]) -> Stints:
    return tuple(stint._replace(who=new_id(stint.who)) for stint in stints)


def moves_before(stints: Stints, seat: int) -> int:
    """Those made before whoever has the seat now sat down."""
    return sum(it.moves for it in stints if it.seat == seat)


def last_change(stints: Stints) -> int:
    return max((moves_before(stints, it.seat) for it in stints), default=0)


def seats_at(seats: Sequence[str], stints: Stints, number: int) -> tuple[str, ...]:
    """Who sat where when this move was made."""

    def sitter(seat: int) -> str:
        sat = 0
        for stint in (it for it in stints if it.seat == seat):
            if number <= (sat := sat + stint.moves):
                return stint.who
        return seats[seat]

    return tuple(map(sitter, range(len(seats))))


def up_to(stints: Stints, moves: int) -> Stints:
    """For a match that is taken back to so many moves."""
    kept: Stints = ()
    for it in stints:
        kept += (it._replace(moves=min(it.moves, moves - moves_before(kept, it.seat))),)
    return kept


def in_full(seats: Sequence[str], stints: Stints, moves: int) -> Stints:
    """With the present sitters too, and without anyone who saw no move made."""
    changed = sorted({it.seat for it in stints})
    last = (Stint(seat, seats[seat], moves - moves_before(stints, seat)) for seat in changed)
    sat = [it for it in (*stints, *last) if it.moves > 0]
    return tuple(it for it in sat if it.who != seats[it.seat] or _sitters(sat, it.seat)[1:])


def _sitters(stints: Sequence[Stint], seat: int) -> list[str]:
    return list(dict.fromkeys(it.who for it in stints if it.seat == seat))


def shares(stints: Stints, seat: int) -> Counter[str]:
    moves: Counter[str] = Counter()
    for it in stints:
        if it.seat == seat:
            moves[it.who] += it.moves
    return moves


def credited(seats: Sequence[str], stints: Stints) -> tuple[str, ...]:
    """Each seat goes to whoever sat there longest. A person wins a tie, and has one seat only."""
    found: dict[int, str] = {}
    claims = [
        (moves, is_person(who), seat, who)
        for seat in range(len(seats))
        for who, moves in shares(stints, seat).items()
    ]
    for _, is_human, seat, who in sorted(claims, reverse=True):
        if not (is_human and who in found.values()):
            found.setdefault(seat, who)
    return tuple(
        found.get(seat, "" if shares(stints, seat) else who) for seat, who in enumerate(seats)
    )
