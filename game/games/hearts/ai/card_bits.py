"""Hearts' numbering of the cards as bits, for the searches.

Each suit has 13 bits in a row, and within a suit a higher card is a higher bit. So two cards of
one suit compare as integers. The searches write these operations out in place, for speed:

    cards & -cards                    the lowest of the cards
    1 << (cards.bit_length() - 1)     the highest of the cards
    cards & (cards - 1)               the cards without the lowest, which is 0 if there is only one
    cards & (card - 1)                those of the cards that are below one card
    cards & -card                     those of the cards that are at or above one card
    (cards & ~unwanted) or cards      the cards without the unwanted, unless that leaves none
"""

from game.core.cards import ACE_HIGH, SUITS, of_suit, suit
from game.games.hearts import rules
from game.search.card_bits import CardBits, Mask

BITS = CardBits(lambda card: 13 * SUITS.index(suit(card)) + ACE_HIGH[card] - 2)
SUIT_MASKS = {name: BITS.mask(of_suit(name)) for name in SUITS}
# This maps the bit of each card to the mask of its whole suit.
SUIT_OF = {bit: SUIT_MASKS[suit(card)] for card, bit in BITS.bit.items()}
HEARTS = SUIT_MASKS["H"]
SPADES = SUIT_MASKS["S"]
QUEEN = BITS.bit[rules.QUEEN]
JACK = BITS.bit[rules.JACK]


def rank_index(card: Mask) -> int:
    """Return a card's place in its suit, from 0 for a two to 12 for an ace."""
    return (card.bit_length() - 1) % 13
