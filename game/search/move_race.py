"""Comparing moves by playing each out on the same sampled deals, so that luck cancels out."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple, TypeVar

from game.search.jobs import Job, WorkBudget

M = TypeVar("M")  # The type of a move.
D = TypeVar("D")  # The type of a sampled deal.

MIN_DEALS = 12  # Fewer deals than this say nothing about the spread of results.


@dataclass
class GainStats:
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


class RaceRules(NamedTuple):
    """The terms of a race in which the first move stands unless a rival clearly beats it."""

    lead_errors: float  # A rival must lead by this many standard errors to win.
    deals_per_round: int  # Rivals are dropped only after each round.
    drop_errors: float = 1.5  # A rival is dropped once it trails by this many standard errors.

    def sure_gain(self, tally: GainStats) -> float:
        """Return the part of a move's gain, or loss, that is beyond statistical doubt."""
        mean, margin = tally.mean, self.lead_errors * tally.error
        return max(mean - margin, min(mean + margin, 0)) if tally.deals >= MIN_DEALS else 0

    def moves_to_drop(self, running: Mapping[M, GainStats], deals: int) -> list[M]:
        if deals % self.deals_per_round:
            return []
        bar = max(map(self.sure_gain, running.values()))
        _, *rivals = running.items()
        return [
            move for move, gains in rivals if gains.mean + self.drop_errors * gains.error <= bar
        ]

    def winner(self, tallies: Mapping[M, GainStats]) -> M:
        return max(tallies, key=lambda move: self.sure_gain(tallies[move]))


def race(
    moves: Iterable[M],
    deals: Iterator[D],
    play_out: Callable[[M, D], Job[float]],
    budget: WorkBudget,
    moves_to_drop: Callable[[Mapping[M, GainStats], int], Iterable[M]] = lambda running, deals: (),
) -> Job[dict[M, GainStats]]:
    """Run until one move is left, the deals end, or the budget cannot pay for a whole deal.

    A play-out costs one step, and a move named twice runs once. After each deal, `moves_to_drop`
    is given the moves still running and the number of deals so far.
    """
    tallies = {move: GainStats() for move in moves}
    running = dict(tallies)
    while 1 < len(running) <= budget.left and (deal := next(deals, None)) is not None:
        results = []
        for move in running:
            budget.spend()
            results.append((yield from play_out(move, deal)))
            yield
        for tally, result in zip(running.values(), results, strict=True):
            tally.add(result - results[0])
        for move in list(moves_to_drop(running, tally.deals)):
            del running[move]
    return tallies
