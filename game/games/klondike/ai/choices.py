"""The choices that a win must make, as the bits of one integer.

A card *rests* if it stops on another card, or in a gap, on its way up. Each question below has two
answers, and either one only ever holds some move back:

    Does this card rest on that host?     If so, the host cannot go up before it.
                                          If not, it may not move there.
    Which of two twins has a host first?  The other must wait until that one has gone up.
    Which of two kings rests first?       The other needs a gap more, until that one has gone up.
"""

from itertools import permutations

from game.games.klondike.ai.card_bits import FIRSTS, KINGS
from game.search.card_bits import Mask, single_bits

Choices = int

# Each kind has a bit for every card on the first of its two hosts, then one for it on the second.
RESTS_AT, AVOIDS_AT, FOLLOWS_AT, KINGS_AT = 0, 104, 208, 312
ON_SECOND = 52
EACH_KING = single_bits(KINGS)


def _on(card: Mask, host: Mask) -> int:
    return card if host & FIRSTS else card << ON_SECOND


def rests(card: Mask, host: Mask) -> Choices:
    return _on(card, host) << RESTS_AT


def avoids(card: Mask, host: Mask) -> Choices:
    return _on(card, host) << AVOIDS_AT


def follows_twin(card: Mask, host: Mask) -> Choices:
    return _on(card, host) << FOLLOWS_AT


def follows_king(king: Mask, earlier: Mask) -> Choices:
    return earlier << KINGS_AT + 4 * EACH_KING.index(king)


def kings_before(king: Mask, choices: Choices) -> Mask:
    return choices >> KINGS_AT + 4 * EACH_KING.index(king) & KINGS


# Three kings cannot each follow another of the three.
CIRCLES_OF_KINGS = sorted(
    {
        follows_king(one, two) | follows_king(two, three) | follows_king(three, one)
        for one, two, three in permutations(EACH_KING, 3)
    }
)
