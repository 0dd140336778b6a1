"""Klondike's numbering of the cards as bits: 52 of them, four to a rank, with the aces lowest.

Twins (cards of one rank and one colour) have neighbouring bits, and are called the first and the
second twin. The colours swap places from rank to rank, so a card's two hosts (the cards that it
fits on) are the pair of twins four bits above its own pair. The searches rely on these idioms:

    (cards | cards >> 1) & FIRST_TWINS    The pairs of which at least one twin is in `cards`.
    cards & cards >> 1 & FIRST_TWINS      The pairs of which both twins are in `cards`.
    pairs * 3                             Both cards of each pair.
    pairs << 4, pairs << 5                The first host of each pair, and its second host.
    pairs * 3 >> 4                        The cards that fit on each pair.
    cards & -cards                        The card with the lowest bit.

A set of pairs has one bit for each pair, which is that of its first twin.
"""

from itertools import pairwise

from game.core.cards import ACE_LOW, PACK, SUITS, Card, is_red, of_rank, of_suit, suit
from game.search.card_bits import CardBits, Mask, single_bits


def _bit_index(card: Card) -> int:
    value = ACE_LOW[card]
    index = 4 * (value - 1)
    is_even_rank = value % 2 == 0
    if is_red(card) == is_even_rank:
        index += 2
    if suit(card) in "HS":
        index += 1
    return index


BITS = CardBits(_bit_index)
BIT = BITS.bit
CARD = BITS.card
ALL = BITS.mask(PACK)
ACES = BITS.mask(of_rank("A"))
TWOS = BITS.mask(of_rank("2"))
KINGS = BITS.mask(of_rank("K"))
FIRST_TWINS = ALL // 3  # In binary this is 0101...01.

_SUIT_MASKS = [BITS.mask(of_suit(letter)) for letter in SUITS]
# This maps each card to all the cards of its suit.
SUIT_MASK_OF = {card: suit_mask for suit_mask in _SUIT_MASKS for card in single_bits(suit_mask)}
# This maps each card to the next higher one of its suit, and a king to 0.
NEXT_IN_SUIT = {
    card: higher
    for suit_mask in _SUIT_MASKS
    for card, higher in pairwise([*single_bits(suit_mask), 0])
}


def with_twins(cards: Mask) -> Mask:
    """Return these cards together with their twins."""
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


def foundation_heights(up: Mask) -> list[int]:
    """Return the number of cards on each foundation, in the order of `SUITS`."""
    return [(up & suit_mask).bit_count() for suit_mask in _SUIT_MASKS]


def next_to_go_up(up: Mask) -> Mask:
    """Return the card that each unfinished foundation needs next."""
    remaining_by_suit = [suit_mask & ~up for suit_mask in _SUIT_MASKS]
    return sum(cards & -cards for cards in remaining_by_suit)
