"""The search for rules that allow a deal at any time, and so let a beaten card be held back.

A card held back may later beat a lower one, or prop up a lone card so that it can change columns.
That wins deals which eager discards lose, but there are far too many ways to hold cards back to
try them all. So each lost position is explained as a `DeadEnd`: the cards that blocked the way,
and the cards that might have helped had they been there. Any other card is a bystander. A discard
is always tried first, and holding it back is tried only if the dead end lists it as a helper.

A dead end is sound if, whatever bystanders are added, each move leads to a table that fits either
the same dead end or that of a child. The comments below say which move each step answers for.
"""

from collections import defaultdict

from game.games.aces_up.ai.dead_ends import DeadEnd, DeadEnds
from game.games.aces_up.ai.fast_rules import (
    ANYWHERE,
    BIT,
    FIRST_LANE,
    LANES,
    Model,
    Position,
    drawn,
    moved,
    tops_of,
)
from game.games.aces_up.ai.search import MOST_REMEMBERED, OutOfWork
from game.search import Job, WorkBudget

POSITIONS_A_STEP = 16
MOST_WAYS_ON = 50_000


def any_win(model: Model, budget: WorkBudget) -> Job[list[Position] | None]:
    """The positions on the way to a win, or None if there is no way at all."""
    search = FreeDealSearch(model, budget)
    if (yield from search.dead_end(*model.start)):
        return None
    path = [model.start]
    while not model.is_won(*path[-1]):
        path.append(search.way_on[path[-1]])
    return path


class FreeDealSearch:
    def __init__(self, model: Model, budget: WorkBudget) -> None:
        self.model = model
        self.budget = budget
        self.known: dict[int, DeadEnds] = defaultdict(DeadEnds)
        self.way_on: dict[Position, Position] = {}  # the next position, from each winnable one
        self.count = 0

    def dead_end(self, table: int, dealt: int) -> Job[DeadEnd | None]:
        """Why this position is lost, or None if it can be won."""
        if end := self.known[dealt].fitting(table):
            return end
        if (table, dealt) in self.way_on or self.model.is_won(table, dealt):
            return None
        if self.count % POSITIONS_A_STEP == 0:
            yield
            self._spend_a_step()
        self.count += 1

        blockers = helpers = 0
        beaten = left = self.model.beaten(table)
        while left:
            left ^= (card := left & -left)
            if not (end := (yield from self._after(table, dealt, table ^ card, dealt))):
                return None
            if not end.helpers & card:
                return end
            blockers |= end.blockers
            helpers |= end.helpers
        if not (end := (yield from self._without_discarding(table, dealt, helpers))):
            return None
        if end.blockers:
            # A beaten card need not be there: the table without it has just been shown lost.
            end = DeadEnd(blockers | end.blockers & ~beaten, end.helpers)
        self.known[dealt].add(end)
        return end

    def _spend_a_step(self) -> None:
        # A dead end can be found again, but the ways on are the answer and cannot be forgotten.
        if not self.budget.spend() or len(self.way_on) > MOST_WAYS_ON:
            raise OutOfWork
        if sum(map(len, self.known.values())) > MOST_REMEMBERED:
            del self.known[max(self.known, key=lambda dealt: len(self.known[dealt]))]

    def _after(self, table: int, dealt: int, child: int, now_dealt: int) -> Job[DeadEnd | None]:
        if not (end := (yield from self.dead_end(child, now_dealt))):
            self.way_on[table, dealt] = child, now_dealt
        return end

    def _without_discarding(self, table: int, dealt: int, helpers: int) -> Job[DeadEnd | None]:
        model, tops, out = self.model, tops_of(table), (1 << 4 * dealt) - 1
        gaps = [lane for lane, spot in enumerate(tops) if not spot]
        blockers = showing = BIT[tops[0]] | BIT[tops[1]] | BIT[tops[2]] | BIT[tops[3]]
        above = 0  # where a bystander would show
        for spot, lane in zip(tops, LANES, strict=True):
            above |= lane >> spot << spot

        for spot, lane in zip(tops, LANES, strict=True):
            card = BIT[spot]
            if not model.higher[spot] & showing:
                helpers |= model.higher[spot] & above & ~lane  # it would beat this card
            if not gaps or not card & model.movable:
                continue
            if table & lane == card:
                helpers |= lane & card - 1  # it would prop this card up, and let it move
                continue
            for gap in gaps:
                child = moved(table, spot, gap)
                if not (end := (yield from self._after(table, dealt, child, dealt))):
                    return None
                blockers |= end.blockers & ~LANES[gap]
                helpers |= end.helpers & ~(LANES[gap] | above & lane)

        if dealt < model.size and gaps and model.may_draw:
            if not (end := (yield from self._drawing(table, dealt, gaps, above))):
                return None
            blockers |= end.blockers
            helpers |= end.helpers
        if dealt < model.size:
            if not (end := (yield from self._after(table, dealt, *model.dealt_on(table, dealt)))):
                return None
            if not end.blockers & out and not model.may_draw and dealt < model.earliest_win:
                # The cards still to come block the way by themselves, whatever is played now.
                anywhere = _in_any_column(end.helpers & out)
                if not anywhere & table:
                    return DeadEnd(0, anywhere)
            blockers |= end.blockers
            helpers |= end.helpers

        if not showing & ~model.aces:
            blockers |= BIT[(table ^ showing).bit_length()]  # or four aces would be a win
        for gap in gaps:
            # A bystander that shows could move to the gap, and help from there.
            helpers |= _in_any_column(helpers & LANES[gap] & model.movable) & above
        return DeadEnd(blockers & out, helpers & out & ~table)

    def _drawing(self, table: int, dealt: int, gaps: list[int], above: int) -> Job[DeadEnd | None]:
        """Bystanders can change where a draw lands, or hide the card that forbids it."""
        model, beaten = self.model, self.model.beaten(table)
        covered = table & ~sum(BIT[spot] for spot in tops_of(table))
        seconds = sum(BIT[spot] for spot in tops_of(covered))
        if model.movable != model.aces and (beaten or covered):
            return DeadEnd(0 if beaten else BIT[covered.bit_length()], 0)
        blockers = helpers = 0
        for gap in gaps:
            child = drawn(table, dealt, gap)
            if end := (yield from self.dead_end(*child)):
                blockers |= end.blockers
                helpers |= end.helpers & ~LANES[gap]
            elif gap == gaps[0] and not beaten and not model.movers(table):
                self.way_on[table, dealt] = child
                return None
            else:
                return DeadEnd(blockers | seconds, helpers | above)
        return DeadEnd(blockers, helpers)


def _in_any_column(bits: int) -> int:
    return ((bits | bits >> 1 | bits >> 2 | bits >> 3) & FIRST_LANE) * ANYWHERE
