"""Dealing the unseen cards at random, in ways that agree with a card memory.

Each hidden card in a hand is picked from its possibility set (see card_memory.py). The narrowest
sets pick first, so that wider ones do not use up their cards. The rest is shuffled as the stock.
"""

from collections.abc import Iterator

from game.core import View
from game.games.crazy_eights.ai.card_bits import BITS
from game.games.crazy_eights.ai.card_memory import CardMemory
from game.games.crazy_eights.rules import Facts
from game.search import SeededRandom
from game.search.card_bits import Mask, single_bits

# A deal is the hands by seat, and the stock's cards with the top one last.
Deal = tuple[list[Mask], list[Mask]]


def sample_deals(view: View[Facts], memory: CardMemory, rng: SeededRandom) -> Iterator[Deal]:
    """Yield random deals without end."""
    known_hands = [BITS.mask(view.hand) if seat == view.seat else 0 for seat in view.seats]
    unseen = single_bits(memory.unseen)
    hidden_cards = [
        (possible, seat) for seat, held in enumerate(memory.possibilities) for possible in held
    ]
    hidden_cards.sort(key=lambda hidden_card: hidden_card[0].bit_count())
    random = rng.random
    while True:
        hands, stock = known_hands[:], unseen[:]
        for possible, seat in hidden_cards:
            # Trying any card first is quicker than listing the allowed ones, and is just as fair.
            index = int(random() * len(stock))
            if not stock[index] & possible:
                allowed = [place for place, card in enumerate(stock) if card & possible]
                # No card is allowed if other hands took them all, or if the memory assumed
                # wrongly that a draw was forced. The first pick then stands.
                if allowed:
                    index = rng.choice(allowed)
            hands[seat] |= stock.pop(index)
        rng.shuffle(stock)
        yield hands, stock
