"""Sharing out the hidden cards, none of which is in the stock once its order is known."""

from collections.abc import Iterator

from game.core import View
from game.games.rummy.ai.card_memory import Memory
from game.games.rummy.rules import Facts
from game.search import SeededRandom
from game.search.card_bits import Mask, single_bits

MOST_DEALS = 24


def sample_deals(view: View[Facts], memory: Memory, dice: SeededRandom) -> Iterator[list[Mask]]:
    gaps = [(it, len(view.hand_of(seat)) - it.bit_count()) for seat, it in enumerate(memory.held)]
    # With no more than one hand in doubt there is only one way that the cards can lie.
    for _ in range(MOST_DEALS if sum(size > 0 for _, size in gaps) > 1 else 1):
        dice.shuffle(hidden := single_bits(memory.hidden))
        yield [known + sum(hidden.pop() for _ in range(size)) for known, size in gaps]
