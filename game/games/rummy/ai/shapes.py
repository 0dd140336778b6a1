"""Groups of cards as bit masks, which computer players can weigh by the thousand.

Each suit has a lane of 16 bits with the ace lowest, so a run is a row of neighbouring bits.
`high` says whether an ace may also follow the king.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from game.core.cards import RANKS, SUITS, Card, Cards, in_order

Mask = int

BIT = {
    rank + suit: 1 << 16 * lane + height
    for lane, suit in enumerate(SUITS)
    for height, rank in enumerate(RANKS)
}
CARD = {bit: card for card, bit in BIT.items()}
ALL = sum(CARD)
ACES = sum(BIT["A" + suit] for suit in SUITS)
_LOW_POINTS = {bit: min(RANKS.index(card[0]) + 1, 10) for card, bit in BIT.items()}
POINTS = {False: _LOW_POINTS, True: _LOW_POINTS | {BIT["A" + suit]: 11 for suit in SUITS}}


def mask_of(cards: Iterable[Card]) -> Mask:
    return sum(map(BIT.__getitem__, cards))


def each(cards: Mask) -> list[Mask]:
    singles = []
    while cards:
        singles.append(card := cards & -cards)
        cards ^= card
    return singles


def cards_of(cards: Mask) -> Cards:
    return in_order(map(CARD.__getitem__, each(cards)))


def points_of(cards: Mask, high: bool) -> int:
    return sum(map(POINTS[high].__getitem__, each(cards)))


def same_rank(cards: Mask) -> Mask:
    """The cards that share a rank with another of these."""
    twice = cards | cards << 64
    return (twice >> 16 | twice >> 32 | twice >> 48) & ALL


def next_to(cards: Mask, high: bool) -> Mask:
    """The cards one step from any of these in its suit."""
    row = cards | (cards & ACES) << 13 if high else cards
    near = row << 1 | row >> 1
    return (near | near >> 13 & ACES if high else near) & ALL


def completing(cards: Mask, high: bool) -> Mask:
    """Every card that makes a meld with two others among these."""
    row = cards | (cards & ACES) << 13 if high else cards
    above, below = row << 1, row >> 1
    runs = above & (row << 2 | below) | below & row >> 2
    if high:
        runs |= runs >> 13 & ACES
    twice = cards | cards << 64
    one, two, three = twice >> 16, twice >> 32, twice >> 48
    return (runs | one & (two | three) | two & three) & ALL


def fitting(meld: Mask, high: bool) -> Mask:
    """The cards that could be laid off on a meld."""
    return completing(meld, high) & ~meld


def is_set(meld: Mask) -> bool:
    return bool(same_rank(meld) & meld)


@lru_cache(maxsize=128)
def partners(card: Mask, high: bool) -> tuple[tuple[Mask, Mask], ...]:
    """Each two cards that would make a meld with this one."""
    near = next_to(card, high)
    kin = each((same_rank(card) | near | next_to(near, high)) & ~card)
    return tuple(pair for pair in combinations(kin, 2) if completing(sum(pair), high) & card)


def _melds_among(cards: Mask, high: bool) -> list[Mask]:
    melds = {
        card | one | other
        for card in each(cards)
        for one, other in partners(card, high)
        if one & cards and other & cards
    }
    longest = melds
    while longest:
        longest = {meld | card for meld in longest for card in each(fitting(meld, high) & cards)}
        melds = melds | longest
    return sorted(melds, key=lambda meld: (-meld.bit_count(), meld))


@lru_cache(maxsize=1024)
def meldings(cards: Mask, high: bool) -> tuple[tuple[Mask, tuple[Mask, ...]], ...]:
    """Each part of these cards that can be melded, and the fewest melds that do it."""
    found: dict[Mask, tuple[Mask, ...]] = {0: ()}
    for meld in _melds_among(cards, high):
        for used, melds in [item for item in found.items() if not item[0] & meld]:
            if used | meld not in found or len(found[used | meld]) > len(melds) + 1:
                found[used | meld] = (*melds, meld)
    return tuple(found.items())
