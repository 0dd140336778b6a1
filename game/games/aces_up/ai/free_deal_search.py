"""The full search, for rules that allow a deal at any time and so let a discard be held back.

A card that is held back may later beat a lower card. It may also lie under a card that would
otherwise be alone, which lets that card change columns. This wins deals that eager discards lose,
but there are far too many ways of holding cards back to try them all.

So this depth-first search learns from its failures. For each lost position it returns a `DeadEnd`,
a pattern that sorts every pair of a card and a column into one of three kinds:

- A blocker is on the tableau, and the loss depends on its being there.
- A helper is not on the tableau, and might have avoided the loss if it were.
- Any other is a bystander. The position is lost with it or without it.

A position that matches a known dead end is not searched. A discard is always tried first, and
holding the card back is tried only if the dead end after the discard has that card as a helper.

A position's dead end is built from those of its children, the positions one move away. It is sound
if, whatever bystanders are added, every legal move leads to a tableau that matches either the same
dead end or that of a child. So each step below takes one kind of move, and adds enough blockers and
helpers that no bystander can make such a move win.
"""

from collections import defaultdict

from game.games.aces_up.ai.dead_ends import DeadEnd, DeadEndIndex
from game.games.aces_up.ai.fast_rules import (
    CARD_MASK,
    COLUMN_MASKS,
    FIRST_COLUMN_MASK,
    SLOT_BIT,
    FastRules,
    Position,
    draw_to_gap,
    move_to_gap,
    top_slots,
)
from game.games.aces_up.ai.search import MAX_REMEMBERED, OutOfWork
from game.search import Job, WorkBudget

POSITIONS_PER_STEP = 16
MAX_WINNABLE_POSITIONS = 50_000  # To bound its memory, the search gives up beyond this many.


def find_any_win(fast_rules: FastRules, budget: WorkBudget) -> Job[list[Position] | None]:
    """Return the positions on the way to a win, or None if the game is lost.

    Raise `OutOfWork` if the search reaches a limit first.
    """
    search = FreeDealSearch(fast_rules, budget)
    if (yield from search.find_dead_end(*fast_rules.start)):
        return None
    path = [fast_rules.start]
    while not fast_rules.is_won(*path[-1]):
        path.append(search.winning_child[path[-1]])
    return path


