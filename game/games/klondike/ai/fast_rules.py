"""A fast copy of the rules, for the searches. A position is one integer; from its low bits up:

    clock   the size of the talon, plus 32 for each redeal used, if they are limited
    moved   cards that have left their places in the stock or the columns (a run's deepest card
            has not; the cards on it have)
    up      cards on the foundations
    second  cards that lie on the second of the twins they fit on
    feet    moved cards, other than kings, that lie at the foot of a column

Column order is nowhere in it. Where runs may split, a card can cross from twin to twin at will,
so `second` stays empty and only the number of free places counts.
"""

from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise

from game.core.cards import BACK, PACK, SUITS, Card, of_suit
from game.games.klondike.ai.board import GAP, TURN, UP, Board, Line, Play
from game.games.klondike.ai.card_bits import (
    ALL,
    BIT,
    BITS,
    CARD,
    FIRSTS,
    KINGS,
    heights,
    with_twins,
)
from game.games.klondike.rules import is_safe
from game.search.card_bits import Mask, single_bits

LAP, CLOCK = 32, 127
MOVED_AT, UP_AT, SECOND_AT, FEET_AT, WIDTH = 7, 59, 111, 163, 215
_PLACING = 1 << SECOND_AT | 1 << FEET_AT  # times a card: the bits that say where it lies
_PROGRESS = ALL << MOVED_AT | ALL << UP_AT
# Each suit's cards by rank, with nothing below the ace or above the king.
_BY_RANK = {suit: [0, *(BIT[card] for card in of_suit(suit)), 0] for suit in SUITS}


def stage_of(position: int) -> int:
    """From 0 to 104: a card counts once for leaving its place and once for going up."""
    return (position & _PROGRESS).bit_count()


def is_won(position: int) -> bool:
    return position & _PROGRESS == _PROGRESS


def is_onward(position: int, after: int) -> bool:
    """Whether a play is anything but a card taken back or a run split."""
    if position ^ after <= CLOCK or stage_of(after) > stage_of(position):
        return True
    return after >> FEET_AT < position >> FEET_AT  # it empties a column


def _bases(columns: list[list[Mask]], unmoved: Mask) -> Mask:
    """The deepest face-up cards, given the cards of the columns that have not moved."""
    bases = 0
    for column in columns:
        for card in reversed(column):
            if card & unmoved:
                bases |= card
                break
    return bases


def _foundations(take_back: bool, prunes: bool, up: Mask) -> tuple[Mask, Mask, Mask]:
    """The cards that go up next, those of them that are safe, and those that may come back."""
    due = safe = back = 0
    piles = heights(up)
    for (suit, cards), height in zip(_BY_RANK.items(), piles, strict=True):
        due |= cards[height + 1]
        if prunes and is_safe(height + 1, suit, piles, take_back):
            safe |= cards[height + 1]
        if take_back and not (prunes and is_safe(height, suit, piles, True)):
            back |= cards[height]
    return due, safe, back


@cache
def reach(size: int, clock: int, draw: int, redeals: int | None) -> dict[int, int]:
    """For each place in the stock that drawing can bring to the top, the clock once it is taken."""
    used, turned = divmod(clock, LAP)
    laps = [(used, turned)]
    if redeals is None or used < redeals:
        laps.append((used + 1, 0))
    clocks: dict[int, int] = {}
    for lap, first in laps:
        for count in filter(None, (*range(first, size, draw), size)):
            left = count - 1
            if redeals is not None:
                clocks.setdefault(left, lap * LAP + left)
            else:
                # A talon that the next lap will pass through anyway is as good as none.
                clocks[left] = left if left % draw and count < size else 0
    return clocks


