"""A position packed into one integer, for the searches.

A set of cards is 52 bits, four to a rank. Twins (one rank, one colour) lie side by side, and the
colours swap places from rank to rank, so the two cards that a card fits on are four bits above.

A position holds, from its low bits up:

    clock   the size of the talon, plus 32 for each redeal used, if they are limited
    moved   cards that have left their places in the stock or the columns (a run's deepest card
            has not; the cards on it have)
    up      cards on the foundations
    second  cards that lie on the second of the twins they fit on

Column order is nowhere in it. Where runs may split, a card can cross from twin to twin at will,
so `second` stays empty and only the number of free places counts.
"""

from collections.abc import Iterable

from game.core.cards import ACE_LOW, PACK, SUITS, Card, is_red, of_rank, of_suit, suit

LAP, CLOCK = 32, 63
MOVED_AT, UP_AT, SECOND_AT, WIDTH = 6, 58, 110, 162


def _bit(card: Card) -> int:
    pair = 2 * (ACE_LOW[card] - 1) + (ACE_LOW[card] + is_red(card)) % 2
    return 1 << 2 * pair + (suit(card) in "HS")


BIT = {card: _bit(card) for card in PACK}
CARD = {bit: card for card, bit in BIT.items()}


def bits(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


ALL = bits(PACK)
FIRSTS = ALL // 3  # the first of every two twins
KINGS = bits(of_rank("K"))
_SUITS = [bits(of_suit(each)) for each in SUITS]
_PROGRESS = ALL << MOVED_AT | ALL << UP_AT


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & FIRSTS) * 3


def heights(up: int) -> list[int]:
    """Of the foundations, in the order of `SUITS`."""
    return [(up & whole).bit_count() for whole in _SUITS]


def stage_of(position: int) -> int:
    """From 0 to 104: a card counts once for leaving its place and once for going up."""
    return (position & _PROGRESS).bit_count()


def is_won(position: int) -> bool:
    return position & _PROGRESS == _PROGRESS


def is_onward(position: int, after: int) -> bool:
    """Whether a play is anything but a card taken back or a run split."""
    return position ^ after <= CLOCK or stage_of(after) > stage_of(position)
