"""A race of moves: each is played out on the same sampled deals, so that luck cancels out."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple, TypeVar

from game.search.thinking import Budget, Thinking

M = TypeVar("M")  # a move
D = TypeVar("D")  # a deal

FEWEST_DEALS = 12  # fewer than this say nothing about the spread


@dataclass
class Gains:
    """What a move has gained, deal by deal, over the first move still in the race."""

    deals: int = 0
    total: float = 0
    squares: float = 0

    def add(self, gain: float) -> None:
        self.deals += 1
        self.total += gain
        self.squares += gain * gain

    @property
    def mean(self) -> float:
        return self.total / max(1, self.deals)

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        deals = max(1, self.deals)
        return sqrt(max(0, self.squares / deals - self.mean**2) / deals)


class Challenge(NamedTuple):
    """The terms of a race in which the first move stands unless a rival clearly beats it."""

    doubt: float  # standard errors by which a rival must lead
    round: int  # deals between one dropping of rivals and the next
    hope: float = 1.5  # standard errors by which a rival must trail to be dropped

    def sure_gain(self, tally: Gains) -> float:
        """The gain, or the loss, that is beyond doubt."""
        mean, margin = tally.mean, self.doubt * tally.error
        return max(mean - margin, min(mean + margin, 0)) if tally.deals >= FEWEST_DEALS else 0

    def behind(self, running: Mapping[M, Gains], deals: int) -> list[M]:
        if deals % self.round:
            return []
        bar = max(map(self.sure_gain, running.values()))
        _, *rivals = running.items()
        return [move for move, it in rivals if it.mean + self.hope * it.error <= bar]

    def winner(self, tallies: Mapping[M, Gains]) -> M:
        return max(tallies, key=lambda move: self.sure_gain(tallies[move]))


def race(
    moves: Iterable[M],
    deals: Iterator[D],
    play_out: Callable[[M, D], Thinking[float]],
    budget: Budget,
    behind: Callable[[Mapping[M, Gains], int], Iterable[M]] = lambda running, deals: (),
) -> Thinking[dict[M, Gains]]:
    """Run until one move is left, the deals end, or the budget cannot pay for a whole deal.

    A play-out costs one step, and a move named twice runs once. After each deal, `behind` is given
    the moves still running and the number of deals so far, and names those to drop.
    """
    tallies = {move: Gains() for move in moves}
    running = dict(tallies)
    while 1 < len(running) <= budget.left and (deal := next(deals, None)) is not None:
        results = []
        for move in running:
            budget.spend()
            results.append((yield from play_out(move, deal)))
            yield
        for tally, result in zip(running.values(), results, strict=True):
            tally.add(result - results[0])
        for move in list(behind(running, tally.deals)):
            del running[move]
    return tallies
