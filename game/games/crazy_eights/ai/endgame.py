"""An exact search of two-player endgames.

With two players and nothing left to draw, the opponent holds every unseen card, so both hands are
known. The search is a minimax with a table of the positions that it has solved. It gives up if the
endgame proves too large, and Expert then races the moves as usual.
"""

from collections.abc import Iterable

from game.core import STOCK, View
from game.games.crazy_eights import rules
from game.games.crazy_eights.ai.card_bits import (
    BITS,
    EIGHTS,
    PLAYABLE_ON,
    QUEENS,
    TWOS,
    card_to_match,
)
from game.games.crazy_eights.ai.card_memory import CardMemory
from game.games.crazy_eights.ai.evaluation import HandResultValue
from game.games.crazy_eights.ai.rollout import NO_CARD, FastMove
from game.games.crazy_eights.rules import Facts
from game.search import Job, WorkBudget
from game.search.card_bits import Mask, single_bits

MAX_CARDS = 20  # The search is not tried if the two hands together hold more cards than this.
MAX_POSITIONS = 12_000
POSITIONS_PER_STEP = 40


class _SearchTooLarge(Exception):
    """The search has passed its limit of positions, or has used up its budget."""


def exact_values(
    view: View[Facts], memory: CardMemory, moves: Iterable[FastMove], budget: WorkBudget
) -> Job[dict[FastMove, float]]:
    """Return each move's value against the best defence, or nothing if it cannot be solved."""
    own_hand, opponent_hand = BITS.mask(view.hand), memory.unseen
    if view.players != 2 or view.pile(STOCK) or rules.reshuffles_left(view):
        return {}
    if (own_hand | opponent_hand).bit_count() > MAX_CARDS:
        return {}
    search = _EndgameSearch(view, budget)
    to_match = card_to_match(rules.top_card(view), view.facts.named_suit)
    values = {}
    try:
        for move in moves:
            values[move] = yield from search.move_value(
                move, own_hand, opponent_hand, to_match, is_own_turn=True
            )
    except _SearchTooLarge:
        return {}
    return values


class _EndgameSearch:
    """A minimax search on behalf of the view's seat, to which every value refers.

    In each method, `mover_hand` belongs to the player in turn at that point of the search, and
    `is_own_turn` says whether that player is the view's seat.
    """

    def __init__(self, view: View[Facts], budget: WorkBudget) -> None:
        self._seat = view.mover
        self._budget = budget
        self._result_value = HandResultValue(view)
        self._is_scored = bool(view.options["target"])
        self._stacking_cards = TWOS if rules.twos_stack(view.options) else 0
        # With nothing to draw, a two that does not stack only skips the opponent, like a queen.
        self._skip_cards = 0
        if view.options["action_cards"]:
            self._skip_cards = (TWOS | QUEENS) & ~self._stacking_cards
        self._solved: dict[tuple[Mask, Mask, bool, bool], float] = {}
        self._position_count = 0

    def move_value(
        self,
        move: FastMove,
        mover_hand: Mask,
        other_hand: Mask,
        to_match: Mask,
        *,
        is_own_turn: bool,
    ) -> Job[float]:
        """Return the value of making this move, with best play from both sides after it."""
        card, next_to_match = move
        kept = mover_hand ^ card
        if not kept:
            return self._final_value(kept, other_hand, is_own_turn)
        if card & self._skip_cards:
            job = self._position_value(kept, other_hand, next_to_match, is_own_turn, has_debt=False)
        else:
            has_debt = bool(card & self._stacking_cards)
            # A move that plays no card leaves the card to match as it was.
            job = self._position_value(
                other_hand, kept, next_to_match or to_match, not is_own_turn, has_debt
            )
        return (yield from job)

    def _position_value(
        self, mover_hand: Mask, other_hand: Mask, to_match: Mask, is_own_turn: bool, has_debt: bool
    ) -> Job[float]:
        """Return the value of the mover's best move. With `has_debt`, they face a stacked two."""
        # Cards never change hands here, so the cards that remain identify both hands.
        remaining = mover_hand | other_hand
        key = remaining, to_match, is_own_turn, has_debt
        if key in self._solved:
            return self._solved[key]
        if not remaining & PLAYABLE_ON[to_match]:
            # Neither player can play, so the hand is blocked.
            return self._final_value(mover_hand, other_hand, is_own_turn)

        self._position_count += 1
        if self._position_count % POSITIONS_PER_STEP == 1:
            yield
            if self._position_count > MAX_POSITIONS or not self._budget.spend():
                raise _SearchTooLarge

        playable = mover_hand & (TWOS if has_debt else PLAYABLE_ON[to_match])
        moves = [(card, card) for card in single_bits(playable & ~EIGHTS)]
        if eights := playable & EIGHTS:
            lowest_eight = eights & -eights  # It stands for every eight in the hand.
            moves += [(lowest_eight, named) for named in single_bits(EIGHTS)]
        if has_debt or not moves:
            moves.append(NO_CARD)

        mover_wins = 1 if is_own_turn else 0
        values = []
        for move in moves:
            value = yield from self.move_value(
                move, mover_hand, other_hand, to_match, is_own_turn=is_own_turn
            )
            values.append(value)
            if not self._is_scored and value == mover_wins:
                break  # Without scoring, no move can do better than a win.
        self._solved[key] = max(values) if is_own_turn else min(values)
        return self._solved[key]

    def _final_value(self, mover_hand: Mask, other_hand: Mask, is_own_turn: bool) -> float:
        """Return the value of a hand that ends with these cards left."""
        mover = self._seat if is_own_turn else 1 - self._seat
        hands = [mover_hand, other_hand] if mover == 0 else [other_hand, mover_hand]
        return self._result_value.evaluate(hands)
