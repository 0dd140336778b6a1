"""Hearts' numbering of the cards: suit by suit, and within a suit a higher card is a higher bit."""

from game.core.cards import ACE_HIGH, SUITS, of_suit, suit
from game.games.hearts import rules
from game.search.card_bits import CardBits

BITS = CardBits(lambda card: 13 * SUITS.index(suit(card)) + ACE_HIGH[card] - 2)
SUIT = {name: BITS.mask(of_suit(name)) for name in SUITS}
SUIT_OF = {bit: SUIT[suit(card)] for card, bit in BITS.bit.items()}
HEARTS, SPADES, QUEEN = SUIT["H"], SUIT["S"], BITS.bit[rules.QUEEN]
JACK = BITS.bit[rules.JACK]
