"""The table, which a game's rules use to turn one state into the next.

Cards move only through `shift`, which writes the event as it moves them, so the history cannot
disagree with the piles.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple

from game.core.cards import Card, Cards
from game.core.state import STOCK, Event, F, Outcome, Score, State
from game.words import Reason, common

# A shuffler is given the cards, the purpose, the hand's number and the count of earlier shuffles.
Shuffler = Callable[[Cards, str, int, int], Cards]


class Substep(NamedTuple, Generic[F]):
    """A state in the course of a move that players should see, and the events that led to it."""

    state: State[F]
    events: tuple[Event, ...]


class Table(Generic[F]):
    """It lives for one move. `state` is always a whole, immutable state."""

    def __init__(self, state: State[F], shuffler: Shuffler) -> None:
        self.state = state
        self._shuffler = shuffler
        self._events: list[Event] = []
        self._substeps: list[Substep[F]] = []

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
        """Move cards one by one onto the target pile or, with `under`, beneath it."""
        moved = tuple(cards)
        if not moved:
            return
        piles = dict(self.state.piles)
        piles[source] = tuple(card for card in piles[source] if card not in moved)
        there = piles.get(target, ())
        piles[target] = moved[::-1] + there if under else there + moved
        self.state = replace(self.state, piles=piles)
        self._events.append(
            Event(kind, seat, moved, source, target, other, number, "", shown, under)
        )

    def deal(self, targets: Iterable[str]) -> None:
        """Deal one card to each pile named, for as long as the stock lasts."""
        for target in targets:
            self.shift("dealt", self.state.dealer, self.state.off_top(STOCK), STOCK, target)

    def deal_round(self, kind: str = "hand", each: int | None = None) -> None:
        """Deal singly from the dealer's left: so many cards each, or else the whole stock."""
        seats = self.state.clockwise_from(self.state.left_of(self.state.dealer))
        rounds = len(self.state.pile(STOCK)) if each is None else each
        self.deal([f"{kind}.{seat}" for seat in seats] * rounds)

    def shuffle(self, pile: str, purpose: str) -> None:
        state = self.state
        cards = self._shuffler(state.pile(pile), purpose, state.hand_number, state.shuffle_count)
        self.state = replace(
            state, piles={**state.piles, pile: cards}, shuffle_count=state.shuffle_count + 1
        )

    def announce(
        self,
        kind: str,
        seat: int,
        cards: Sequence[Card] = (),
        *,
        other: int = 0,
        number: int = 0,
        suit: str = "",
        rank: str = "",
    ) -> None:
        """Add an event that moves no cards. Everyone hears it, with the names of any cards."""
        self._events.append(Event(kind, seat, tuple(cards), "", "", other, number, suit, rank=rank))

    def set_facts(self, facts: F) -> None:
        self.state = replace(self.state, facts=facts)

    def add_points(self, seat: int, points: int) -> None:
        """Add points in the middle of a hand. They make no row of the sheet."""
        running = list(self.state.running_scores)
        running[seat] += points
        self.state = replace(self.state, running_scores=tuple(running))

    def give_turn(self, seat: int) -> None:
        self.state = replace(self.state, mover=seat)

    def has_repeated(self, position: str) -> bool:
        """Remember a position, and tell whether this hand has seen it before."""
        if self.state.seen_positions.has(position):
            return True
        self.state = replace(
            self.state, seen_positions=self.state.seen_positions.with_position(position)
        )
        return False

    def pause(self) -> None:
        """Let the players see the table as it is now, before the move goes on."""
        if self._events:
            self._substeps.append(Substep(self.state, tuple(self._events)))
            self._events.clear()

    def end_hand(self, scores: Iterable[Score], next_dealer: int | None = None) -> None:
        """Write the hand's scores. Unless the match then ends, the next dealer is to `deal`."""
        state = self.state
        dealer = state.left_of(state.dealer) if next_dealer is None else next_dealer
        self.announce("hand-over", state.dealer, number=state.hand_number)
        self.state = replace(state, sheet=(*state.sheet, tuple(scores)), mover=dealer)

    def end(self, winners: Iterable[int], reason: Reason) -> None:
        """End the match. A winner's partners win too."""
        seats = {seat for winner in winners for seat in self.state.side_of(winner)}
        self.state = replace(self.state, outcome=Outcome(tuple(sorted(seats)), reason))

    def end_on_points(self) -> None:
        state, scores = self.state, self.state.scores
        best = max(scores, key=state.merit_of)
        winners = tuple(seat for seat in state.seats if scores[seat] == best)
        reason = common.FEWEST_POINTS if state.fewest_wins else common.MOST_POINTS
        self.end(winners, reason(seats=winners, points=best))

    def substeps(self) -> tuple[Substep[F], ...]:
        """Return all that the move did. The last substep holds the state that it leaves."""
        earlier = self._substeps
        if earlier and not self._events:
            return (*earlier[:-1], Substep(self.state, earlier[-1].events))
        return (*earlier, Substep(self.state, tuple(self._events)))