class Model:
    """The positions that can follow from a board. Cards it has never seen take no part.

    A pruned model leaves out moves that no win needs. Without `turns`, nothing is drawn.
    """

    def __init__(self, board: Board, *, prunes: bool = True, turns: bool = True) -> None:
        options, stock = board.options, board.stock
        self.draw, self.redeals, self.turns = stock.draw, stock.redeals, turns
        self.is_strict = bool(options["strict_draw"])
        self.take_back = bool(options["take_back"])
        self.splits = bool(options["split_runs"])
        self.any_in_gap = bool(options["any_in_gap"])
        # Under the strict rule any difference at all can change what must be played.
        self.prunes = prunes = prunes and not self.is_strict
        self.is_loose = self.splits and not self.is_strict
        self.skips = turns and not self.is_strict  # whether drawing is part of a play
        self.is_lazy = prunes and turns and self.draw == 1 and self.redeals is None
        # Drawing singly, an earlier clock can always be run on to a later one.
        self.sooner_is_better = self.skips and self.draw == 1

        seen = {card for pile in (*board.downs, *board.runs, stock.cards) for card in pile}
        up = BITS.mask(board.up)
        blanks = [BIT[card] for card in PACK if card not in seen and not BIT[card] & up]
        self.known = ALL - sum(blanks)

        def named(cards: list[Card]) -> list[int]:
            return [blanks.pop() if card == BACK else BIT[card] for card in cards]

        # What has yet to move, from the foot of each column and from the start of the stock.
        self.columns = [named(a + b[:1]) for a, b in zip(board.downs, board.runs, strict=True)]
        self.row = row = named(stock.cards)
        self.in_columns, self.in_stock = sum(map(sum, self.columns)), sum(row)
        self._before = {card: sum(row[:place]) for place, card in enumerate(row)}
        self._homes = sum(column[0] for column in self.columns if column)
        self.bases = cache(partial(_bases, self.columns))
        self._foundations = cache(partial(_foundations, self.take_back, prunes))

        second = BITS.mask(
            card
            for run in board.runs
            for below, card in pairwise(run)
            if not self.is_loose and not BIT[below] & FIRSTS
        )
        clock = stock.turned
        if self.skips and self.redeals is None and (clock % self.draw == 0 or clock == len(row)):
            clock = 0
        moved = ALL - self.in_columns - self.in_stock
        self.start = clock | moved << MOVED_AT | up << UP_AT | second << SECOND_AT

    def children(self, position: int) -> list[int]:
        """The positions one play away. Every search spends its time here, so it is one piece."""
        clock, second, feet = position & CLOCK, position >> SECOND_AT & ALL, position >> FEET_AT
        moved, up = position >> MOVED_AT & ALL, position >> UP_AT & ALL
        due, safe, back = self._foundations(up)
        bases, laid = self.bases(self.in_columns & ~moved), moved ^ up
        shown = bases & self.known | laid
        built = laid ^ feet
        if self.is_loose:
            # Twins have a free place if more of them show than there are cards on them.
            one, two = (built | built >> 1) << 4, (built & built >> 1) << 4
            places = ((shown | shown >> 1) & ~one | shown & shown >> 1 & ~two) & FIRSTS
            tops, on_first, on_second = places * 3 & shown, places * 3 >> 4, 0
        else:
            first = built ^ second
            covered = ((first | first >> 1) & FIRSTS) << 4 | ((second | second >> 1) & FIRSTS) << 5
            tops = shown & ~covered
            on_first, on_second = (tops & FIRSTS) * 3 >> 4, (tops >> 1 & FIRSTS) * 3 >> 4
        if forced := tops & safe:
            card = forced & -forced
            return [position & ~(card * _PLACING) | card << MOVED_AT | card << UP_AT]
        into_gap = 0
        if (bases | feet | laid & KINGS).bit_count() < len(self.columns):
            homes = bases & self._homes | feet
            on_first |= KINGS & ~homes
            if self.any_in_gap:
                into_gap = ALL & ~KINGS & ~homes
        on_card = on_first | on_second
        fitting = on_card | into_gap

        # Each card that can move, with the position once it has been picked up.
        picked = []
        deepest = bases & shown | feet
        movable = deepest & fitting
        cards = tops & due | movable
        while cards:  # `each` is spelt out in these two loops, where a call would cost too much
            cards ^= (card := cards & -cards)
            picked.append((card, position & ~(card * _PLACING) | card << MOVED_AT))
        stock = self.in_stock & ~moved
        layable = stock & fitting & self.known
        if self.is_lazy and layable:
            layable &= self._wanted(deepest | back, shown & due, stock)
        if cards := stock & due & self.known | layable:
            if self.skips:
                clocks = reach(stock.bit_count(), clock, self.draw, self.redeals)
            else:
                clocks = {clock % LAP - 1: clock - 1}
            while cards:
                cards ^= (card := cards & -cards)
                after = clocks.get((stock & self._before[card]).bit_count())
                if after is not None:
                    held = position - clock + after | card << MOVED_AT
                    # In threes, even a safe card may be needed to keep the others in step.
                    if card & safe and self.draw == 1 and after <= clock:
                        return [held | card << UP_AT]
                    picked.append((card, held))

        children = []
        rising, movable = (tops | stock) & due, movable | layable | back
        if self.is_strict and self.turns and not picked:
            children += self.turned(position)
        for card in single_bits(back & fitting) if back else ():
            picked.append((card, position ^ card << UP_AT))
        for card, held in picked:
            if card & rising:
                children.append(held | card << UP_AT)
            if card & movable:
                if card & on_first:
                    children.append(held)
                if card & on_second:
                    children.append(held | card << SECOND_AT)
                if card & into_gap:
                    children.append(held | card << FEET_AT)
        if self.splits and (parts := built & into_gap):
            if self.prunes:
                # A split can wait until the card that it bares is to go up or be built on.
                waiting = deepest | back | stock & self.known
                parts &= ~on_card & with_twins(waiting | (shown & due) >> 4)
            children += [position & ~(it << SECOND_AT) | it << FEET_AT for it in single_bits(parts)]
        for card in single_bits(built & on_card & ~KINGS) if self.splits and self.is_strict else ():
            children.append(position ^ card << SECOND_AT)
        return children

    def _wanted(self, to_place: int, due: int, stock: int) -> int:
        """With the whole stock always in reach, a card can wait there until it is built on."""
        wanted = step = with_twins(to_place << 4 | (due if self.splits else 0))
        while step := with_twins(step & stock) << 4:
            wanted |= step
        return wanted

    def turned(self, position: int) -> list[int]:
        """The position after one draw or redeal, if there can be one."""
        size = (self.in_stock & ~position >> MOVED_AT).bit_count()
        used, turned = divmod(position & CLOCK, LAP)
        if turned < size:
            return [position + min(self.draw, size - turned)]
        if not size:
            return []
        if self.redeals is None:
            return [position - turned]
        return [position - turned + LAP] if used < self.redeals else []

    def play_between(self, position: int, after: int) -> Play:
        change = position ^ after
        card = change >> MOVED_AT | change >> UP_AT | change >> SECOND_AT | change >> FEET_AT
        card &= ALL
        if not card:
            return TURN
        if after >> UP_AT & card:
            return Play(CARD[card], UP)
        if after >> FEET_AT & card:
            return Play(CARD[card], GAP)
        if self.is_loose or card & KINGS:
            return Play(CARD[card])
        first = (with_twins(card) & FIRSTS) << 4
        return Play(CARD[card], CARD[first << 1 if after >> SECOND_AT & card else first])

    def follow(self, position: int, play: Play) -> int | None:
        """Where a play leads, if it can be made."""
        children = self.children(position)
        return next((it for it in children if self.play_between(position, it) == play), None)

    def line_to(self, end: int, parent: Callable[[int], int]) -> Line:
        plays = []
        while end != self.start:
            plays.append(self.play_between(before := parent(end), end))
            end = before
        return tuple(reversed(plays))
