"""What a game counts for, and for whom. Nothing else decides that.

A deal counts once for a person. A win, or any ending of a game for several, is final. A lost
solitaire is worth its latest ending.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.family.people import humans
from game.family.record.results import Result, all_help, deal_key, is_for_money
from game.words import Message, msg


class Entry(NamedTuple):
    """What one deal counts for in one person's record."""

    result: Result  # the one that stands
    help: tuple[str, ...]  # all that they have had with these cards
    banked: Result | None = None  # their latest ending for money

    @property
    def is_counted(self) -> bool:
        return self.result.winners is not None

    @property
    def has_ended(self) -> bool:
        return self.is_counted and not self.result.is_abandoned

    @property
    def is_final(self) -> bool:
        return self.is_counted and (bool(self.result.winners) or not self.result.is_solitaire)

    def money(self, person: str) -> int:
        if self.banked is None or person in self.banked.off_bank:
            return 0
        return self.banked.scores[0]


Entries = Mapping[str, Entry]  # of one deal, by person


def entry_after(entry: Entry | None, result: Result) -> Entry:
    """A person's entry for a deal, after one more of their results with it."""
    is_money = result.winners is not None and is_for_money(result.game, result.rules)
    banked = result if is_money and result.scores else None
    if entry is None:
        return Entry(result, result.help, banked)
    if entry.is_final:
        return entry
    earlier = entry.result
    used = all_help(entry.help, result.help)
    if entry.has_ended or earlier.match_id != result.match_id:
        used = all_help(used, ["undo"])  # to have seen the cards before is help
    verdict, daily = earlier.verdict or result.verdict, earlier.daily or result.daily
    if result.winners is None or (result.is_abandoned and entry.has_ended):
        return Entry(earlier._replace(verdict=verdict, daily=daily), used, entry.banked)
    result = result._replace(help=used, verdict=verdict, daily=daily)
    if entry.is_counted:
        off_record = earlier.off_record & result.off_record
        result = result._replace(day=earlier.day, off_record=off_record)
        if result.rules != earlier.rules:  # it stays under the scoring by which it first counted
            result = result._replace(rules=earlier.rules, scores=earlier.scores)
    return Entry(result, used, banked or entry.banked)


def entries_after(entries: Entries, result: Result) -> Entries:
    changed = {person: entry_after(entries.get(person), result) for person in humans(result.seats)}
    return {**entries, **changed}


def entries_of(results: Iterable[Result]) -> Entries:
    """From the results of one deal, in order."""
    entries: Entries = {}
    for result in results:
        entries = entries_after(entries, result)
    return entries


def counts_for(result: Result, entries: Entries) -> list[str]:
    """The people for whom this is the result that stands."""
    return [
        person
        for person in humans(result.seats)
        if entries[person].is_counted and entries[person].result.origin == result.origin
    ]


class Standing(NamedTuple):
    """What the record already holds of one deal, for the people at a table."""

    entries: Entries = {}
    help: tuple[str, ...] = ()  # with these cards in other games
    bank: int = 0  # of a solitaire's player, as it is kept

    def after(self, result: Result) -> "Standing":
        entries, bank = entries_after(self.entries, result), self.bank
        for person in humans(result.seats):
            bank += entries[person].money(person)
            if person in self.entries:
                bank -= self.entries[person].money(person)
        return Standing(entries, self.help, bank)

    def _closed_for(self, seats: Sequence[str]) -> set[str]:
        return {seat for seat in seats if seat in self.entries and self.entries[seat].is_final}

    def is_closed(self, seats: Sequence[str]) -> bool:
        """Whether nothing can change what the deal counts for, for anyone at these seats."""
        closed = self._closed_for(seats)
        return bool(closed) and closed.issuperset(humans(seats))

    def is_lost(self, seats: Sequence[str]) -> bool:
        """Whether it is a solitaire that has been lost, and can still become a win."""
        entry = self.entries.get(seats[0])
        return entry is not None and entry.has_ended and not entry.is_final

    def warning(self, seats: Sequence[str]) -> Message | None:
        """For before the deal is played."""
        if self.is_lost(seats):
            return msg("This deal has counted as a loss. Winning it now counts as a win with help.")
        if self.is_closed(seats):
            return msg("This deal has been counted already, and will not count again.")
        if closed := self._closed_for(seats):
            some = msg("This deal has counted for {seats:whom}. Now it counts only for the others.")
            return some.filled(seats=[place for place, seat in enumerate(seats) if seat in closed])
        if self.help:
            return msg("These cards have been seen before, so a win will count as a win with help.")
        return None


def standing_of(game: Result, people: Sequence[str], results: Iterable[Result]) -> Standing:
    """For a game at the table, from results in order that include all those of its deal."""
    key, same_deal = deal_key(game), []
    used: tuple[str, ...] = ()
    for result in results:
        if deal_key(result).cards != key.cards or set(people).isdisjoint(result.seats):
            continue
        if deal_key(result) == key:
            same_deal.append(result)
        # Under other rules it is another deal, but its cards have been seen all the same.
        if result.match_id != game.match_id:
            used = all_help(used, result.help, ["undo"])
    entries = entries_of(same_deal)
    return Standing({person: entries[person] for person in people if person in entries}, used)
