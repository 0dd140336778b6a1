"""A best-first search of every position for a win.

Positions wait in one priority queue for each stage of the game (see `stage_of`), and the search
expands the cheapest position of each queue in turn. So every sweep over the queues is a greedy
attempt at a win, yet the alternatives to an early play are never left untried for long. If all the
queues become empty, every position has been tried and there is no win.

A position's cost estimates how far it is from a win. A dead end has a great many small variations,
so the cost also rises with the number of similar positions that the search has met. It counts
positions by their unmoved column cards, by their foundations and by their stock, and each doubling
of one of those counts adds to the cost.
"""

from functools import cache
from heapq import heappop, heappush

from game.core.cards import ACE_LOW, PACK
from game.games.klondike.ai.board import Line
from game.games.klondike.ai.card_bits import ALL, CARD, foundation_heights
from game.games.klondike.ai.fast_rules import FastRules
from game.games.klondike.ai.packed_position import (
    CURSOR_BITS,
    CURSOR_MASK,
    CURSOR_PER_REDEAL,
    MOVED_SHIFT,
    POSITION_BITS,
    STAGE_COUNT,
    UP_SHIFT,
    stage_of,
)
from game.search import Job, SeededRandom, WorkBudget
from game.search.card_bits import Mask

POSITIONS_PER_STEP = 30
POSITIONS_FREED_PER_STEP = 2000

UNMOVED_COST = 4  # This is for each card of a column that has not moved.
BLOCKING_COST = 2  # Such a card costs this much more for each card of lower rank under it.
NOT_UP_COST = 1  # This is for each card that is not on a foundation.
UNEVEN_COST = 3  # This is for each rank between the highest foundation and the lowest.
TALON_CARD_COST = 6  # This is for each card in the talon, if redeals are limited.
REDEAL_COST = 110  # This is for each redeal used, if redeals are limited.
REPEAT_COST = 10  # This is for each doubling of the count by columns or by foundations.
STOCK_REPEAT_COST = 6  # This is for each doubling of the count by stock.
# The counts share a hash table of this size, which is a prime. Sets that collide share a count.
REPEAT_TABLE_SIZE = 65_521


def _foundation_cost(up: Mask) -> int:
    heights = foundation_heights(up)
    return NOT_UP_COST * (len(PACK) - sum(heights)) + UNEVEN_COST * (max(heights) - min(heights))


def _unmoved_card_costs(columns: list[list[Mask]], attempt: int) -> dict[Mask, int]:
    """Return what each card of the columns costs for as long as it has not moved."""
    rng = SeededRandom(attempt)
    costs = {}
    for column in columns:
        for index, card in enumerate(column):
            cost = UNMOVED_COST
            for card_under in column[:index]:
                if ACE_LOW[CARD[card_under]] < ACE_LOW[CARD[card]]:
                    cost += BLOCKING_COST
            if attempt > 0:
                cost += rng.below(4 * UNMOVED_COST)
            costs[card] = cost
    return costs


class PositionSearch:
    """One attempt at a win. Later attempts add random costs, so each searches in a new order."""

    def __init__(self, rules: FastRules, attempt: int = 0) -> None:
        self.rules = rules
        self.is_exhausted = False  # Whether every position has been tried without a win.
        self._stored_count = 0
        # Each entry of a queue is a position, with its cost in the bits above it.
        self._queues: list[list[int]] = [[] for _ in range(STAGE_COUNT)]
        # These map the key of each position met to its parent, with the position's own cursor in
        # the bits below. There is one for each stage, so that none takes long to grow or to free.
        self._parents: list[dict[int, int]] = [{} for _ in range(STAGE_COUNT)]
        # A key is the position itself, but without its cursor if only the earliest one matters.
        self._key_shift = CURSOR_BITS if rules.earlier_cursor_is_better else 0
        start = rules.start
        self._queues[stage_of(start)].append(start)
        self._parents[stage_of(start)][start >> self._key_shift] = start & CURSOR_MASK
        self._repeat_counts = [0] * REPEAT_TABLE_SIZE
        card_costs = _unmoved_card_costs(rules.columns, attempt)
        self._column_cost = cache(
            lambda unmoved: sum(cost for card, cost in card_costs.items() if card & unmoved)
        )
        self._foundation_cost = cache(_foundation_cost)

    def run(self, budget: WorkBudget, max_positions: int) -> Job[Line]:
        """Return a winning line, or an empty one if the budget or the positions run out first.

        The search also stops once it has stored more than `max_positions`. Running it again with a
        higher limit carries on from where it stopped.
        """
        queues = self._queues
        parents = self._parents
        key_shift = self._key_shift
        children = self.rules.children
        cost = self._cost
        position_mask = (1 << POSITION_BITS) - 1
        expanded = 0
        while any(queues):
            for queue, stage_parents in zip(queues, parents, strict=True):
                if not queue:
                    continue
                if expanded % POSITIONS_PER_STEP == 0:
                    yield
                    if self._stored_count > max_positions or not budget.spend():
                        return ()
                expanded += 1
                position = heappop(queue) & position_mask
                if stage_parents[position >> key_shift] & CURSOR_MASK < position & CURSOR_MASK:
                    continue  # The same position has since been met with an earlier cursor.
                for child in children(position):
                    stage = stage_of(child)
                    key = child >> key_shift
                    cursor = child & CURSOR_MASK
                    entry = parents[stage].get(key)
                    if entry is None or entry & CURSOR_MASK > cursor:
                        parents[stage][key] = position << CURSOR_BITS | cursor
                        if stage == STAGE_COUNT - 1:
                            return self.rules.line_to(child, self._parent_of)
                        heappush(queues[stage], cost(child) << POSITION_BITS | child)
                        self._stored_count += 1
        self.is_exhausted = True
        return ()

    def _cost(self, position: int) -> int:
        """Count the position as met, and return its cost."""
        rules = self.rules
        counts = self._repeat_counts
        unmoved = ~position >> MOVED_SHIFT
        up = position >> UP_SHIFT & ALL
        unmoved_in_columns = rules.in_columns & unmoved
        columns_slot = unmoved_in_columns % REPEAT_TABLE_SIZE
        up_slot = up % REPEAT_TABLE_SIZE
        stock_slot = (rules.in_stock & unmoved) % REPEAT_TABLE_SIZE
        counts[columns_slot] += 1
        counts[up_slot] += 1
        counts[stock_slot] += 1
        cost = (
            self._column_cost(unmoved_in_columns)
            + self._foundation_cost(up)
            + REPEAT_COST * (counts[columns_slot].bit_length() + counts[up_slot].bit_length())
            + STOCK_REPEAT_COST * counts[stock_slot].bit_length()
        )
        if rules.redeals_left is None:
            return cost
        redeals_used, talon_size = divmod(position & CURSOR_MASK, CURSOR_PER_REDEAL)
        return cost + TALON_CARD_COST * talon_size + REDEAL_COST * redeals_used

    def _parent_of(self, position: int) -> int:
        return self._parents[stage_of(position)][position >> self._key_shift] >> CURSOR_BITS

    def free_memory(self) -> Job[None]:
        """Free the stored positions a few at a time. All at once, it would hold up the page."""
        for queue, stage_parents in zip(self._queues, self._parents, strict=True):
            while len(stage_parents) > POSITIONS_FREED_PER_STEP:
                del queue[-POSITIONS_FREED_PER_STEP:]
                for _ in range(POSITIONS_FREED_PER_STEP):
                    stage_parents.popitem()
                yield
            if stage_parents:
                queue.clear()
                stage_parents.clear()
                yield
