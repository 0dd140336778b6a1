"""Patterns of lost positions, and an index that finds a pattern to match a tableau.

free_deal_search.py explains how the patterns are found. A search may find many thousands of them,
and it looks for a match at every position, so they cannot be tried one by one.

The index numbers its dead ends in the order that they were added, and holds a set of them as an
integer with one bit for each. For every bit of a tableau it keeps two sets: the dead ends that have
the bit as a blocker, and those that have it as a helper. From these it works out, and caches, the
set of dead ends that match the cards of one column. A tableau matches the dead ends that are in the
sets of all four of its columns.

Adding to the index empties that cache, so dead ends are added in batches. Those that are waiting
for their batch to fill are tried one by one.
"""

from typing import NamedTuple

from game.core.cards import PACK
from game.games.aces_up.ai.fast_rules import COLUMN_MASKS

BATCH_SIZE = 64
TABLEAU_BITS = 4 * len(PACK)


class DeadEnd(NamedTuple):
    """A pattern of lost positions, which all have the same cards left in the stock.

    A tableau matches if it has all the blockers and none of the helpers. Both are bits of a
    tableau, so each stands for one card in one column.
    """

    blockers: int
    helpers: int


class DeadEndIndex:
    """The dead ends that have been found for one size of stock."""

    def __init__(self) -> None:
        # For each dead end that is not yet indexed, this holds its blockers and helpers together,
        # and then its blockers alone.
        self._pending: list[tuple[int, int]] = []
        # These hold the blockers and the helpers of each indexed dead end, by its number.
        self._blockers: list[int] = []
        self._helpers: list[int] = []
        # These hold a set of indexed dead ends for each bit of a tableau.
        self._ends_by_blocker = [0] * TABLEAU_BITS
        self._ends_by_helper = [0] * TABLEAU_BITS
        # Each column has a cache, from its cards to the set of dead ends that they match.
        self._column_caches: tuple[dict[int, int], ...] = ({}, {}, {}, {})

    def __len__(self) -> int:
        """Return the number of indexed dead ends, which leaves out the pending ones."""
        return len(self._blockers)

    def add(self, dead_end: DeadEnd) -> None:
        self._pending.append((dead_end.blockers | dead_end.helpers, dead_end.blockers))
        if len(self._pending) == BATCH_SIZE:
            self._index_pending()

    def _index_pending(self) -> None:
        batch_blockers = [blockers for _, blockers in self._pending]
        batch_helpers = [relevant_bits ^ blockers for relevant_bits, blockers in self._pending]
        _index_batch(self._ends_by_blocker, batch_blockers, len(self))
        _index_batch(self._ends_by_helper, batch_helpers, len(self))
        self._blockers += batch_blockers
        self._helpers += batch_helpers
        self._pending = []
        self._column_caches = ({}, {}, {}, {})

    def find_match(self, tableau: int) -> DeadEnd | None:
        """Return the newest dead end that matches, since later ones tend to be more general."""
        for relevant_bits, blockers in reversed(self._pending):
            if tableau & relevant_bits == blockers:
                return DeadEnd(blockers, relevant_bits ^ blockers)
        if not self._blockers:
            return None
        matches = -1  # Every bit of -1 is set, so this starts as the set of all dead ends.
        for column, cache in enumerate(self._column_caches):
            cards = tableau & COLUMN_MASKS[column]
            if cards not in cache:
                cache[cards] = self._column_matches(cards, column)
            matches &= cache[cards]
            if not matches:
                return None
        newest = matches.bit_length() - 1
        return DeadEnd(self._blockers[newest], self._helpers[newest])

    def _column_matches(self, cards: int, column: int) -> int:
        """Return the set of indexed dead ends that a column with these cards does not rule out."""
        # For each card, this holds the dead ends that need it in this column. The loop clears the
        # entries of the cards that are there, which leaves those of the missing blockers.
        ends_by_missing_card = self._ends_by_blocker[column::4]
        ruled_out = 0
        while slot := cards.bit_length():
            index = slot - 1
            cards ^= 1 << index
            ruled_out |= self._ends_by_helper[index]
            ends_by_missing_card[index // 4] = 0
        for dead_ends in filter(None, ends_by_missing_card):
            ruled_out |= dead_ends
        all_dead_ends = (1 << len(self._blockers)) - 1
        return all_dead_ends ^ ruled_out


def _index_batch(ends_by_bit: list[int], masks: list[int], first_number: int) -> None:
    """Add a batch of dead ends, given one mask for each, to the set of every bit in their masks.

    This transposes a matrix of bits. Slicing a string of binary digits does that far faster than
    testing one bit at a time.
    """
    digits = "".join([f"{mask:0{TABLEAU_BITS}b}" for mask in reversed(masks)])
    for index in range(max(masks).bit_length()):
        digit_of_each_mask = digits[TABLEAU_BITS - 1 - index :: TABLEAU_BITS]
        if "1" in digit_of_each_mask:
            ends_by_bit[index] |= int(digit_of_each_mask, 2) << first_number
