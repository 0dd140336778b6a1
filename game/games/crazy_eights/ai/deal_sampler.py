"""Dealing the unseen cards in ways that agree with a memory."""

from collections.abc import Iterator

from game.core import View
from game.games.crazy_eights.ai.card_bits import BITS
from game.games.crazy_eights.ai.card_memory import Memory
from game.games.crazy_eights.rules import Facts
from game.search import SeededRandom
from game.search.card_bits import Mask, single_bits

Deal = tuple[list[Mask], list[Mask]]  # the hands, and the stock with its top card last


def sample_deals(view: View[Facts], memory: Memory, dice: SeededRandom) -> Iterator[Deal]:
    known = [BITS.mask(view.hand) if seat == view.seat else 0 for seat in view.seats]
    unseen, random = single_bits(memory.unseen), dice.random
    wanted = [(could_be, seat) for seat, held in enumerate(memory.could_be) for could_be in held]
    wanted.sort(key=lambda want: want[0].bit_count())
    while True:
        hands, stock = known[:], unseen[:]
        for could_be, seat in wanted:
            at = int(random() * len(stock))
            if not stock[at] & could_be:
                # If other hands took all that would do, or trust was misplaced, any card will.
                allowed = [place for place, card in enumerate(stock) if card & could_be]
                at = dice.choice(allowed) if allowed else at
            hands[seat] |= stock.pop(at)
        dice.shuffle(stock)
        yield hands, stock
