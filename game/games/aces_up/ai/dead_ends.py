"""Why a position is lost, in a form that fits many other positions too."""

from typing import NamedTuple

from game.core.cards import PACK
from game.games.aces_up.ai.fast_rules import LANES

BATCH = 64
WIDTH = 4 * len(PACK)


class DeadEnd(NamedTuple):
    """With this much stock, a table is lost if it has all the blockers and none of the helpers."""

    blockers: int
    helpers: int


class DeadEnds:
    """The dead ends found with one size of stock.

    The newest few are looked through one by one. The rest are indexed, so that all of them are
    tried at once: a set of dead ends is an integer with a bit for each.
    """

    def __init__(self) -> None:
        self._blockers: list[int] = []
        self._helpers: list[int] = []
        self._newest: list[tuple[int, int]] = []  # the bits that matter, and the blockers
        self._needing = [0] * WIDTH  # by bit of the table: the dead ends it is a blocker of
        self._barring = [0] * WIDTH  # and those it is a helper of
        self._suiting: tuple[dict[int, int], ...] = ({}, {}, {}, {})  # by a column's cards

    def __len__(self) -> int:
        return len(self._blockers)

    def add(self, end: DeadEnd) -> None:
        self._newest.append((end.blockers | end.helpers, end.blockers))
        if len(self._newest) == BATCH:
            blockers = [blockers for _, blockers in self._newest]
            helpers = [watched ^ blockers for watched, blockers in self._newest]
            _index(self._needing, blockers, len(self))
            _index(self._barring, helpers, len(self))
            self._blockers += blockers
            self._helpers += helpers
            self._newest, self._suiting = [], ({}, {}, {}, {})

    def fitting(self, table: int) -> DeadEnd | None:
        """The newest that fits, since later dead ends tend to be more general."""
        for watched, blockers in reversed(self._newest):
            if table & watched == blockers:
                return DeadEnd(blockers, watched ^ blockers)
        if not self._blockers:
            return None
        fits = -1
        for lane, suiting in enumerate(self._suiting):
            if (cards := table & LANES[lane]) not in suiting:
                suiting[cards] = self._suited_by(cards, lane)
            if not (fits := fits & suiting[cards]):
                return None
        last = fits.bit_length() - 1
        return DeadEnd(self._blockers[last], self._helpers[last])

    def _suited_by(self, cards: int, lane: int) -> int:
        needs, misfits = self._needing[lane::4], 0
        while place := cards.bit_length():
            cards ^= 1 << place - 1
            misfits |= self._barring[place - 1]
            needs[(place - 1) // 4] = 0
        for unmet in filter(None, needs):
            misfits |= unmet
        return misfits ^ (1 << len(self._blockers)) - 1


def _index(by_bit: list[int], batch: list[int], first: int) -> None:
    """Turn rows into columns by slicing their digits, which is far quicker than bit by bit."""
    digits = "".join([f"{row:0{WIDTH}b}" for row in reversed(batch)])
    for place in range(max(batch).bit_length()):
        if "1" in (column := digits[WIDTH - 1 - place :: WIDTH]):
            by_bit[place] |= int(column, 2) << first
