"""The choices that a win must make, as the bits of one integer.

A card *rests* if it stops on a host, or in a gap, on its way to its foundation. There are three
kinds of question, and a choice is one of the two answers to a question. A choice can delay or
forbid a move, but it never allows one.

    Does this card rest on that host?
        If it does, the host cannot go up before it. If it does not, it may not move there.
    Which of two twins rests on this host first?
        The other twin may not move there until the first one has gone up.
    Which of two kings rests first?
        The other king needs one more gap until the first one has gone up.
"""

from itertools import permutations

from game.games.klondike.ai.card_bits import ALL, FIRST_TWINS, KINGS
from game.search.card_bits import Mask, single_bits

Choices = int

# Each of the first three fields holds two sets of cards: those for which the choice is about their
# first host, and then those for which it is about their second host.
SECOND_HOST_SHIFT = 52
RESTS_SHIFT = 0
AVOIDS_SHIFT = 104
AFTER_TWIN_SHIFT = 208
# Above them, each king has four bits for the kings that rest before it.
AFTER_KING_SHIFT = 312
EACH_KING = single_bits(KINGS)


def _card_and_host_bit(card: Mask, host: Mask) -> int:
    return card if host & FIRST_TWINS else card << SECOND_HOST_SHIFT


def rests_on(card: Mask, host: Mask) -> Choices:
    """Return the choice that the card rests on this host."""
    return _card_and_host_bit(card, host) << RESTS_SHIFT


def avoids(card: Mask, host: Mask) -> Choices:
    """Return the choice that the card never rests on this host."""
    return _card_and_host_bit(card, host) << AVOIDS_SHIFT


def rests_after_twin(card: Mask, host: Mask) -> Choices:
    """Return the choice that the card's twin has this host before the card does."""
    return _card_and_host_bit(card, host) << AFTER_TWIN_SHIFT


def rests_after_king(king: Mask, earlier_king: Mask) -> Choices:
    """Return the choice that the earlier king has a gap before this king does."""
    return earlier_king << (AFTER_KING_SHIFT + 4 * EACH_KING.index(king))


def kings_before(king: Mask, choices: Choices) -> Mask:
    """Return the kings that these choices give a gap before this king."""
    return choices >> (AFTER_KING_SHIFT + 4 * EACH_KING.index(king)) & KINGS


def cards_by_host(field: Choices) -> tuple[Mask, Mask]:
    """Return the cards that the lowest field names for their first host, and for their second."""
    return field & ALL, field >> SECOND_HOST_SHIFT & ALL


# No win makes any of these sets of choices, in which each of three kings rests after the next.
KING_ORDER_CYCLES = sorted(
    {
        rests_after_king(one, two) | rests_after_king(two, three) | rests_after_king(three, one)
        for one, two, three in permutations(EACH_KING, 3)
    }
)
