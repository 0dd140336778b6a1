"""How the rules turn one state into the next.

Cards move only through `shift`, which writes the event as it moves them, so the history
cannot disagree with the piles.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple

from game.core.cards import Card, Cards
from game.core.state import STOCK, Event, F, Outcome, Score, State
from game.words import Reason, common

Shuffler = Callable[[Cards, str, int, int], Cards]  # cards, purpose, hand number, count


class Beat(NamedTuple, Generic[F]):
    """A moment worth a look, and the events that led to it."""

    state: State[F]
    events: tuple[Event, ...]


class Table(Generic[F]):
    """Lives for one move. `now` is always a whole, immutable state."""

    def __init__(self, state: State[F], shuffler: Shuffler) -> None:
        self.now = state
        self._shuffler = shuffler
        self._events: list[Event] = []
        self._beats: list[Beat[F]] = []

    def shift(
        self,
        kind: str,
        seat: int,
        cards: Iterable[Card],
        source: str,
        target: str,
        *,
        other: int = 0,
        number: int = 0,
        shown: bool = False,
        under: bool = False,
    ) -> None:
        """Move cards one by one onto the target, or one by one beneath it."""
        moved = tuple(cards)
        if not moved:
            return
        piles = dict(self.now.piles)
        piles[source] = tuple(card for card in piles[source] if card not in moved)
        there = piles.get(target, ())
        piles[target] = moved[::-1] + there if under else there + moved
        self.now = replace(self.now, piles=piles)
        self._events.append(
            Event(kind, seat, moved, source, target, other, number, "", shown, under)
        )

    def deal(self, targets: Iterable[str]) -> None:
        """Deal one card to each pile named, for as long as the stock lasts."""
        for target in targets:
            self.shift("dealt", self.now.dealer, self.now.off_top(STOCK), STOCK, target)

    def deal_round(self, kind: str = "hand", each: int = 52) -> None:
        """Deal singly from the dealer's left, so many each or else the whole stock."""
        seats = self.now.clockwise_from(self.now.left_of(self.now.dealer))
        self.deal([f"{kind}.{seat}" for seat in seats] * each)

    def shuffle(self, pile: str, purpose: str) -> None:
        now = self.now
        cards = self._shuffler(now.pile(pile), purpose, now.hand_number, now.shuffles)
        self.now = replace(now, piles={**now.piles, pile: cards}, shuffles=now.shuffles + 1)

    def say(
        self,
        kind: str,
        seat: int,
        cards: Sequence[Card] = (),
        *,
        other: int = 0,
        number: int = 0,
        suit: str = "",
    ) -> None:
        """Something everyone hears, the names of any cards included."""
        self._events.append(Event(kind, seat, tuple(cards), "", "", other, number, suit))

    def note(self, facts: F) -> None:
        self.now = replace(self.now, facts=facts)

    def score(self, seat: int, points: int) -> None:
        """Add points in the middle of a hand. They make no row of the sheet."""
        running = list(self.now.running)
        running[seat] += points
        self.now = replace(self.now, running=tuple(running))

    def give_turn(self, seat: int) -> None:
        self.now = replace(self.now, mover=seat)

    def has_repeated(self, position: str) -> bool:
        """Remember a position, and tell whether this hand has seen it before."""
        if self.now.past.has(position):
            return True
        self.now = replace(self.now, past=self.now.past.adding(position))
        return False

    def pause(self) -> None:
        """Let the players see the table as it is now, before the move goes on."""
        if self._events:
            self._beats.append(Beat(self.now, tuple(self._events)))
            self._events.clear()

    def end_hand(self, scores: Iterable[Score], next_dealer: int | None = None) -> None:
        """Write the hand's scores. Unless the match then ends, the next dealer is to `deal`."""
        now = self.now
        dealer = now.left_of(now.dealer) if next_dealer is None else next_dealer
        self.say("hand-over", now.dealer, number=now.hand_number)
        self.now = replace(now, sheet=(*now.sheet, tuple(scores)), mover=dealer)

    def end(self, winners: Iterable[int], reason: Reason) -> None:
        self.now = replace(self.now, outcome=Outcome(tuple(sorted(winners)), reason))

    def end_on_points(self, *, fewest: bool = False) -> None:
        scores = self.now.scores
        best = min(scores) if fewest else max(scores)
        winners = tuple(seat for seat in self.now.seats if scores[seat] == best)
        phrase = common.FEWEST_POINTS if fewest else common.MOST_POINTS
        self.end(winners, phrase(seats=winners, points=best))

    def beats(self) -> tuple[Beat[F], ...]:
        """All that the move did. The last beat holds the state it leaves."""
        earlier = self._beats
        if earlier and not self._events:
            return (*earlier[:-1], Beat(self.now, earlier[-1].events))
        return (*earlier, Beat(self.now, tuple(self._events)))
