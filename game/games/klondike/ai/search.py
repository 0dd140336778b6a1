"""A search of the whole maze for a win.

Positions wait in one queue for each stage of the game, and the search takes the most promising
from each queue in turn. So every round is a dive for the win, yet no early choice is left alone
for long. If the queues run dry, every position has been tried and there is no win.
"""

from heapq import heappop, heappush

from game.core.cards import ACE_LOW
from game.games.klondike.ai.board import Line
from game.games.klondike.ai.maze import Maze
from game.games.klondike.ai.packing import (
    ALL,
    CARD,
    CLOCK,
    LAP,
    MOVED_AT,
    UP_AT,
    WIDTH,
    heights,
    stage_of,
)
from game.search.thinking import Budget, Dice, Thinking

STRIDE = 30  # positions tried in one step
STAGES = 105

# The burdens that make a position look far from won.
UNMOVED, BLOCKING = 4, 2  # a card where it was dealt in a column, and each lower card under it
NOT_UP, UNEVEN = 1, 3  # a card not up, and each rank between the highest and lowest foundations
BURIED, REDEALT = 6, 110  # where redeals are limited: a card in the talon, and a redeal used
# A dead end has endless small variations. So it is a burden, too, each time the count doubles of
# positions with the same cards unmoved in the columns, on the foundations, or in the stock.
STALE, STALE_STOCK = 10, 6
TALLIES = 65_521  # a prime; sets of cards share this many counts


class Search:
    """Each attempt after the first has whims of its own about which cards matter."""

    def __init__(self, maze: Maze, attempt: int = 0) -> None:
        self.maze = maze
        self.is_exhausted = False
        self._stored = 0
        # Kept by stage, so that no one table takes long to grow or to free.
        self._queues: list[list[int]] = [[] for _ in range(STAGES)]
        # For each position met: the one before it, and its own clock.
        self._trails: list[dict[int, int]] = [{} for _ in range(STAGES)]
        # A key leaves out the clock if the soonest one stands for them all.
        self._key_at = MOVED_AT if maze.sooner_is_better else 0
        self._queues[stage_of(maze.start)].append(maze.start)
        self._trails[stage_of(maze.start)][maze.start >> self._key_at] = maze.start & CLOCK
        self._tallies = [0] * TALLIES
        self._column_burdens: dict[int, int] = {}
        self._foundation_burdens: dict[int, int] = {}
        dice = Dice(attempt)
        self._card_burdens = {
            card: UNMOVED
            + BLOCKING * sum(ACE_LOW[CARD[it]] < ACE_LOW[CARD[card]] for it in column[:depth])
            + (dice.below(4 * UNMOVED) if attempt else 0)
            for column in maze.columns
            for depth, card in enumerate(column)
        }

    def run(self, budget: Budget, room: int) -> Thinking[Line]:
        """A win, if one is found before so many positions are stored. It can be run again."""
        queues, trails, key_at = self._queues, self._trails, self._key_at
        exits, burden, whole = self.maze.exits, self._burden, (1 << WIDTH) - 1
        tried = 0
        while any(queues):
            for queue, trail in zip(queues, trails, strict=True):
                if not queue:
                    continue
                if tried % STRIDE == 0:
                    yield
                    if self._stored > room or not budget.spend():
                        return ()
                tried += 1
                position = heappop(queue) & whole
                if trail[position >> key_at] & CLOCK < position & CLOCK:
                    continue
                for after in exits(position):
                    stage, key, clock = stage_of(after), after >> key_at, after & CLOCK
                    earlier = trails[stage].get(key)
                    if earlier is None or earlier & CLOCK > clock:
                        trails[stage][key] = position << MOVED_AT | clock
                        if stage == STAGES - 1:
                            return self._line_to(after)
                        heappush(queues[stage], burden(after) << WIDTH | after)
                        self._stored += 1
        self.is_exhausted = True
        return ()

    def _burden(self, position: int) -> int:
        maze, tallies = self.maze, self._tallies
        waiting, up = ~position >> MOVED_AT, position >> UP_AT & ALL
        unmoved = maze.in_columns & waiting
        columns = self._column_burdens.get(unmoved)
        if columns is None:
            columns = sum(it for card, it in self._card_burdens.items() if card & unmoved)
            self._column_burdens[unmoved] = columns
        foundations = self._foundation_burdens.get(up)
        if foundations is None:
            piles = heights(up)
            foundations = NOT_UP * (52 - sum(piles)) + UNEVEN * (max(piles) - min(piles))
            self._foundation_burdens[up] = foundations
        one, two, three = unmoved % TALLIES, up % TALLIES, (maze.in_stock & waiting) % TALLIES
        tallies[one] += 1
        tallies[two] += 1
        tallies[three] += 1
        stale = STALE * (tallies[one].bit_length() + tallies[two].bit_length())
        burden = columns + foundations + stale + STALE_STOCK * tallies[three].bit_length()
        if maze.redeals is None:
            return burden
        laps, turned = divmod(position & CLOCK, LAP)
        return burden + BURIED * turned + REDEALT * laps

    def _line_to(self, end: int) -> Line:
        came_from, position = {}, end
        while position != self.maze.start:
            before = self._trails[stage_of(position)][position >> self._key_at] >> MOVED_AT
            came_from[position] = before
            position = before
        return self.maze.line_to(end, came_from)

    def forget(self) -> Thinking[None]:
        """Free the memory a little at a time: all at once, it would hold up the page."""
        for queue, trail in zip(self._queues, self._trails, strict=True):
            while len(trail) > 2000:
                del queue[-2000:]
                for _ in range(2000):
                    trail.popitem()
                yield
            if trail:
                queue.clear()
                trail.clear()
                yield
