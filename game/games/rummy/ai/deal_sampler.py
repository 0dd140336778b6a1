"""Random deals of the hidden cards, for use once the order of the stock is known.

By then no hidden card is in the stock, so they are all shared among the other hands.
"""

from collections.abc import Iterator

from game.core import View
from game.games.rummy.ai.card_memory import CardMemory
from game.games.rummy.rules import Facts
from game.search import SeededRandom
from game.search.card_bits import Mask, single_bits

MAX_DEALS = 24


def sample_deals(view: View[Facts], memory: CardMemory, rng: SeededRandom) -> Iterator[list[Mask]]:
    """Yield deals that agree with the memory. A deal is a list of every seat's hand."""
    unknown_counts = {
        seat: len(view.hand_of(seat)) - memory.held[seat].bit_count() for seat in view.seats
    }
    seats_in_doubt = [seat for seat in view.seats if unknown_counts[seat] > 0]
    # With at most one hand in doubt, there is only one way that the cards can lie.
    deal_count = MAX_DEALS if len(seats_in_doubt) > 1 else 1
    for _ in range(deal_count):
        hidden = single_bits(memory.hidden)
        rng.shuffle(hidden)
        hands = memory.held.copy()
        for seat in seats_in_doubt:
            for _ in range(unknown_counts[seat]):
                hands[seat] |= hidden.pop()
        yield hands
