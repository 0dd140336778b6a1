"""Sets of cards as the bits of an integer, which is what makes trial deals fast.

A card's place in the pack is the place of its bit. A *call* is what the next player must follow:
the place of the top card or, under an eight, 52 and up for the suit it stands for.
"""

from collections.abc import Iterable, Iterator

from game.core.cards import PACK, PLACE, RANKS, SUITS, Card, of_rank, of_suit, rank, suit
from game.games.crazy_eights.rules import WILD


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << PLACE[card] for card in cards)


def places(cards: int) -> Iterator[int]:
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


def call_of(card: Card, named: str = "") -> int:
    return NAMED + SUITS.index(named or suit(card)) if rank(card) == WILD else PLACE[card]


def suit_called(call: int) -> str:
    return SUITS[call % 4]


NAMED = len(PACK)
EVERY_CARD = bits(PACK)
EIGHTS = bits(of_rank(WILD))
PLAIN_SUITS = tuple(bits(of_suit(each)) & ~EIGHTS for each in SUITS)
_RANKS = (*(bits(of_rank(each)) for each in RANKS), 0)
FITS = tuple(EIGHTS | PLAIN_SUITS[call % 4] | _RANKS[call // 4] for call in range(NAMED + 4))
