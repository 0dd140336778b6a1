"""An estimate of the chance to win, for a player who knows the stock's cards but not their order.

The estimate is a logistic function of the features in weights.py. There are two sets of weights,
for an empty stock and for a full one. Their log-odds are blended by how full the stock is.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import exp
from operator import mul

from game.core.cards import ACE_HIGH, PACK, SUITS, Cards, of_suit, suit
from game.games.aces_up.ai.fitted_weights import EARLY, LATE
from game.games.aces_up.ai.weights import Features
from game.search.card_bits import CardBits

FULL_STOCK = 48
BITS = CardBits(PACK.index)
SUIT_MASKS = [BITS.mask(of_suit(suit_name)) for suit_name in SUITS]
# For each card, these hold the higher cards and the lower cards of its suit.
HIGHER_CARDS = {
    card: BITS.mask(other for other in of_suit(suit(card)) if ACE_HIGH[other] > ACE_HIGH[card])
    for card in PACK
}
LOWER_CARDS = {
    card: BITS.mask(other for other in of_suit(suit(card)) if ACE_HIGH[other] < ACE_HIGH[card])
    for card in PACK
}

Weights = tuple[Features, Features]  # The first are for an empty stock, the second for a full one.
FITTED_WEIGHTS = LATE, EARLY


def estimate_win_chance(columns: Sequence[Cards], stock: Cards, weights: Weights) -> float:
    """Return the estimated chance to win, when the next move is a draw or a deal."""
    features = features_of(columns, stock)
    late_weights, early_weights = weights
    late_log_odds = sum(map(mul, features, late_weights))
    early_log_odds = sum(map(mul, features, early_weights))
    stock_share = len(stock) / FULL_STOCK
    return 1 / (1 + exp(-late_log_odds * (1 - stock_share) - early_log_odds * stock_share))


def features_of(columns: Sequence[Cards], stock: Cards) -> Features:
    """Return the features of a tableau. `Features` says what beaters and base cards are."""
    in_stock = BITS.mask(stock)
    in_play = in_stock + sum(map(BITS.mask, columns))
    bases = BITS.mask(cards[0] for cards in columns if cards)
    ace_heights = []  # For each ace, this holds the number of cards under it.
    beater_masks = []  # For each other card, this holds its beaters.
    efforts = []  # For each column, this holds the effort of emptying it.
    for cards in columns:
        elsewhere = in_play - BITS.mask(cards)
        column_aces = [height for height, card in enumerate(cards) if not HIGHER_CARDS[card]]
        column_beaters = [elsewhere & HIGHER_CARDS[card] for card in cards if HIGHER_CARDS[card]]
        # An ace costs 1. Any other card costs from 0.15 to 1, and more the fewer beaters it has.
        discard_effort = sum(0.15 + 0.85 / (1 + beaters.bit_count()) for beaters in column_beaters)
        efforts.append(len(column_aces) + discard_effort)
        ace_heights += column_aces
        beater_masks += column_beaters
    efforts.sort()
    return Features(
        bias=1,
        cards_to_clear=len(beater_masks),
        beater_scarcity=sum(1 / (1 + beaters.bit_count()) for beaters in beater_masks),
        cards_without_beaters=beater_masks.count(0),
        cards_beaten_by_base=sum(1 for beaters in beater_masks if beaters & bases),
        cards_on_lower_card=sum(
            1
            for cards in columns
            for below, card in pairwise(cards)
            if HIGHER_CARDS[below] & BITS.bit[card]
        ),
        aces_on_cards=len(ace_heights) - ace_heights.count(0),
        cards_under_aces=sum(ace_heights),
        aces_in_stock=len(SUITS) - len(ace_heights),
        gaps=columns.count(()),
        squared_heights=sum(len(cards) ** 2 for cards in columns),
        least_effort=efforts[0],
        second_least_effort=efforts[1],
        most_effort=efforts[-1],
        cards_bases_can_beat=sum(
            (in_play & LOWER_CARDS[cards[0]]).bit_count() for cards in columns if cards
        ),
        suits_without_base=sum(1 for mask in SUIT_MASKS if in_stock & mask and not bases & mask),
    )
