"""What a card is worth before any search, and what the end of a hand is worth."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core import State, View
from game.games.crazy_eights import rules
from game.games.crazy_eights.ai.card_bits import BITS, EIGHTS, FITS, SUIT, TWOS
from game.games.crazy_eights.ai.card_memory import Memory
from game.games.crazy_eights.ai.weights import Weights
from game.games.crazy_eights.rules import Facts
from game.search.card_bits import Mask, sum_values

POINTS = {bit: rules.points(card) for card, bit in BITS.bit.items()}


class Prospect(NamedTuple):
    """How things would stand after a card."""

    rival: int  # who would play next
    stuck: float  # the chance that they could not follow
    followers: int  # unseen cards that would fit
    answer: float  # the chance of being able to follow their reply without an eight
    worth: float


def prospect(
    view: View[Facts], memory: Memory, card: Mask, call: Mask, weights: Weights
) -> Prospect:
    rival = rules.next_to_follow(view, BITS.card[card])
    kept = BITS.mask(view.hand) ^ card
    plain, followers = kept & ~EIGHTS, memory.unseen & FITS[call]
    stuck = memory.chance_of_none(rival, followers)
    if rival == view.mover or not followers:
        answer = float(bool(plain & FITS[call]))
    else:
        held = memory.chance_of_each(rival, followers)
        drawn = {reply: 1 - chance for reply, chance in held.items()}
        answer = (1 - stuck) * _answered(plain, held) + stuck * _answered(plain, drawn)
    eight = weights.spent_eight_if_scored if view.options["target"] else weights.spent_eight
    worth = (
        (eight if card & EIGHTS else 0)
        + stuck * (weights.stuck + weights.stuck_near_the_end / len(view.hand_of(rival)))
        + answer * weights.ready_answer / kept.bit_count()
        + (0 if rival == view.mover else followers.bit_count() * weights.each_follower)
        + sum(bool(plain & suit) for suit in SUIT.values()) * weights.each_suit_left
    )
    if card & TWOS and rules.twos_stack(view.options) and not kept & TWOS:
        answered = 1 - memory.chance_of_none(rules.next_seat(view), memory.unseen & TWOS)
        worth += weights.two_answered * answered ** (view.players - 1)
    return Prospect(rival, stuck, followers.bit_count(), answer, worth)


def _answered(plain: Mask, replies: Mapping[Mask, float]) -> float:
    """The share of the likely replies that could be followed without spending an eight."""
    met = sum(chance for card, chance in replies.items() if card & ~EIGHTS and plain & FITS[card])
    return met / sum(replies.values()) if met else 0


class Stakes:
    """What the end of a hand is worth to the seat in turn. Winning, against losing, is about 1."""

    POINT = 0.01
    MOST = 1.2  # for a hand that leaves the match open
    MATCH = 1.5

    def __init__(self, state: State[Facts]) -> None:
        self._seat, self._scores = state.mover, state.scores
        self._target = state.options.number("target")

    def worth(self, hands: Sequence[Mask]) -> float:
        if not self._target and 0 in hands:
            return 0 if hands[self._seat] else 1
        fewest = min(map(int.bit_count, hands))
        winners = [seat for seat, held in enumerate(hands) if held.bit_count() == fewest]
        if not self._target:
            return (self._seat in winners) / len(winners)
        points = sum_values(
            POINTS, sum(held for seat, held in enumerate(hands) if seat not in winners)
        )
        leader = max(self._scores[seat] for seat in winners)
        if leader + points >= self._target:
            stake = self.MATCH
            has_won = self._seat in winners and self._scores[self._seat] == leader
        else:
            stake, has_won = min(points * self.POINT, self.MOST), self._seat in winners
        return stake if has_won else -stake / (len(hands) - 1)
