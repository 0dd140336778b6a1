"""What a game counts for, and for whom. Nothing else decides that.

A deal counts once for a person. A win, or any ending of a game for several, is final. A lost
solitaire is worth its latest ending. Results that have been corrected never come here.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.family.people import humans
from game.family.record.results import GameResult, all_help, deal_key, is_for_money
from game.words import Message, msg


class DealOutcome(NamedTuple):
    """What one deal counts for in one person's record."""

    result: GameResult  # The result that counts.
    help: tuple[str, ...]  # All the help that they have had with these cards.
    banked: GameResult | None = None  # Their latest ending that was played for money.

    @property
    def is_counted(self) -> bool:
        return self.result.winners is not None

    @property
    def has_ended(self) -> bool:
        return self.is_counted and not self.result.is_abandoned

    @property
    def is_final(self) -> bool:
        return self.result.is_final

    def money(self, person: str) -> int:
        if self.banked is None or person in self.banked.off_bank:
            return 0
        return self.banked.scores[0]


DealOutcomes = Mapping[str, DealOutcome]  # Of one deal, by person.


def outcome_after(outcome: DealOutcome | None, result: GameResult) -> DealOutcome:
    """Return a person's outcome for a deal, after one more of their results with it."""
    is_money = result.winners is not None and is_for_money(result.game, result.rules)
    banked = result if is_money and result.scores else None
    if outcome is None:
        return DealOutcome(result, result.help, banked)
    if outcome.is_final:
        return outcome
    earlier = outcome.result
    used = all_help(outcome.help, result.help)
    if outcome.has_ended or earlier.match_id != result.match_id:
        used = all_help(used, ["undo"])  # To have seen the cards before is help.
    verdict, daily = earlier.verdict or result.verdict, earlier.daily or result.daily
    if result.winners is None or (result.is_abandoned and outcome.has_ended):
        return DealOutcome(earlier._replace(verdict=verdict, daily=daily), used, outcome.banked)
    result = result._replace(help=used, verdict=verdict, daily=daily)
    if outcome.is_counted:
        off_record = earlier.off_record & result.off_record
        result = result._replace(day=earlier.day, off_record=off_record)
        if result.rules != earlier.rules:  # It stays under the scoring by which it first counted.
            result = result._replace(rules=earlier.rules, scores=earlier.scores)
    return DealOutcome(result, used, banked or outcome.banked)


def outcomes_after(outcomes: DealOutcomes, result: GameResult) -> DealOutcomes:
    changed = {
        person: outcome_after(outcomes.get(person), result) for person in humans(result.seats)
    }
    return {**outcomes, **changed}


def outcomes_of(results: Iterable[GameResult]) -> DealOutcomes:
    """Work out the outcomes from the results of one deal, which must be in order."""
    outcomes: DealOutcomes = {}
    for result in results:
        outcomes = outcomes_after(outcomes, result)
    return outcomes


def counts_for(result: GameResult, outcomes: DealOutcomes) -> list[str]:
    """Return the people for whom this is the result that counts."""
    return [
        person
        for person in humans(result.seats)
        if person in outcomes
        if outcomes[person].is_counted and outcomes[person].result.origin == result.origin
    ]


class PriorPlay(NamedTuple):
    """What the record already holds of one deal, for the people at a table."""

    outcomes: DealOutcomes = {}
    help: tuple[str, ...] = ()  # The help that was used with these cards in other games.
    bank: int = 0  # The stored bank of a solitaire's player.

    def after(self, result: GameResult) -> "PriorPlay":
        outcomes, bank = outcomes_after(self.outcomes, result), self.bank
        for person in humans(result.seats):
            bank += outcomes[person].money(person)
            if person in self.outcomes:
                bank -= self.outcomes[person].money(person)
        return PriorPlay(outcomes, self.help, bank)

    def _closed_for(self, seats: Sequence[str]) -> set[str]:
        return {seat for seat in seats if seat in self.outcomes and self.outcomes[seat].is_final}

    def is_closed(self, seats: Sequence[str]) -> bool:
        """Whether nothing can change what the deal counts for, for anyone at these seats."""
        closed = self._closed_for(seats)
        return bool(closed) and closed.issuperset(humans(seats))

    def is_lost(self, seats: Sequence[str]) -> bool:
        """Whether it is a solitaire that has been lost, and can still become a win."""
        outcome = self.outcomes.get(seats[0])
        return outcome is not None and outcome.has_ended and not outcome.is_final

    def warning(self, seats: Sequence[str]) -> Message | None:
        """Return what to tell the players before the deal is played, if anything."""
        if self.is_lost(seats):
            return msg("This deal has counted as a loss. Winning it now counts as a win with help.")
        if self.is_closed(seats):
            return msg("This deal has been counted already, and will not count again.")
        if closed := self._closed_for(seats):
            some = msg("This deal has counted for {seats:whom}. Now it counts only for the others.")
            return some.with_args(
                seats=[place for place, seat in enumerate(seats) if seat in closed]
            )
        if self.help:
            return msg("These cards have been seen before, so a win will count as a win with help.")
        return None


def prior_play_of(
    game: GameResult, people: Sequence[str], results: Iterable[GameResult]
) -> PriorPlay:
    """Work it out for a game at the table. The results, in order, include all of its deal."""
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
    outcomes = outcomes_of(same_deal)
    return PriorPlay({person: outcomes[person] for person in people if person in outcomes}, used)
