"""Dealing the unseen cards in ways that fit all that a seat remembers."""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from game.core import View
from game.games.hearts import rules
from game.games.hearts.ai.card_bits import BITS, SUIT
from game.games.hearts.ai.card_memory import Memory
from game.games.hearts.rules import Facts
from game.search import SeededRandom
from game.search.card_bits import Mask, single_bits

PATIENCE = 60  # tries at a first deal, before deciding that someone must have revoked
TRIES = 3  # between one deal and the next


class Gap(NamedTuple):
    """The unknown part of one hand."""

    seat: int
    size: int
    lacks: Mask


def unknowns(view: View[Facts], memory: Memory) -> tuple[list[Mask], list[Mask], list[Gap]]:
    """The known part of each hand, the other cards that are out, and the room for them."""
    known = [BITS.mask(cards) for cards in memory.given]
    unknown = single_bits(BITS.mask(memory.out) - sum(known))
    known[view.mover] = BITS.mask(view.hand)
    gaps = [
        Gap(
            seat,
            len(view.hand_of(seat) + view.pile(rules.passed(seat))) - len(memory.given[seat]),
            sum(SUIT[name] for name in memory.lacks[seat]),
        )
        for seat in view.seats
        if seat != view.mover
    ]
    # The seat with the least to choose from goes first, or its cards would be taken.
    gaps.sort(key=lambda gap: sum(not card & gap.lacks for card in unknown))
    return known, unknown, gaps


def sample_deals(view: View[Facts], memory: Memory, dice: SeededRandom) -> Iterator[list[Mask]]:
    """Every seat's hand, over and over. In the long run each deal that fits is equally likely."""
    known, unknown, gaps = unknowns(view, memory)
    for _ in range(PATIENCE):
        hands, ways = _deal(known, unknown, gaps, dice)
        if ways:
            break
    else:
        gaps = [gap._replace(lacks=0) for gap in gaps]
        hands, ways = _deal(known, unknown, gaps, dice)
    tries = TRIES if any(gap.lacks for gap in gaps[1:]) else 1
    while True:
        yield hands
        for _ in range(tries):
            # Dealing seat by seat favours deals that left little choice. Metropolis's rule
            # undoes that, by sometimes keeping the last deal instead.
            other, other_ways = _deal(known, unknown, gaps, dice)
            if dice.random() * ways < other_ways:
                hands, ways = other, other_ways


def _deal(
    known: list[Mask], out: list[Mask], gaps: list[Gap], dice: SeededRandom
) -> tuple[list[Mask], int]:
    """One try: the hands, and the number of choices there were on the way (0 at a dead end)."""
    hands, ways = known[:], 1
    for seat, size, lacks in gaps:
        fitting = [card for card in out if not card & lacks]
        if len(fitting) < size:
            return hands, 0
        ways *= comb(len(fitting), size)
        for _ in range(size):
            hands[seat] |= fitting.pop(dice.below(len(fitting)))
        out = fitting + [card for card in out if card & lacks]
    return hands, ways
