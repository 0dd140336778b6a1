"""How promising a table looks to someone who cannot see the stock but knows what is in it."""

from collections.abc import Iterable
from math import exp

from game.core.cards import ACE_HIGH, SUITS, Card, Cards

Columns = tuple[Cards, ...]

ACE = 14
FULL_STOCK = 48

# What each sign adds to the log-odds of a win: with the stock all but gone, and with it full.
# They were fitted together by self-play under book rules, so no one of them means much alone.
WEIGHTS = {
    "any table": (0.77, -1.90),
    "cards to clear": (0.432, -0.096),
    "stubbornness": (-0.29, -0.42),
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


def chance(columns: Columns, stock: Cards) -> float:
    """An estimate of the chance to win from here, when the stock is to be played next."""
    full = len(stock) / FULL_STOCK
    odds = sum(
        amount * (WEIGHTS[sign][0] * (1 - full) + WEIGHTS[sign][1] * full)
        for sign, amount in _signs(columns, stock).items()
    )
    return 1 / (1 + exp(-odds))


def _signs(columns: Columns, stock: Cards) -> dict[str, float]:
    signs = dict.fromkeys(WEIGHTS, 0.0)
    to_come = _ranks_by_suit(stock)
    in_play = _ranks_by_suit(sum(columns, stock))
    feet = [cards[0] for cards in columns if cards]
    efforts = []
    for cards in columns:
        here, effort = _ranks_by_suit(cards), 0.0
        other_feet = _ranks_by_suit(foot for foot in feet if foot not in cards)
        for height, card in enumerate(cards):
            worth, suit = ACE_HIGH[card], card[1]
            if not height:
                signs["cards that the feet can beat"] += (in_play[suit] % 2**worth).bit_count()
            if worth == ACE:
                signs["aces on other cards"] += height > 0
                signs["cards under aces"] += height
                effort += 1
                continue
            beaters = ((in_play[suit] & ~here[suit]) >> worth).bit_count()
            signs["cards to clear"] += 1
            signs["stubbornness"] += 1 / (1 + beaters)
            signs["cards beaten only from their own column"] += not beaters
            signs["cards beaten by the foot of another column"] += other_feet[suit] >> worth > 0
            effort += 0.15 + 0.85 / (1 + beaters)
        signs["heights squared"] += len(cards) ** 2
        efforts.append(effort)
    signs["any table"] = 1
    signs["aces to come"] = sum(ranks >> ACE for ranks in to_come.values())
    signs["gaps"] = columns.count(())
    signs["effort to empty a column"] = min(efforts)
    return signs


def _ranks_by_suit(cards: Iterable[Card]) -> dict[str, int]:
    """A bit for each rank held."""
    ranks = dict.fromkeys(SUITS, 0)
    for card in cards:
        ranks[card[1]] |= 1 << ACE_HIGH[card]
    return ranks
