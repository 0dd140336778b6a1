"""The Fifteen Card Trick: three deals bring any card to the eighth place."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.core.cards import Cards

SIZE, PILES, ROUNDS = 15, 3, 3
DEALT_DOWN = SIZE // 2  # This many cards are dealt face down before the one that is turned up.

PerformerMistake = Literal["", "not-in-the-middle", "too-few-rounds", "miscounted"]


class GatheringRound(NamedTuple):
    answer: int  # The pile that the spectator said yes to.
    order: tuple[int, ...]  # The order of the piles as they were gathered, top first.

    @property
    def is_answer_in_middle(self) -> bool:
        return self.order[1] == self.answer


def deal(packet: Cards) -> tuple[Cards, ...]:
    """Deal face down from left to right, so that the last card dealt to a pile is its top card."""
    return tuple(packet[pile::PILES][::-1] for pile in range(PILES))


def gather(piles: Sequence[Cards], order: Sequence[int]) -> Cards:
    return tuple(card for pile in order for card in piles[pile])


def round_with_pile_in_middle(answer: int, *, swapped: bool = False) -> GatheringRound:
    """Gather with that pile in the middle, and the other two either way round."""
    top, bottom = sorted(set(range(PILES)) - {answer}, reverse=swapped)
    return GatheringRound(answer, (top, answer, bottom))


class FifteenPerformance(NamedTuple):
    """All that a performer knows. The card that was thought of is no part of it."""

    start: Cards
    rounds: tuple[GatheringRound, ...] = ()

    def with_round(self, played: GatheringRound) -> "FifteenPerformance":
        return FifteenPerformance(self.start, (*self.rounds, played))

    @property
    def packet(self) -> Cards:
        packet = self.start
        for played in self.rounds:
            packet = gather(deal(packet), played.order)
        return packet

    @property
    def candidates(self) -> Cards:
        """The cards that fit every answer, top first. A wrong answer may leave none."""
        fitting = set(self.start)
        for number, played in enumerate(self.rounds):
            fitting &= set(
                deal(FifteenPerformance(self.start, self.rounds[:number]).packet)[played.answer]
            )
        return tuple(card for card in self.packet if card in fitting)


def mistake_in(run: FifteenPerformance, dealt_down: int) -> PerformerMistake:
    """Name the mistake, if any. Three good rounds in a row make up for whatever came before."""
    if not all(played.is_answer_in_middle for played in run.rounds[-ROUNDS:]):
        return "not-in-the-middle"
    if len(run.rounds) < ROUNDS:
        return "too-few-rounds"
    return "miscounted" if dealt_down != DEALT_DOWN else ""
