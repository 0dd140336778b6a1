"""Sampling deals of the unseen cards that fit all that a seat remembers.

A candidate deal is made seat by seat: each seat draws its unknown cards at random from those left
in the suits that it is not void in. The chance of a given candidate is then 1 / N, where N is the
number of choices that there were along the way. N differs from deal to deal, so the candidates
are biased towards deals that left little choice.

The Metropolis-Hastings rule removes the bias. A candidate replaces the current deal with the
chance N(candidate) / N(current), and otherwise the current deal is used again. In the long run,
every deal that fits is equally likely.
"""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from game.core import View
from game.games.hearts import rules
from game.games.hearts.ai.card_bits import BITS, SUIT_MASKS
from game.games.hearts.ai.card_memory import CardMemory
from game.games.hearts.rules import Facts
from game.search import SeededRandom
from game.search.card_bits import Mask, single_bits

MAX_FIRST_DEAL_TRIES = 60  # If this many tries find no deal that fits, someone must have revoked.
CANDIDATES_PER_SAMPLE = 3


class HiddenHand(NamedTuple):
    """The unknown part of one opponent's hand."""

    seat: int
    size: int  # The number of unknown cards.
    voids: Mask  # Every card of the suits that the seat has none of.


def split_known_and_unknown(
    view: View[Facts], memory: CardMemory
) -> tuple[list[Mask], list[Mask], list[HiddenHand]]:
    """Return the known part of each hand, the other cards that are out, and the hands they fill."""
    known_hands = [BITS.mask(cards) for cards in memory.passed_to]
    unknown_cards = single_bits(BITS.mask(memory.out) - sum(known_hands))
    known_hands[view.mover] = BITS.mask(view.hand)
    hidden_hands = []
    for seat in view.seats:
        if seat != view.mover:
            cards_held = len(view.hand_of(seat)) + len(view.pile(rules.passed_pile(seat)))
            voids = sum(SUIT_MASKS[name] for name in memory.voids[seat])
            hidden_hands.append(HiddenHand(seat, cards_held - len(memory.passed_to[seat]), voids))
    # The seat with the fewest possible cards draws first, before the others can use them up.
    unknown_mask = sum(unknown_cards)
    hidden_hands.sort(key=lambda hand: (unknown_mask & ~hand.voids).bit_count())
    return known_hands, unknown_cards, hidden_hands


def sample_deals(view: View[Facts], memory: CardMemory, rng: SeededRandom) -> Iterator[list[Mask]]:
    """Yield deals without end. A deal is a list of every seat's hand."""
    known_hands, unknown_cards, hidden_hands = split_known_and_unknown(view, memory)
    for _ in range(MAX_FIRST_DEAL_TRIES):
        hands, choices = _try_deal(known_hands, unknown_cards, hidden_hands, rng)
        if choices:
            break
    else:
        # After a revoke the voids cannot be trusted.
        hidden_hands = [hand._replace(voids=0) for hand in hidden_hands]
        hands, choices = _try_deal(known_hands, unknown_cards, hidden_hands, rng)
    # If only the first seat to draw has voids, all candidates are equally likely and one is enough.
    is_biased = any(hand.voids for hand in hidden_hands[1:])
    candidates_per_sample = CANDIDATES_PER_SAMPLE if is_biased else 1
    while True:
        yield hands
        for _ in range(candidates_per_sample):
            candidate, candidate_choices = _try_deal(known_hands, unknown_cards, hidden_hands, rng)
            if rng.random() * choices < candidate_choices:
                hands, choices = candidate, candidate_choices


def _try_deal(
    known_hands: list[Mask], undealt: list[Mask], hidden_hands: list[HiddenHand], rng: SeededRandom
) -> tuple[list[Mask], int]:
    """Return a candidate deal and its number of choices, which is 0 if a hand cannot be filled."""
    hands = known_hands[:]
    choices = 1
    for seat, size, voids in hidden_hands:
        possible = [card for card in undealt if not card & voids]
        if len(possible) < size:
            return hands, 0
        choices *= comb(len(possible), size)
        for _ in range(size):
            hands[seat] |= possible.pop(rng.below(len(possible)))
        undealt = possible + [card for card in undealt if card & voids]
    return hands, choices