class FreeDealSearch:
    """One run of the search. Its searching methods return None when they find a win."""

    def __init__(self, fast_rules: FastRules, budget: WorkBudget) -> None:
        self.fast_rules = fast_rules
        self.budget = budget
        # The key is the count of cards dealt.
        self.dead_ends: dict[int, DeadEndIndex] = defaultdict(DeadEndIndex)
        # For each position that is known to be winnable, this holds the next one towards the win.
        self.winning_child: dict[Position, Position] = {}
        self.positions_searched = 0

    def find_dead_end(self, tableau: int, dealt: int) -> Job[DeadEnd | None]:
        """Return a dead end that this position matches, or None if it can be won."""
        if dead_end := self.dead_ends[dealt].find_match(tableau):
            return dead_end
        if (tableau, dealt) in self.winning_child or self.fast_rules.is_won(tableau, dealt):
            return None
        if self.positions_searched % POSITIONS_PER_STEP == 0:
            yield
            self._enforce_limits()
        self.positions_searched += 1

        blockers = helpers = 0
        discardable = untried = self.fast_rules.discardable(tableau)
        while untried:
            card = untried & -untried  # This is the lowest bit.
            untried ^= card
            dead_end = yield from self._try_child(tableau, dealt, tableau ^ card, dealt)
            if dead_end is None:
                return None
            if not dead_end.helpers & card:
                # Keeping the card cannot help, so this position matches the same dead end.
                return dead_end
            blockers |= dead_end.blockers
            helpers |= dead_end.helpers

        dead_end = yield from self._try_other_moves(tableau, dealt, helpers)
        if dead_end is None:
            return None
        if dead_end.blockers:
            # A discardable card need not be a blocker, as the tableau without it is lost too.
            dead_end = DeadEnd(blockers | (dead_end.blockers & ~discardable), dead_end.helpers)
        self.dead_ends[dealt].add(dead_end)
        return dead_end

    def _enforce_limits(self) -> None:
        """Spend one step of the budget, and keep the search's memory within bounds."""
        # A dead end can be found again, but the winning children are the answer and must be kept.
        if not self.budget.spend() or len(self.winning_child) > MAX_WINNABLE_POSITIONS:
            raise OutOfWork
        if sum(map(len, self.dead_ends.values())) > MAX_REMEMBERED:
            largest = max(self.dead_ends, key=lambda dealt: len(self.dead_ends[dealt]))
            del self.dead_ends[largest]

    def _try_child(
        self, tableau: int, dealt: int, child: int, child_dealt: int
    ) -> Job[DeadEnd | None]:
        """Return the dead end of a position one move away. If it wins, record that move."""
        dead_end = yield from self.find_dead_end(child, child_dealt)
        if dead_end is None:
            self.winning_child[tableau, dealt] = child, child_dealt
        return dead_end

    def _try_other_moves(self, tableau: int, dealt: int, helpers: int) -> Job[DeadEnd | None]:
        """Return a dead end for every move but the discards, whose `helpers` it takes over."""
        fast_rules = self.fast_rules
        tops = top_slots(tableau)
        gaps = [column for column, slot in enumerate(tops) if not slot]
        showing = SLOT_BIT[tops[0]] | SLOT_BIT[tops[1]] | SLOT_BIT[tops[2]] | SLOT_BIT[tops[3]]
        dealt_cards = (1 << (4 * dealt)) - 1
        above_tops = 0  # A card that was added at one of these bits would be a top card.
        for slot, column_mask in zip(tops, COLUMN_MASKS, strict=True):
            above_tops |= (column_mask >> slot) << slot
        blockers = showing

        for slot, column_mask in zip(tops, COLUMN_MASKS, strict=True):
            card = SLOT_BIT[slot]
            if not fast_rules.higher_cards[slot] & showing:
                # A higher card on top of another column would let this card be discarded.
                helpers |= fast_rules.higher_cards[slot] & above_tops & ~column_mask
            if not gaps or not card & fast_rules.movable_cards:
                continue
            if tableau & column_mask == card:
                # This card is alone in its column. Any card under it would let it move.
                helpers |= column_mask & (card - 1)
                continue
            for gap in gaps:
                child = move_to_gap(tableau, slot, gap)
                dead_end = yield from self._try_child(tableau, dealt, child, dealt)
                if dead_end is None:
                    return None
                # The moved card is already a blocker where it lies. A card in the gap, or on top
                # of the moved card, would prevent this move and so cannot help after it.
                blockers |= dead_end.blockers & ~COLUMN_MASKS[gap]
                helpers |= dead_end.helpers & ~(COLUMN_MASKS[gap] | (above_tops & column_mask))

        has_stock = dealt < fast_rules.card_count
        if has_stock and gaps and fast_rules.may_draw:
            dead_end = yield from self._try_draws(tableau, dealt, gaps, above_tops)
            if dead_end is None:
                return None
            blockers |= dead_end.blockers
            helpers |= dead_end.helpers

        if has_stock:
            child, child_dealt = fast_rules.deal_row(tableau, dealt)
            dead_end = yield from self._try_child(tableau, dealt, child, child_dealt)
            if dead_end is None:
                return None
            must_deal_to_win = not fast_rules.may_draw and dealt < fast_rules.min_dealt_to_win
            if must_deal_to_win and not dead_end.blockers & dealt_cards:
                # The cards still to come block the way by themselves, whatever is played first. So
                # any tableau is lost unless it has a helper, which might move to the right column.
                helpers_anywhere = _spread_to_all_columns(dead_end.helpers & dealt_cards)
                if not helpers_anywhere & tableau:
                    return DeadEnd(0, helpers_anywhere)
            blockers |= dead_end.blockers
            helpers |= dead_end.helpers

        if not showing & ~fast_rules.aces:
            # Aces alone could be a win, so a covered card, if there is one, is a blocker too.
            blockers |= SLOT_BIT[(tableau ^ showing).bit_length()]
        for gap in gaps:
            # A card that would help in a gap could move there from the top of any column.
            helpers_in_gap = helpers & COLUMN_MASKS[gap] & fast_rules.movable_cards
            helpers |= _spread_to_all_columns(helpers_in_gap) & above_tops
        return DeadEnd(blockers & dealt_cards, helpers & dealt_cards & ~tableau)

    def _try_draws(
        self, tableau: int, dealt: int, gaps: list[int], above_tops: int
    ) -> Job[DeadEnd | None]:
        """Return the blockers and helpers that keep a draw from winning.

        Bystanders can fill the gaps on the left, or cover the card that forbids a draw. So this
        tries a draw into every gap, even one that is illegal on this tableau.
        """
        fast_rules = self.fast_rules
        discardable = fast_rules.discardable(tableau)
        covered = tableau & ~sum(SLOT_BIT[slot] for slot in top_slots(tableau))
        second_cards = sum(SLOT_BIT[slot] for slot in top_slots(covered))
        if fast_rules.movable_cards != fast_rules.aces:
            # Any card may move, so a bystander that covers a card could itself move to the gap.
            # A discard or one covered card therefore forbids a draw, whatever is added.
            if discardable:
                return DeadEnd(0, 0)
            if covered:
                return DeadEnd(SLOT_BIT[covered.bit_length()], 0)

        blockers = helpers = 0
        for gap in gaps:
            child = draw_to_gap(tableau, dealt, gap)
            if dead_end := (yield from self.find_dead_end(*child)):
                blockers |= dead_end.blockers
                helpers |= dead_end.helpers & ~COLUMN_MASKS[gap]
            elif gap == gaps[0] and not discardable and not fast_rules.movable_slots(tableau):
                self.winning_child[tableau, dealt] = child
                return None
            else:
                # This draw would win, but it is illegal. It stays illegal as long as no new card
                # shows and the top cards keep the cards that are directly under them.
                return DeadEnd(blockers | second_cards, helpers | above_tops)
        return DeadEnd(blockers, helpers)


def _spread_to_all_columns(bits: int) -> int:
    """Return all four bits of each card that has any bit among these."""
    return ((bits | bits >> 1 | bits >> 2 | bits >> 3) & FIRST_COLUMN_MASK) * CARD_MASK
