"""The state of a match at one moment, and the events that lead from one to the next.

A pile's name is its kind, then any number after a dot: "stock", "hand.2", "column.7".
Piles are listed bottom first, so the top card is the last.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from game.core.cards import Card, Cards
from game.core.options import Options
from game.core.position_set import PositionSet
from game.core.sides import Side, Sides
from game.words import Reason

F = TypeVar("F")

STOCK = "stock"


def hand(seat: int) -> str:
    return f"hand.{seat}"


def shown(seat: int) -> str:
    """Return the pile in which a seat's cards are laid face up when the hand is over."""
    return f"shown.{seat}"


def kind_of(pile: str) -> str:
    return pile.partition(".")[0]


def number_of(pile: str) -> int:
    return int(pile.rpartition(".")[2])


class Event(NamedTuple):
    """Something that happened. Cards that change piles are seen by whoever sees either pile."""

    kind: str
    seat: int
    cards: Cards = ()
    source: str = ""
    target: str = ""
    other: int = 0  # A second seat, for the kinds of event that have one.
    number: int = 0
    suit: str = ""
    shown: bool = False  # Whether the cards were held up on the way for all to see.
    under: bool = False  # Whether the cards were put beneath the target pile.
    rank: str = ""


class Score(NamedTuple):
    """Points on the score sheet, and how they arose. They count for the seat's whole side."""

    seat: int
    points: int
    reason: Reason


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    reason: Reason


@dataclass(frozen=True)
class State(Generic[F]):
    game: str
    players: int
    options: Options
    sides: Sides
    fewest_wins: bool
    piles: Mapping[str, Cards]
    facts: F  # The game's own state. Everyone sees it, so a secret belongs in a pile.
    mover: int  # The seat to move or, once the match is over, the last one to have moved.
    dealer: int
    hand_number: int
    sheet: tuple[tuple[Score, ...], ...]  # It has a row for each finished hand.
    running_scores: tuple[int, ...]  # Points that are scored move by move, and not on the sheet.
    outcome: Outcome | None
    shuffle_count: int  # The shuffles in this hand so far, not counting that of the deal.
    seen_positions: PositionSet

    @property
    def turn(self) -> int | None:
        return None if self.outcome else self.mover

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def is_hand_over(self) -> bool:
        return self.outcome is not None or len(self.sheet) == self.hand_number

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total, which is that of its side."""
        totals = list(self.running_scores)
        for row in self.sheet:
            for score in row:
                totals[score.seat] += score.points
        if not self.has_partners:
            return tuple(totals)
        return tuple(sum(totals[member] for member in self.side_of(seat)) for seat in self.seats)

    @property
    def has_partners(self) -> bool:
        return len(self.sides) < self.players

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.sides if seat in side)

    def merit_of(self, points: int) -> int:
        """Return a number by which to compare scores: the greater one is ahead."""
        return -points if self.fewest_wins else points

    def pile(self, name: str) -> Cards:
        return self.piles.get(name, ())

    def top(self, name: str) -> Card | None:
        cards = self.pile(name)
        return cards[-1] if cards else None

    def off_top(self, name: str, count: int = 1) -> Cards:
        """Return up to `count` cards in the order that they would come off, the top one first."""
        return self.pile(name)[: -count - 1 : -1]

    def hand_of(self, seat: int) -> Cards:
        return self.pile(hand(seat))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def clockwise_from(self, seat: int) -> list[int]:
        """Return every seat once, starting with this one."""
        return [(seat + step) % self.players for step in self.seats]
