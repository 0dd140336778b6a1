"""What a hand is worth to Expert at the end of a turn, roughly in points.

Most of it is how soon the hand should go out. The rest is what its cards would cost if someone
else went out first, and what is gained by keeping melds back.
"""

from collections import defaultdict

from game.core import STOCK, View
from game.games.rummy.ai import card_bits
from game.games.rummy.ai.card_bits import (
    BIT,
    POINTS,
    completing,
    fitting,
    next_to,
    points_of,
    same_rank,
)
from game.games.rummy.ai.card_memory import Memory, points_needed
from game.games.rummy.ai.fast_rules import Board, Laying, Turn
from game.games.rummy.ai.weights import Weights
from game.games.rummy.rules import DISCARDS, MOST_TURNOVERS, Facts
from game.search.card_bits import Mask, single_bits, sum_values

Chances = defaultdict[Mask, float]

HORIZON = 12  # cards of the stock that come soon enough to matter
LATE = 10  # rounds, after which a hand counts as late
USUAL_POINTS = 6  # of an unseen card


class Odds:
    """Where the hidden cards lie, which may come, and who may go out."""

    def __init__(self, view: View[Facts], turn: Turn, memory: Memory, weights: Weights) -> None:
        self._view, self._turn, self._memory = view, turn, memory
        self._reading, self._danger = weights.reading, weights.danger
        self._lateness = min(memory.rounds / LATE, 1)
        others = view.clockwise_from(view.mover)[1:]
        holdings = [self._holding(seat) for seat in others]
        self.next_holds = holdings[0]  # the chance that the next player holds each card
        self.coming = self._coming(holdings)  # the chance of getting each card in a turn
        self.risk = sum(map(self._risk_from, others))  # of paying for a point held another turn
        self.sizes = [len(view.hand_of(seat)) for seat in others]
        self.stake = USUAL_POINTS * sum(self.sizes)  # what going out would score

    def _holding(self, seat: int) -> Chances:
        memory, board, reading = self._memory, self._turn.board, self._reading
        known, points = memory.held[seat], POINTS[board.high]
        chances: Chances = defaultdict(float, dict.fromkeys(single_bits(known), 1.0))
        if not (unknown := len(self._view.hand_of(seat)) - known.bit_count()):
            return chances
        lean = reading.low_card * self._lateness
        weights = {card: 1 + lean * (7 - points[card]) for card in single_bits(memory.hidden)}
        for cards, factor in (
            (same_rank(memory.shed[seat]), reading.shed_rank),
            (next_to(memory.shed[seat], board.high), reading.shed_neighbour),
            (same_rank(known) | next_to(known, board.high), reading.near_taken),
            (0 if seat in memory.hoarders else board.fits, reading.fits_unlaid),
            (~memory.drawable, reading.not_in_stock),
        ):
            for card in single_bits(cards & memory.hidden):
                weights[card] *= factor
        scale = unknown / sum(weights.values())
        chances.update({card: min(weight * scale, 1) for card, weight in weights.items()})
        return chances

    def _coming(self, holdings: list[Chances]) -> Chances:
        view, memory = self._view, self._memory
        coming: Chances = defaultdict(float)
        coming.update(
            {card: self._reading.let_go * chance for card, chance in holdings[-1].items()}
        )
        size = len(view.pile(STOCK))
        soon = min(size, HORIZON)
        for card in single_bits(memory.drawable):
            in_stock = 1.0
            for holding in holdings:
                in_stock -= holding[card]
            coming[card] += max(in_stock, 0) * soon / size / HORIZON
        for card in (memory.stock or [])[-HORIZON:]:
            coming[card] += 1 / HORIZON
        if soon < HORIZON and view.facts.turnovers < MOST_TURNOVERS:
            # The discards are about to come round again.
            again = view.pile(DISCARDS)
            again = again if view.options["reshuffle"] else again[1 : 1 + HORIZON - soon]
            for name in again:
                coming[BIT[name]] += min((HORIZON - soon) / len(again), 1) / HORIZON
        return coming

    def _risk_from(self, seat: int) -> float:
        view, turn, danger = self._view, self._turn, self._danger
        size = len(view.hand_of(seat))
        if size == 1:
            risk = danger.on_a_fit * sum_values(self.coming, turn.board.fits)
        elif size == 2 and turn.must_discard:
            risk = danger.on_two_fits
        elif size in (2, 3):
            risk = danger.with_two if size == 2 else danger.with_three
        else:
            late = danger.hoarder if seat in self._memory.hoarders else danger.from_nowhere
            risk = late * self._lateness**2
        doubling = 1 if seat in view.facts.laid_before else 2
        # Points matter twice as much where laying them down would keep the match alive.
        needed = points_needed(view, seat) / doubling
        if needed <= points_of(turn.hand, turn.board.high):
            loose = turn.layings()[0].loose
            risk *= 2 if needed > points_of(loose, turn.board.high) else 1
        return risk * doubling


