"""A search of every position for a win.

Positions wait in one queue for each stage of the game, and the search takes the most promising
from each queue in turn. So every round is a dive for the win, yet no early choice is left alone
for long. If the queues run dry, every position has been tried and there is no win.
"""

from functools import cache
from heapq import heappop, heappush

from game.core.cards import ACE_LOW
from game.games.klondike.ai.board import Line
from game.games.klondike.ai.card_bits import ALL, CARD, heights
from game.games.klondike.ai.fast_rules import CLOCK, LAP, MOVED_AT, UP_AT, WIDTH, Model, stage_of
from game.search import Job, SeededRandom, WorkBudget

POSITIONS_A_STEP = 30
STAGES = 105

# The costs that make a position look far from won.
UNMOVED, BLOCKING = 4, 2  # a card where it was dealt in a column, and each lower card under it
NOT_UP, UNEVEN = 1, 3  # a card not up, and each rank between the highest and lowest foundations
BURIED, REDEALT = 6, 110  # where redeals are limited: a card in the talon, and a redeal used
# A dead end has endless small variations. So positions are tallied by their unmoved column cards,
# by their foundations and by their stock, and each doubling of a tally adds to the cost.
STALE, STALE_STOCK = 10, 6
TALLIES = 65_521  # slots for those tallies, a prime; sets of cards that collide share one


def _foundation_cost(up: int) -> int:
    piles = heights(up)
    return NOT_UP * (52 - sum(piles)) + UNEVEN * (max(piles) - min(piles))


class Search:
    """Each attempt after the first adds random costs to the cards, so it goes another way."""

    def __init__(self, model: Model, attempt: int = 0) -> None:
        self.model = model
        self.is_exhausted = False
        self._stored = 0
        # Kept by stage, so that no one table takes long to grow or to free.
        self._queues: list[list[int]] = [[] for _ in range(STAGES)]
        # For each position met: the one before it, and its own clock.
        self._parents: list[dict[int, int]] = [{} for _ in range(STAGES)]
        # Where the earliest clock is as good as any later one, a key leaves the clock out.
        self._key_at = MOVED_AT if model.sooner_is_better else 0
        self._queues[stage_of(model.start)].append(model.start)
        self._parents[stage_of(model.start)][model.start >> self._key_at] = model.start & CLOCK
        self._tallies = [0] * TALLIES
        dice = SeededRandom(attempt)
        costs = {
            card: UNMOVED
            + BLOCKING * sum(ACE_LOW[CARD[it]] < ACE_LOW[CARD[card]] for it in column[:depth])
            + (dice.below(4 * UNMOVED) if attempt else 0)
            for column in model.columns
            for depth, card in enumerate(column)
        }
        self._column_cost = cache(lambda cards: sum(it for c, it in costs.items() if c & cards))
        self._foundation_cost = cache(_foundation_cost)

    def run(self, budget: WorkBudget, room: int) -> Job[Line]:
        """A win, if one is found before `room` positions are stored. It can be run again."""
        queues, parents, key_at = self._queues, self._parents, self._key_at
        children, cost, whole = self.model.children, self._cost, (1 << WIDTH) - 1
        tried = 0
        while any(queues):
            for queue, parent_of in zip(queues, parents, strict=True):
                if not queue:
                    continue
                if tried % POSITIONS_A_STEP == 0:
                    yield
                    if self._stored > room or not budget.spend():
                        return ()
                tried += 1
                position = heappop(queue) & whole
                if parent_of[position >> key_at] & CLOCK < position & CLOCK:
                    continue
                for after in children(position):
                    stage, key, clock = stage_of(after), after >> key_at, after & CLOCK
                    earlier = parents[stage].get(key)
                    if earlier is None or earlier & CLOCK > clock:
                        parents[stage][key] = position << MOVED_AT | clock
                        if stage == STAGES - 1:
                            return self.model.line_to(after, self._parent)
                        heappush(queues[stage], cost(after) << WIDTH | after)
                        self._stored += 1
        self.is_exhausted = True
        return ()

    def _cost(self, position: int) -> int:
        model, tallies = self.model, self._tallies
        waiting, up = ~position >> MOVED_AT, position >> UP_AT & ALL
        unmoved = model.in_columns & waiting
        one, two, three = unmoved % TALLIES, up % TALLIES, (model.in_stock & waiting) % TALLIES
        tallies[one] += 1
        tallies[two] += 1
        tallies[three] += 1
        stale = STALE * (tallies[one].bit_length() + tallies[two].bit_length())
        stale += STALE_STOCK * tallies[three].bit_length()
        cost = self._column_cost(unmoved) + self._foundation_cost(up) + stale
        if model.redeals is None:
            return cost
        laps, turned = divmod(position & CLOCK, LAP)
        return cost + BURIED * turned + REDEALT * laps

    def _parent(self, position: int) -> int:
        return self._parents[stage_of(position)][position >> self._key_at] >> MOVED_AT

    def forget(self) -> Job[None]:
        """Free the memory a little at a time: all at once, it would hold up the page."""
        for queue, parent_of in zip(self._queues, self._parents, strict=True):
            while len(parent_of) > 2000:
                del queue[-2000:]
                for _ in range(2000):
                    parent_of.popitem()
                yield
            if parent_of:
                queue.clear()
                parent_of.clear()
                yield
