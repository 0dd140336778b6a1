"""Sets of cards as bit masks, with the cards numbered in the order of the pack.

The *card to match* says, in one bit, what the next player must follow. It is the top discard or,
if that is an eight, the eight of the suit that was named.
"""

from game.core.cards import PACK, PACK_INDEX, SUITS, Card, of_rank, of_suit, rank, suit
from game.games.crazy_eights.rules import DRAW_TWO, REVERSE, SKIP, WILD
from game.search.card_bits import CardBits, Mask

BITS = CardBits(PACK_INDEX.__getitem__)
ALL_CARDS = BITS.mask(PACK)
EIGHTS = BITS.mask(of_rank(WILD))
TWOS = BITS.mask(of_rank(DRAW_TWO))
QUEENS = BITS.mask(of_rank(SKIP))
ACES = BITS.mask(of_rank(REVERSE))
SUIT_MASKS = {name: BITS.mask(of_suit(name)) for name in SUITS}
# For each card to match, this holds the cards that may be played on it.
PLAYABLE_ON = {
    BITS.bit[card]: EIGHTS | SUIT_MASKS[suit(card)] | BITS.mask(of_rank(rank(card)))
    for card in PACK
}


def card_to_match(top: Card, named_suit: str = "") -> Mask:
    """Return the card that the next player must match, given the top discard and any named suit."""
    return BITS.bit[WILD + named_suit if named_suit else top]
