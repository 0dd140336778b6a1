"""Expert's guesses: where the hidden cards lie, which may come, and who may go out."""

from collections import defaultdict

from game.core.state import STOCK
from game.core.view import View
from game.games.rummy.ai.memory import Memory, points_needed
from game.games.rummy.ai.shapes import BIT, POINTS, Mask, each, next_to, points_of, same_rank
from game.games.rummy.ai.turn import Turn
from game.games.rummy.rules import DISCARDS, MOST_TURNOVERS, Facts

Chances = defaultdict[Mask, float]

# How much likelier a hand is to hold a card, given what its player has done.
SHED_RANK, SHED_NEIGHBOUR, NEAR_TAKEN, FITS_UNLAID, NOT_IN_STOCK = 0.35, 0.65, 2.4, 0.1, 4.0
LOW_CARD = 0.09  # for each point under 7, late in a hand

HORIZON = 12  # cards of the stock that come soon enough to matter
LET_GO = 0.02  # the chance a turn that a card comes from the hand on the right
LATE = 10  # rounds

# The danger, each turn, that a player goes out. Tuned by play, so it errs towards caution.
OUT_ON_A_FIT = 2.1  # with one card: times the chance of drawing a card that fits
OUT_WITH = {2: 0.13, 3: 0.19}
OUT_FROM_NOWHERE, HOARDER_OUT = 0.005, 0.19  # with more cards, late in a hand

USUAL_POINTS = 6  # of an unseen card


def total(chances: Chances, cards: Mask) -> float:
    found = 0.0
    while cards:
        found += chances[card := cards & -cards]
        cards ^= card
    return found


class Odds:
    def __init__(self, view: View[Facts], turn: Turn, memory: Memory) -> None:
        self._view, self._turn, self._memory = view, turn, memory
        self._lateness = min(memory.rounds / LATE, 1)
        others = view.clockwise_from(view.mover)[1:]
        holdings = [self._holding(seat) for seat in others]
        self.next_holds = holdings[0]  # the chance that the next player holds each card
        self.coming = self._coming(holdings)  # the chance of getting each card in a turn
        self.risk = sum(map(self._risk_from, others))  # of paying for a point held another turn
        self.sizes = [len(view.hand_of(seat)) for seat in others]
        self.stake = USUAL_POINTS * sum(self.sizes)  # what going out would score

    def _holding(self, seat: int) -> Chances:
        memory, board = self._memory, self._turn.board
        known, points = memory.held[seat], POINTS[board.high]
        chances: Chances = defaultdict(float, dict.fromkeys(each(known), 1.0))
        if not (unknown := len(self._view.hand_of(seat)) - known.bit_count()):
            return chances
        lean = LOW_CARD * self._lateness
        weights = {card: 1 + lean * (7 - points[card]) for card in each(memory.hidden)}
        for cards, factor in (
            (same_rank(memory.shed[seat]), SHED_RANK),
            (next_to(memory.shed[seat], board.high), SHED_NEIGHBOUR),
            (same_rank(known) | next_to(known, board.high), NEAR_TAKEN),
            (0 if seat in memory.hoarders else board.fits, FITS_UNLAID),
            (~memory.drawable, NOT_IN_STOCK),
        ):
            for card in each(cards & memory.hidden):
                weights[card] *= factor
        scale = unknown / sum(weights.values())
        chances.update({card: min(weight * scale, 1) for card, weight in weights.items()})
        return chances

    def _coming(self, holdings: list[Chances]) -> Chances:
        view, memory = self._view, self._memory
        coming: Chances = defaultdict(float)
        coming.update({card: LET_GO * chance for card, chance in holdings[-1].items()})
        size = len(view.pile(STOCK))
        soon = min(size, HORIZON)
        for card in each(memory.drawable):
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
        view, turn = self._view, self._turn
        size = len(view.hand_of(seat))
        if size == 1:
            risk = OUT_ON_A_FIT * total(self.coming, turn.board.fits)
        elif size in OUT_WITH:
            risk = OUT_WITH[size]
        else:
            late = HOARDER_OUT if seat in self._memory.hoarders else OUT_FROM_NOWHERE
            risk = late * self._lateness**2
        doubling = 1 if seat in view.facts.laid_before else 2
        # Points matter twice as much where laying them down would keep the match alive.
        needed = points_needed(view, seat) / doubling
        if needed <= points_of(turn.hand, turn.board.high):
            loose = turn.layings()[0].loose
            risk *= 2 if needed > points_of(loose, turn.board.high) else 1
        return risk * doubling
