"""What a hand is worth to Expert at the end of a turn, roughly in points.

Most of it is how soon the hand should go out. The rest is what its cards would cost if someone
else went out first, and what is gained by keeping melds back. The weights were tuned by play.
"""

from game.core.view import View
from game.games.rummy.ai.memory import Memory, points_needed
from game.games.rummy.ai.odds import Odds, total
from game.games.rummy.ai.shapes import (
    Mask,
    completing,
    each,
    fitting,
    is_set,
    next_to,
    partners,
    points_of,
    same_rank,
)
from game.games.rummy.ai.turn import Board, Laying, Turn
from game.games.rummy.rules import Facts

TURN = 2.0  # points lost by going out a turn later
# Turns that a hand usually needs, by its loose cards. Three do better than two: they can hold
# a pair and still change the odd card.
USUAL_TURNS = (0, 4.3, 8.8, 6.8, 12, 13.6, 17.5, 19.4, 21.3, 23.2, 25.1, 27)
DRIFT = 0.16  # the chance a turn that the loose cards change without getting fewer
PROMISE_FEW, PROMISE_MANY = 285, 77  # for melds two cards away, with up to 3 loose cards or more
PAIRED = 0.3  # a loose card that goes with another
LOOSE_POINT, LOOSE_POINT_AT_RISK = 0.02, 1.9

FEEDING_FEW, FEEDING_MANY = 17.6, 2.5  # a meld given to a hand of up to 3 cards, or more
FEEDING_FIT = 8.0  # a discard that the next player can lay off

RUMMY = 1.2  # times the stake, for each turn's chance of going rummy
DENYING = 27.0  # for each chance to lay off that is kept from a player with one card
IN_HAND = 0.15  # a card kept back may yet serve in another meld
QUEUEING = 0.5  # a meld kept back, when only one a turn may go down


class Judge:
    def __init__(self, view: View[Facts], turn: Turn, memory: Memory) -> None:
        self.odds = odds = Odds(view, turn, memory)
        self._high = turn.board.high
        self._one_meld = bool(view.options["one_meld"])
        self._denying = DENYING * odds.sizes.count(1) / len(odds.sizes)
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
        worth = self._loose_worth(laying.loose) - TURN * turns
        gains = [self._keeping(board, hand, meld, meld) for meld in laying.melds]
        for place, cards in laying.layoffs:
            gains.append(self._keeping(board, hand, cards, cards | board.melds[place]))
        keep_all = sum(gains)
        if self.seeks_rummy and is_clean:
            keep_all += RUMMY * self.odds.stake / turns
        keep_some = sum(gain for gain in gains if gain > 0)
        return worth + (max(keep_all, keep_some) if may_lay else keep_all)

    def feeding(self, board: Board, card: Mask) -> float:
        """What it costs to offer the next player this card."""
        if card & board.fits:
            return FEEDING_FIT
        sizes, holds = self.odds.sizes, self.odds.next_holds
        if sizes[0] == 1:
            return 0
        chance = sum(holds[one] * holds[other] for one, other in partners(card, self._high))
        return min(chance, 1) * (FEEDING_FEW if sizes[0] <= 3 else FEEDING_MANY) / len(sizes)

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
        one = fits & ~(three | two | hand)
        four = three & loose << 1 & loose >> 1 & (loose << 2 | loose >> 2)  # as 5 joins 3, 4 and 6
        count = loose.bit_count()
        chance, turns = DRIFT, 1 + DRIFT * USUAL_TURNS[count]
        for freed, cards in enumerate((one, two, three ^ four, four), 1):
            if cards:
                chance += (coming := total(self.odds.coming, cards))
                turns += coming * USUAL_TURNS[max(count - freed, 0)]
        return turns / chance

    def _loose_worth(self, loose: Mask) -> float:
        worth = -(LOOSE_POINT + LOOSE_POINT_AT_RISK * self.odds.risk) * points_of(loose, self._high)
        if (count := loose.bit_count()) > 1:
            weight = PROMISE_FEW if count <= 3 else PROMISE_MANY
            worth += weight * sum(map(self._promise, each(loose)))
            near = same_rank(loose) | next_to(loose, self._high) | loose << 2 | loose >> 2
            worth += PAIRED * (loose & near).bit_count()
        return worth

    def _promise(self, card: Mask) -> float:
        if card not in self._promises:
            coming, pairs = self.odds.coming, partners(card, self._high)
            self._promises[card] = sum(coming[one] * coming[other] for one, other in pairs)
        return self._promises[card]

    def _keeping(self, board: Board, hand: Mask, cards: Mask, meld: Mask) -> float:
        """The gain, or loss, from keeping back cards that could go down as part of this meld."""
        gain = -self.odds.risk * points_of(cards, self._high)
        if self._one_meld and cards == meld:
            return gain - QUEUEING
        if self._denying:
            opened = fitting(meld, self._high) & ~(board.fits | hand)
            gain += self._denying * total(self.odds.coming, opened)
        return gain + IN_HAND * cards.bit_count()


def _outer(meld: Mask) -> Mask:
    """The cards that a meld could lose without falling apart."""
    return meld if is_set(meld) else meld & ~(meld << 1 & meld >> 1)
