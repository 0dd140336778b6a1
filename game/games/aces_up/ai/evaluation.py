"""How promising a table looks to someone who cannot see the stock but knows what is in it."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp
from operator import mul

from game.core.cards import ACE_HIGH, PACK, SUITS, Cards, of_suit, suit
from game.games.aces_up.ai.fitted_weights import EARLY, LATE
from game.games.aces_up.ai.weights import Features
from game.search.card_bits import CardBits

BITS = CardBits(PACK.index)
HIGHER = {a: BITS.mask(b for b in of_suit(suit(a)) if ACE_HIGH[b] > ACE_HIGH[a]) for a in PACK}
LOWER = {a: BITS.mask(b for b in of_suit(suit(a)) if ACE_HIGH[b] < ACE_HIGH[a]) for a in PACK}
FULL_STOCK = 48
_SUITS = [BITS.mask(of_suit(it)) for it in SUITS]

# Log-odds of a win: with the stock all but gone, and with it full.
Weights = tuple[Features, Features]
FITTED = LATE, EARLY


def chance(columns: Sequence[Cards], stock: Cards, weights: Weights) -> float:
    """An estimate of the chance to win from here, when the stock is to be played next."""
    features, full = features_of(columns, stock), len(stock) / FULL_STOCK
    late, early = (sum(map(mul, features, it)) for it in weights)
    return 1 / (1 + exp(-late * (1 - full) - early * full))


def features_of(columns: Sequence[Cards], stock: Cards) -> Features:
    to_come = BITS.mask(stock)
    in_play = to_come + sum(map(BITS.mask, columns))
    feet = BITS.mask(cards[0] for cards in columns if cards)
    ace_heights, beaters, efforts = [], [], []
    for cards in columns:
        elsewhere = in_play - BITS.mask(cards)
        aces = [height for height, card in enumerate(cards) if not HIGHER[card]]
        theirs = [elsewhere & HIGHER[card] for card in cards if HIGHER[card]]
        efforts.append(len(aces) + sum(0.15 + 0.85 / (1 + it.bit_count()) for it in theirs))
        ace_heights += aces
        beaters += theirs
    efforts.sort()
    return Features(
        any_table=1,
        to_clear=len(beaters),
        scarcity=sum(1 / (1 + it.bit_count()) for it in beaters),
        shut_in=beaters.count(0),
        under_a_foot=sum(bool(it & feet) for it in beaters),
        on_a_lower=sum(
            bool(HIGHER[below] & BITS.bit[card]) for it in columns for below, card in pairwise(it)
        ),
        aces_on_cards=sum(map(bool, ace_heights)),
        under_aces=sum(ace_heights),
        aces_to_come=len(SUITS) - len(ace_heights),
        gaps=columns.count(()),
        heights=sum(len(cards) ** 2 for cards in columns),
        least_effort=efforts[0],
        next_effort=efforts[1],
        most_effort=efforts[-1],
        feet_can_beat=sum((in_play & LOWER[cards[0]]).bit_count() for cards in columns if cards),
        suits_without_feet=sum(bool(to_come & it and not feet & it) for it in _SUITS),
    )
