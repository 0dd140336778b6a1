"""Crazy Eights' numbering of the cards, which is the order of the pack.

A *call* is the card that the next player must follow: the top card or, if that is an eight, the
eight of the suit that it stands for.
"""

from game.core.cards import PACK, PACK_INDEX, SUITS, Card, of_rank, of_suit, rank, suit
from game.games.crazy_eights.rules import DRAW_TWO, WILD
from game.search.card_bits import CardBits, Mask

BITS = CardBits(PACK_INDEX.__getitem__)
ALL, EIGHTS, TWOS = BITS.mask(PACK), BITS.mask(of_rank(WILD)), BITS.mask(of_rank(DRAW_TWO))
SUIT = {name: BITS.mask(of_suit(name)) for name in SUITS}
FITS = {BITS.bit[it]: EIGHTS | SUIT[suit(it)] | BITS.mask(of_rank(rank(it))) for it in PACK}


def call_of(card: Card, named: str = "") -> Mask:
    return BITS.bit[WILD + named if named else card]
