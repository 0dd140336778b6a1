"""The value of the last position of a hint's plan.

Values fall into three bands. A win is highest. Next comes a plan that *reaches a goal*, which is
valued by the weights in `weights.py`. Any other plan is valued only by the cards that it takes from
the stock or sends up.

Turning up a face-down card is always a goal. Taking a card from the stock is one too if redeals are
limited, or if no card is face down.
"""

from functools import cache

from game.games.klondike.ai.board import MutablePiles
from game.games.klondike.ai.card_bits import (
    ALL,
    BIT,
    FIRST_TWINS,
    KINGS,
    SUIT_MASK_OF,
    foundation_heights,
    next_to_go_up,
)
from game.games.klondike.ai.fast_rules import FastRules, reachable_in_stock
from game.games.klondike.ai.packed_position import (
    AT_FOOT_SHIFT,
    CURSOR_MASK,
    CURSOR_PER_REDEAL,
    MOVED_SHIFT,
    UP_SHIFT,
    is_won,
)
from game.games.klondike.ai.weights import PositionWeights, TalonWeights
from game.search.card_bits import Mask, sum_values

# These two are far above any sum of weights, so the bands never overlap.
GOAL_VALUE = 100_000
WIN_VALUE = 1_000_000
# A value above one of these is in the band of a goal, or of a win.
GOAL_THRESHOLD = GOAL_VALUE // 2
WIN_THRESHOLD = WIN_VALUE // 2

PLAYS_PER_CARD = 8  # In the lowest band, a card taken or sent up is worth this many plays.
MIN_PLAY_COST = 0.1  # If plays cost nothing, hints could go round in circles.


class PlanEvaluator:
    """Values the positions that plans reach from one start."""

    def __init__(
        self,
        piles: MutablePiles,
        rules: FastRules,
        weights: PositionWeights,
        talon_weights: TalonWeights,
    ) -> None:
        self._rules = rules
        self._weights = weights
        self._talon_weights = talon_weights
        # This is the value of moving each card that lies on face-down cards.
        self._cover_values = {
            BIT[card]: weights.turned_up + weights.turned_up_depth * count
            for card, count in piles.covers().items()
        }
        self.covers = sum(self._cover_values)
        has_limited_redeals = rules.redeals_left is not None
        self._goal_cards = self.covers  # A plan reaches a goal by moving any of these.
        if has_limited_redeals or not self.covers:
            self._goal_cards |= rules.in_stock
        # When a draw would show a new card, every plan can end with that draw, even an empty plan.
        self._is_draw_a_goal = has_limited_redeals and not (rules.may_draw or rules.strict_draw)
        self._play_cost = max(abs(weights.play_cost), MIN_PLAY_COST)
        self._cached_stock_terms = cache(self._stock_terms)
        self._cached_foundation_terms = cache(self._foundation_terms)

    def value(self, position: int, play_count: int) -> float:
        """Return the value of a plan that reaches this position in so many plays."""
        if is_won(position):
            return WIN_VALUE - play_count
        moved = position >> MOVED_SHIFT & ALL
        up = position >> UP_SHIFT & ALL
        if moved & self._goal_cards or self._is_draw_a_goal:
            weighted_sum = self._weighted_sum(position, moved, up)
            return GOAL_VALUE + weighted_sum - self._play_cost * play_count
        card_count = (moved & self._rules.in_stock).bit_count() + up.bit_count()
        return PLAYS_PER_CARD * card_count - play_count

    def _weighted_sum(self, position: int, moved: Mask, up: Mask) -> float:
        rules = self._rules
        weights = self._weights
        stock = rules.in_stock & ~moved
        stock_value, reachable = self._cached_stock_terms(stock, position & CURSOR_MASK)
        foundations_value, next_up, soon_up = self._cached_foundation_terms(up)
        bases = rules.bases(rules.in_columns & ~moved)
        placed = moved ^ up  # These cards have moved to a column.
        at_foot = position >> AT_FOOT_SHIFT
        on_hosts = placed ^ at_foot
        face_up = bases & rules.known | placed
        unseen = ALL ^ rules.known
        covers = self.covers & ~moved

        # Twins share their two hosts, so these are sets of pairs (see `card_bits.py`).
        one_host_taken = (on_hosts | on_hosts >> 1) & FIRST_TWINS
        both_hosts_taken = on_hosts & on_hosts >> 1 & FIRST_TWINS
        one_host_up = ((up | up >> 1) & FIRST_TWINS) >> 4
        both_hosts_up = (up & up >> 1 & FIRST_TWINS) >> 4
        with_free_host = FIRST_TWINS & (
            (face_up | face_up >> 1) >> 4 & ~one_host_taken
            | (face_up & face_up >> 1) >> 4 & ~both_hosts_taken
        )

        can_move = with_free_host * 3 | next_up
        if (bases | at_foot | placed & KINGS).bit_count() < len(rules.columns):
            can_move |= KINGS
        needs_host = ALL ^ (soon_up | KINGS)
        lost_a_host = (one_host_up | one_host_taken) * 3 & needs_host
        lost_both_hosts = (both_hosts_up | one_host_up & one_host_taken) * 3 & needs_host
        blocked = one_host_taken * 3 << 4 & face_up & soon_up
        return (
            stock_value
            + foundations_value
            + sum_values(self._cover_values, self.covers & moved)
            + weights.unseen_can_move * (can_move & unseen).bit_count()
            + weights.cover_can_move * (can_move & covers).bit_count()
            + weights.stock_can_move * (can_move & reachable).bit_count()
            + weights.cover_lost_host * (lost_a_host & covers).bit_count()
            + weights.unseen_lost_one_host * (lost_a_host & unseen & ~lost_both_hosts).bit_count()
            + weights.unseen_lost_both_hosts * (lost_both_hosts & unseen).bit_count()
            + weights.blocked_from_foundation * blocked.bit_count()
        )

    def _foundation_terms(self, up: Mask) -> tuple[float, Mask, Mask]:
        """Return the foundations' value, the next card of each, and the next two cards of each."""
        weights = self._weights
        heights = foundation_heights(up)
        spread = max(heights) - min(heights)
        value = weights.on_foundation * sum(heights) + weights.uneven_foundations * spread
        next_up = next_to_go_up(up)
        return value, next_up, next_up | next_to_go_up(up | next_up)

    def _stock_terms(self, stock: Mask, cursor: int) -> tuple[float, Mask]:
        """Return the value of the stock and the talon, and their known cards that draws reach."""
        rules = self._rules
        talon_weights = self._talon_weights
        cards = [card for card in rules.stock_order if card & stock]
        indexes = reachable_in_stock(len(cards), cursor, rules.draw_size, rules.redeals_left)
        reachable = sum(cards[index] for index in indexes)
        redeals_used, talon_size = divmod(cursor, CURSOR_PER_REDEAL)
        value = -self._weights.taken_from_stock * len(cards)
        if redeals_used == rules.redeals_left:
            beneath = 0
            for card in cards[:talon_size]:
                lower_in_suit = SUIT_MASK_OF[card] & (card - 1)
                if beneath & lower_in_suit:
                    value += talon_weights.buried + talon_weights.blocking
                else:
                    value += talon_weights.buried
                beneath |= card
        elif rules.redeals_left is not None:
            value += talon_weights.passed * talon_size
        return value + talon_weights.redeal * redeals_used, reachable & rules.known
