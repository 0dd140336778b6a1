"""Rummy's numbering of the cards, and melds worked out on it by shifts.

Each suit has a lane of 16 bits with the ace lowest, so a run is a row of neighbouring bits.
`high` says whether an ace may also follow the king.
"""

from functools import lru_cache
from itertools import combinations

from game.core.cards import ACE_LOW, PACK, SUITS, of_rank, suit
from game.search.card_bits import CardBits, Mask, single_bits, sum_values

BITS = CardBits(lambda card: 16 * SUITS.index(suit(card)) + ACE_LOW[card] - 1)
BIT, CARD = BITS.bit, BITS.card
ALL, ACES = BITS.mask(PACK), BITS.mask(of_rank("A"))
_LOW_POINTS = {bit: min(ACE_LOW[card], 10) for card, bit in BIT.items()}
POINTS = {False: _LOW_POINTS, True: _LOW_POINTS | dict.fromkeys(single_bits(ACES), 11)}


def points_of(cards: Mask, high: bool) -> int:
    return int(sum_values(POINTS[high], cards))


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
    kin = single_bits((same_rank(card) | near | next_to(near, high)) & ~card)
    return tuple(pair for pair in combinations(kin, 2) if completing(sum(pair), high) & card)


def _melds_among(cards: Mask, high: bool) -> list[Mask]:
    melds = {
        card | one | other
        for card in single_bits(cards)
        for one, other in partners(card, high)
        if one & cards and other & cards
    }
    longest = melds
    while longest:
        longest = {
            meld | card for meld in longest for card in single_bits(fitting(meld, high) & cards)
        }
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
