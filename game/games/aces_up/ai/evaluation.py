"""How promising a table looks to someone who cannot see the stock but knows what is in it."""

from collections.abc import Sequence
from math import exp

from game.core.cards import ACE_HIGH, PACK, Cards, of_rank, of_suit, rank, suit
from game.search.bits import CardBits

BITS = CardBits(PACK.index)
HIGHER = {a: BITS.mask(b for b in of_suit(suit(a)) if ACE_HIGH[b] > ACE_HIGH[a]) for a in PACK}
LOWER = {a: BITS.mask(b for b in of_suit(suit(a)) if ACE_HIGH[b] < ACE_HIGH[a]) for a in PACK}
FULL_STOCK = 48

# What each feature adds to the log-odds of a win: with the stock all but gone, and with it full.
# They were fitted together by self-play under book rules, so no one of them means much alone.
WEIGHTS = {
    "any table": (0.77, -1.90),
    "cards to clear": (0.432, -0.096),
    "scarcity of beaters": (-0.29, -0.42),
    "cards beaten only from their own column": (-1.00, 0.70),
    "cards beaten by the foot of another column": (-0.645, 0.01),
    "aces on other cards": (-0.97, -0.20),
    "cards under aces": (-0.156, 0.108),
    "aces to come": (-0.24, 0.08),
    "gaps": (0.13, -0.02),
    "heights squared": (-0.0435, 0.0015),
    "effort to empty a column": (-1.16, 0.25),
    "cards that the feet can beat": (-0.022, -0.002),
}


def chance(columns: Sequence[Cards], stock: Cards) -> float:
    """An estimate of the chance to win from here, when the stock is to be played next."""
    full = len(stock) / FULL_STOCK
    odds = sum(
        amount * (WEIGHTS[feature][0] * (1 - full) + WEIGHTS[feature][1] * full)
        for feature, amount in _features(columns, stock).items()
    )
    return 1 / (1 + exp(-odds))


def _features(columns: Sequence[Cards], stock: Cards) -> dict[str, float]:
    features = dict.fromkeys(WEIGHTS, 0.0)
    in_play = BITS.mask(sum(columns, stock))
    feet = BITS.mask(cards[0] for cards in columns if cards)
    efforts = []
    for cards in columns:
        elsewhere, effort = in_play - BITS.mask(cards), 0.0
        for height, card in enumerate(cards):
            if not height:
                features["cards that the feet can beat"] += (in_play & LOWER[card]).bit_count()
            if rank(card) == "A":
                features["aces on other cards"] += height > 0
                features["cards under aces"] += height
                effort += 1
                continue
            beaters = elsewhere & HIGHER[card]
            features["cards to clear"] += 1
            features["scarcity of beaters"] += 1 / (1 + beaters.bit_count())
            features["cards beaten only from their own column"] += not beaters
            features["cards beaten by the foot of another column"] += bool(beaters & feet)
            effort += 0.15 + 0.85 / (1 + beaters.bit_count())
        features["heights squared"] += len(cards) ** 2
        efforts.append(effort)
    features["any table"] = 1
    features["aces to come"] = len(of_rank("A", stock))
    features["gaps"] = columns.count(())
    features["effort to empty a column"] = min(efforts)
    return features
