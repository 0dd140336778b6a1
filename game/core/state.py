"""The state of a match at one moment, and the events that lead from one to the next.

A pile's name is its kind, then any number after a dot: "stock", "hand.2", "column.7".
Piles are listed bottom first, so the top card is the last.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from game.core.cards import Card, Cards
from game.core.options import Options
from game.core.positions import Positions
from game.words import Reason

F = TypeVar("F")

STOCK = "stock"


def hand(seat: int) -> str:
    return f"hand.{seat}"


def shown(seat: int) -> str:
    """Where a hand is laid face up, once it is over."""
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
    other: int = 0  # a second seat, for kinds that have one
    number: int = 0
    suit: str = ""
    shown: bool = False  # held up for all to see on the way
    under: bool = False  # put beneath the target pile


class Score(NamedTuple):
    """One line of the score sheet: whose points, and how they arose."""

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
    piles: Mapping[str, Cards]
    facts: F  # the game's own, and public: a secret belongs in a pile
    mover: int  # the seat to move, or the last one to have moved
    dealer: int
    hand_number: int
    sheet: tuple[tuple[Score, ...], ...]  # a row for each finished hand
    running: tuple[int, ...]  # each seat's points that are scored move by move, off the sheet
    outcome: Outcome | None
    shuffles: int  # so far in this hand, not counting the deal's
    past: Positions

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
        totals = list(self.running)
        for row in self.sheet:
            for score in row:
                totals[score.seat] += score.points
        return tuple(totals)

    def pile(self, name: str) -> Cards:
        return self.piles.get(name, ())

    def top(self, name: str) -> Card | None:
        cards = self.pile(name)
        return cards[-1] if cards else None

    def off_top(self, name: str, count: int = 1) -> Cards:
        """Up to count cards in the order they would come off, the top one first."""
        return self.pile(name)[: -count - 1 : -1]

    def hand_of(self, seat: int) -> Cards:
        return self.pile(hand(seat))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def clockwise_from(self, seat: int) -> list[int]:
        """Every seat once, starting with this one."""
        return [(seat + step) % self.players for step in self.seats]
