"""Klondike as a maze of packed positions, in which `exits` lists the ways on."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise

from game.core.cards import BACK, PACK, SUITS, Card, of_suit
from game.games.klondike.ai.board import TURN, UP, Board, Line, Play
from game.games.klondike.ai.packing import (
    ALL,
    BIT,
    CARD,
    CLOCK,
    FIRSTS,
    KINGS,
    LAP,
    MOVED_AT,
    SECOND_AT,
    UP_AT,
    bits,
    heights,
    with_twins,
)

# Each suit's cards by rank, with nothing below the ace or above the king.
_LADDERS = [[0, *(BIT[card] for card in of_suit(each)), 0] for each in SUITS]


def is_safe(rank: int, twin: int, opposite: int, take_back: bool) -> bool:
    """Whether no column can need a card, given its twin's foundation and the lower of the others.

    It is safe if all that could be built on it can go up instead.
    """
    if opposite >= rank - 1 and not take_back:
        return True
    return opposite >= rank - 2 and twin >= rank - 3


@cache
def _reach(size: int, clock: int, draw: int, redeals: int | None) -> dict[int, int]:
    """For each place in the stock that drawing can bring to the top, the clock once it is taken."""
    used, turned = divmod(clock, LAP)
    laps = (
        [(used, turned), (used + 1, 0)] if redeals is None or used < redeals else [(used, turned)]
    )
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


class Maze:
    """The positions that can follow from a board. Cards it has never seen take no part.

    A pruned maze leaves out moves that no win needs. Without `turns`, nothing is drawn.

    With `ghosts`, it is an easier game, good for proving that the real one is lost: a card that
    goes up leaves a ghost that can still be built on. Then every card is safe, and few choices
    remain.
    """

    def __init__(
        self, board: Board, *, prunes: bool = True, turns: bool = True, ghosts: bool = False
    ) -> None:
        options, stock = board.options, board.stock
        self.draw, self.redeals, self.turns = stock.draw, stock.redeals, turns
        self.is_strict = bool(options["strict_draw"]) and not ghosts
        self.take_back = bool(options["take_back"]) and not ghosts
        self.splits, self.ghosts = bool(options["split_runs"]), ghosts
        # Under the strict rule any difference at all can change what must be played.
        self.prunes = prunes and not self.is_strict
        self.is_loose = self.splits and not self.is_strict
        self.skips = turns and not self.is_strict  # whether drawing is part of a play
        self.is_lazy = self.prunes and turns and self.draw == 1 and self.redeals is None
        # Drawing singly, an earlier clock can always be run on to a later one.
        self.sooner_is_better = self.skips and self.draw == 1

        seen = {card for pile in (*board.downs, *board.runs, stock.cards) for card in pile}
        up = bits(card for pile in board.up.values() for card in pile)
        blanks = [BIT[card] for card in PACK if card not in seen and not BIT[card] & up]
        self.known = ALL - sum(blanks)

        def named(cards: list[Card]) -> list[int]:
            return [blanks.pop() if card == BACK else BIT[card] for card in cards]

        # What has yet to move, from the foot of each column and from the start of the stock.
        self.columns = [named(a + b[:1]) for a, b in zip(board.downs, board.runs, strict=True)]
        row = named(stock.cards)
        self.in_columns, self.in_stock = sum(map(sum, self.columns)), sum(row)
        self._before = {card: sum(row[:place]) for place, card in enumerate(row)}
        self._homes = sum(column[0] for column in self.columns if column) & KINGS
        self._bases: dict[int, int] = {}
        self._foundations: dict[int, tuple[int, int, int]] = {}

        second = bits(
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

    def bases(self, unmoved: int) -> int:
        """The deepest face-up cards, given the cards of the columns that have not moved."""
        found = self._bases.get(unmoved)
        if found is None:
            found = self._bases[unmoved] = sum(
                next((card for card in reversed(column) if card & unmoved), 0)
                for column in self.columns
            )
        return found

    def foundations(self, up: int) -> tuple[int, int, int]:
        """The cards that go up next, those of them that are safe, and those that may come back."""
        found = self._foundations.get(up)
        if found is None:
            clubs, diamonds, hearts, spades = piles = heights(up)
            red, black = min(diamonds, hearts), min(clubs, spades)
            others = ((spades, red), (hearts, black), (diamonds, black), (clubs, red))
            due = safe = back = 0
            for cards, height, (twin, opposite) in zip(_LADDERS, piles, others, strict=True):
                due |= cards[height + 1]
                if self.ghosts or is_safe(height + 1, twin, opposite, self.take_back):
                    safe |= cards[height + 1]
                if self.take_back and not (self.prunes and is_safe(height, twin, opposite, True)):
                    back |= cards[height]
            found = self._foundations[up] = due, safe if self.prunes else 0, back
        return found

    def exits(self, position: int) -> list[int]:
        """The positions one play away. Every search spends its time here, so it is one piece."""
        clock, second = position & CLOCK, position >> SECOND_AT
        moved, up = position >> MOVED_AT & ALL, position >> UP_AT & ALL
        due, safe, back = self.foundations(up)
        bases, laid = self.bases(self.in_columns & ~moved), moved ^ up
        shown = bases & self.known | (moved if self.ghosts else laid)
        if self.is_loose:
            # Twins have a free place if more of them show than there are cards on them.
            one, two = (laid | laid >> 1) << 4, (laid & laid >> 1) << 4
            places = ((shown | shown >> 1) & ~one | shown & shown >> 1 & ~two) & FIRSTS
            tops, on_first, on_second = places * 3 & shown, places * 3 >> 4, 0
        else:
            first = laid ^ second
            covered = ((first | first >> 1) & FIRSTS) << 4 | ((second | second >> 1) & FIRSTS) << 5
            tops = shown & ~covered
            on_first, on_second = (tops & FIRSTS) * 3 >> 4, (tops >> 1 & FIRSTS) * 3 >> 4
        if forced := tops & safe:
            card = forced & -forced
            return [position & ~(card << SECOND_AT) | card << MOVED_AT | card << UP_AT]
        if (bases | laid & KINGS).bit_count() < len(self.columns):
            on_first |= KINGS
        fitting = on_first | on_second

        # Each card that can move, with the position once it has been picked up.
        picked = []
        movable = bases & shown & fitting & ~self._homes
        cards = tops & due | movable
        while cards:
            cards ^= (card := cards & -cards)
            picked.append((card, position & ~(card << SECOND_AT) | card << MOVED_AT))
        stock = self.in_stock & ~moved
        layable = stock & fitting & self.known
        if self.is_lazy and layable:
            layable &= self._wanted(bases & shown | back, shown & due, stock)
        if cards := stock & due & self.known | layable:
            if self.skips:
                clocks = _reach(stock.bit_count(), clock, self.draw, self.redeals)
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

        exits = []
        rising, movable = (tops | stock) & due, movable | layable | back
        if self.is_strict and self.turns and not picked:
            exits += self.turned(position)
        cards = back & fitting
        while cards:
            cards ^= (card := cards & -cards)
            picked.append((card, position ^ card << UP_AT))
        for card, held in picked:
            if card & rising:
                exits.append(held | card << UP_AT)
            if card & movable:
                if card & on_first:
                    exits.append(held)
                if card & on_second:
                    exits.append(held | card << SECOND_AT)
        cards = laid & fitting & ~KINGS if self.splits and self.is_strict else 0
        while cards:
            cards ^= (card := cards & -cards)
            exits.append(position ^ card << SECOND_AT)
        return exits

    def _wanted(self, homeless: int, due: int, stock: int) -> int:
        """With the whole stock always in reach, a card can wait there until it is built on."""
        wanted = step = with_twins(homeless << 4 | (due if self.splits else 0))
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
        card = (change >> MOVED_AT | change >> UP_AT | change >> SECOND_AT) & ALL
        if not card:
            return TURN
        if after >> UP_AT & card:
            return Play(CARD[card], UP)
        if self.is_loose or card & KINGS:
            return Play(CARD[card])
        first = (with_twins(card) & FIRSTS) << 4
        return Play(CARD[card], CARD[first << 1 if after >> SECOND_AT & card else first])

    def follow(self, position: int, play: Play) -> int | None:
        """Where a play leads, if it can be made."""
        exits = self.exits(position)
        return next((it for it in exits if self.play_between(position, it) == play), None)

    def line_to(self, end: int, came_from: Mapping[int, int]) -> Line:
        plays = []
        while end != self.start:
            plays.append(self.play_between(came_from[end], end))
            end = came_from[end]
        return tuple(reversed(plays))
