"""Klondike's numbering of the cards: 52 bits, four to a rank.

Twins (one rank, one colour) lie side by side, and the colours swap places from rank to rank, so
the two cards that a card fits on are four bits above.
"""

from itertools import pairwise

from game.core.cards import ACE_LOW, PACK, SUITS, Card, is_red, of_rank, of_suit, suit
from game.search.card_bits import CardBits, Mask, single_bits


def _place(card: Card) -> int:
    pair = 2 * (ACE_LOW[card] - 1) + (ACE_LOW[card] + is_red(card)) % 2
    return 2 * pair + (suit(card) in "HS")


BITS = CardBits(_place)
BIT, CARD = BITS.bit, BITS.card
ALL, ACES, KINGS = BITS.mask(PACK), BITS.mask(of_rank("A")), BITS.mask(of_rank("K"))
FIRSTS = ALL // 3  # the first of every two twins
_SUITS = [BITS.mask(of_suit(it)) for it in SUITS]
SUIT_OF = {card: whole for whole in _SUITS for card in single_bits(whole)}
NEXT = {card: higher for whole in _SUITS for card, higher in pairwise([*single_bits(whole), 0])}


def with_twins(cards: Mask) -> Mask:
    return ((cards | cards >> 1) & FIRSTS) * 3


def heights(up: Mask) -> list[int]:
    """Of the foundations, in the order of `SUITS`."""
    return [(up & whole).bit_count() for whole in _SUITS]


def following(up: Mask) -> Mask:
    """The cards that go up next."""
    left = [whole & ~up for whole in _SUITS]
    return sum(cards & -cards for cards in left)
