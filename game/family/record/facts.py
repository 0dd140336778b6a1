"""The kinds of fact. A fact never changes, so merging two records is taking their union.

In a fact, "guest" or "guest2" at a seat means a guest of the device that made the fact. Anywhere
else in a fact a guest is written with the device: "guest@DEVICE".
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.family.people import is_guest
from game.family.record.origin import NOT_RECORDED, Origin
from game.family.record.results import Result

EVERYTHING, BANK = "", "bank"  # what can be started afresh, besides the record of one game


class Described(NamedTuple):
    """Someone was added, or changed. The latest value of each trait stands."""

    person: str
    traits: Mapping[str, str]  # "name", "face", "colour", "aid", and any that are added later
    origin: Origin = NOT_RECORDED


class Merged(NamedTuple):
    """Two people are one. With the ids of two devices, their guests are."""

    person: str
    into: str
    origin: Origin = NOT_RECORDED


class Removed(NamedTuple):
    """Every id that the person had at the time, and no name."""

    ids: tuple[str, ...]
    origin: Origin = NOT_RECORDED


class Claimed(NamedTuple):
    """A guest's seat in these results was this person's or, with no person, is nobody's."""

    guest: str  # the seat, such as "guest2"
    person: str
    results: str  # their ids with spaces between, which is quick to load however many there are
    origin: Origin = NOT_RECORDED


class FreshStart(NamedTuple):
    """Someone's figures leave out the results that the device knew at the time."""

    ids: tuple[str, ...]  # every id that the person had
    part: str  # EVERYTHING, BANK or a game's id
    known: Mapping[str, int]  # by device, the counter of its latest fact
    origin: Origin = NOT_RECORDED


class EarlierTotal(NamedTuple):
    """Format 1 kept its last 200 results, and only a total of one person's others in a game."""

    series: str  # totals of one series only grow, so the largest stands
    person: str
    game: str
    figures: Mapping[str, int]  # by their names in `Tally`
    beaten: Mapping[str, int]
    # By match id, which of the person's games each of the 200 was: their 61st, say. A total from
    # a later backup may include that game, and then it must not count again.
    places: Mapping[str, int]
    until: str  # the day of the oldest of the 200, and so the last that the total can hold
    origin: Origin = NOT_RECORDED


PeopleFact = Described | Merged | Removed | Claimed | FreshStart
GameFact = Result | EarlierTotal
Fact = PeopleFact | GameFact
Facts = Mapping[str, Fact]  # by id


def union(*records: Iterable[Fact]) -> dict[str, Fact]:
    """The same whatever the order of the records, and however often one is repeated."""
    facts: dict[str, Fact] = {}
    for record in records:
        for fact in record:
            known = facts.setdefault(fact.origin.id, fact)
            if known != fact:
                facts[fact.origin.id] = max(known, fact, key=_fullness)
    return facts


def _fullness(fact: Fact) -> tuple[int, int, str]:
    """Two devices that each migrate one old result give it the same id, but may differ on it.

    The copy that names the most players stands, and then the one with the most detail.
    """
    seats = fact.seats if isinstance(fact, Result) else ()
    named = [seat for seat in seats if seat and not is_guest(seat)]
    return len(named), len(repr(fact._replace(origin=NOT_RECORDED))), repr(fact)


def in_order(facts: Iterable[Fact]) -> list[Fact]:
    return sorted(facts, key=lambda fact: fact.origin)
