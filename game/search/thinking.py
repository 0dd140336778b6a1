"""Searches that can be put down and picked up, so that thinking never blocks the page.

A search is a generator. It asks its budget before each step and yields after it:

    while budget.spend():
        ...  # about a millisecond of work at most
        yield
    return best_so_far
"""

from collections.abc import Generator, Mapping, MutableSequence, Sequence
from random import Random
from time import monotonic
from typing import Any, Literal, NamedTuple, TypeVar

from game.words import Reason

T = TypeVar("T")

Thinking = Generator[None, None, T]
Level = Literal["easy", "normal", "strong", "expert"]  # a game with no Strong plays Normal
LEVELS: tuple[Level, ...] = ("easy", "normal", "strong", "expert")


class Advice(NamedTuple):
    move: str | None  # None in a solitaire where no move gets any further
    reason: Reason
    worth: Mapping[str, float] = {}  # of each move weighed, the higher the better


class Solution(NamedTuple):
    verdict: Literal["winnable", "lost", "unknown"]
    moves: tuple[str, ...] = ()


class Budget:
    """The steps a search may still take."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self) -> bool:
        self.left -= 1
        return self.left >= 0

    def cut_off(self) -> None:
        self.left = 0


class Dice:
    """A player's luck. Built on `Random.random` alone, the one stream Python promises to keep."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        random = self.random
        for last in range(len(items) - 1, 0, -1):
            other = int(random() * (last + 1))
            items[last], items[other] = items[other], items[last]


def at_once(answer: T) -> Thinking[T]:
    """An answer that took no searching."""
    yield from ()
    return answer


def within(seconds: float, thinking: Thinking[T], budget: Budget) -> Thinking[T]:
    """The same search, asked for the best it has once time is up."""
    if (answer := (yield from for_a_while(seconds, thinking))) is not None:
        return answer
    budget.cut_off()
    return (yield from thinking)


def for_a_while(seconds: float, thinking: Thinking[T]) -> Thinking[T | None]:
    """The answer, or None if time is up first. The search can then be taken up again."""
    end = monotonic() + seconds
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            answer: T = done.value
            return answer
        if monotonic() > end:
            return None
        yield


def think_through(thinking: Thinking[T], budget: Budget, seconds: float | None = None) -> T:
    return finished(thinking if seconds is None else within(seconds, thinking, budget))


def finished(thinking: Thinking[T]) -> T:
    """The answer, without pausing."""
    while True:
        try:
            next(thinking)
        except StopIteration as end:
            answer: T = end.value
            return answer