class Evaluation:
    def __init__(self, view: View[Facts], turn: Turn, memory: Memory, weights: Weights) -> None:
        self.odds = odds = Odds(view, turn, memory, weights)
        self.prices, self._usual_turns = weights.prices, (0, *weights.turns)
        self._high = turn.board.high
        self._one_meld = bool(view.options["one_meld"])
        self._must_discard = turn.must_discard
        self._denying = self.prices.denying * odds.sizes.count(1) / len(odds.sizes)
        self._promises: dict[Mask, float] = {}
        facts, seat = view.facts, view.mover
        can_double = not (facts.has_laid or seat in facts.laid_before or self._one_meld)
        # Doubling adds nothing when even a poor score would win the match.
        self.seeks_rummy = can_double and points_needed(view, seat) > odds.stake / 3

    def worth(self, board: Board, laying: Laying, *, may_lay: bool, is_clean: bool) -> float:
        """Of a hand that could go down this way, all kept back or else laid as seems best.

        A clean hand is one that has laid nothing in this turn.
        """
        hand = laying.loose + sum(laying.melds) + sum(cards for _, cards in laying.layoffs)
        turns = self._turns_needed(board, laying, hand)
        worth = self._loose_worth(laying.loose) - self.prices.turn * turns
        gains = [self._keeping(board, hand, meld, meld) for meld in laying.melds]
        for place, cards in laying.layoffs:
            gains.append(self._keeping(board, hand, cards, cards | board.melds[place]))
        keep_all = sum(gains)
        if self.seeks_rummy and is_clean:
            keep_all += self.prices.rummy * self.odds.stake / turns
        keep_some = sum(gain for gain in gains if gain > 0)
        return worth + (max(keep_all, keep_some) if may_lay else keep_all)

    def feeding(self, board: Board, card: Mask) -> float:
        """What it costs to offer the next player this card."""
        if card & board.fits:
            return self.prices.feeding_fit
        sizes, holds = self.odds.sizes, self.odds.next_holds
        if sizes[0] <= 1 + self._must_discard:  # too few cards to meld
            return 0
        chance = sum(
            holds[one] * holds[other] for one, other in card_bits.partners(card, self._high)
        )
        price = self.prices.feeding_few if sizes[0] <= 3 else self.prices.feeding_many
        return min(chance, 1) * price / len(sizes)

    def _turns_needed(self, board: Board, laying: Laying, hand: Mask) -> float:
        """Wait for a card that frees some of the loose cards, then go on as usual."""
        loose, high = laying.loose, self._high
        if not loose:
            return 1
        fits, spare = board.fits, 0  # spare cards could leave their meld to make another
        for meld in laying.melds:
            fits |= fitting(meld, high)
            spare |= _outer(meld) if meld.bit_count() > 3 else 0
        for place, cards in laying.layoffs:
            fits |= fitting(grown := board.melds[place] | cards, high)
            spare |= cards & _outer(grown)
        three = completing(loose, high) & ~hand
        two = spare and completing(loose | spare, high) & ~(completing(spare, high) | three | hand)
        count = loose.bit_count()
        if self._must_discard and count == 2 and not spare:
            three = 0  # that meld would leave no discard
        one = fits & ~(three | two | hand)
        four = three & loose << 1 & loose >> 1 & (loose << 2 | loose >> 2)  # as 5 joins 3, 4 and 6
        chance, turns = self.prices.drift, 1 + self.prices.drift * self._usual_turns[count]
        for freed, cards in enumerate((one, two, three ^ four, four), 1):
            if cards:
                chance += (coming := sum_values(self.odds.coming, cards))
                turns += coming * self._usual_turns[max(count - freed, 0)]
        return turns / chance

    def _loose_worth(self, loose: Mask) -> float:
        each_point = self.prices.loose_point + self.prices.loose_point_at_risk * self.odds.risk
        worth = -each_point * points_of(loose, self._high)
        if (count := loose.bit_count()) > 1:
            weight = self.prices.promise_few if count <= 3 else self.prices.promise_many
            worth += weight * sum(map(self._promise, single_bits(loose)))
            near = same_rank(loose) | next_to(loose, self._high) | loose << 2 | loose >> 2
            worth += self.prices.paired * (loose & near).bit_count()
        return worth

    def _promise(self, card: Mask) -> float:
        if card not in self._promises:
            coming, pairs = self.odds.coming, card_bits.partners(card, self._high)
            self._promises[card] = sum(coming[one] * coming[other] for one, other in pairs)
        return self._promises[card]

    def _keeping(self, board: Board, hand: Mask, cards: Mask, meld: Mask) -> float:
        """The gain, or loss, from keeping back cards that could go down as part of this meld."""
        gain = -self.odds.risk * points_of(cards, self._high)
        if self._one_meld and cards == meld:
            return gain - self.prices.queueing
        if self._denying:
            opened = fitting(meld, self._high) & ~(board.fits | hand)
            gain += self._denying * sum_values(self.odds.coming, opened)
        return gain + self.prices.in_hand * cards.bit_count()


def _outer(meld: Mask) -> Mask:
    """The cards that a meld could lose without falling apart."""
    return meld if card_bits.is_set(meld) else meld & ~(meld << 1 & meld >> 1)
