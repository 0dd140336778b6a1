"""A fast copy of the rules, for the solver and the hints: all four columns in one integer.

Cards are numbered in the order they reach the table, and each has four bits, one for each column
it could lie in. A card only ever lands on earlier cards or in a gap, so a column needs no order
of its own: its top card is its highest bit. A `spot` is a bit's number plus one; 0 is a gap.
A `lane` is a column, counted from 0.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core import STOCK, Move, State
from game.core.cards import ACE_HIGH, PACK, SUITS, Cards, of_suit
from game.games.aces_up.rules import columns
from game.search.card_bits import single_bits

Position = tuple[int, int]  # the table, and how many cards have been dealt

HIGHEST_FIRST = [sorted(of_suit(it), key=lambda card: -ACE_HIGH[card]) for it in SUITS]
FIRST_LANE = int("1" * len(PACK), 16)
LANES = tuple(FIRST_LANE << lane for lane in range(4))  # all the bits of each column
ANYWHERE = 0b1111  # one card, in whichever column
ROW = 0x8421  # four cards, one to a column
BIT = (0, *(1 << place for place in range(4 * len(PACK))))  # by spot


def tops_of(table: int) -> tuple[int, int, int, int]:
    first, second, third, fourth = LANES
    return (
        (table & first).bit_length(),
        (table & second).bit_length(),
        (table & third).bit_length(),
        (table & fourth).bit_length(),
    )


def gaps_in(table: int) -> list[int]:
    return [lane for lane, bits in enumerate(LANES) if not table & bits]


def moved(table: int, spot: int, gap: int) -> int:
    return table ^ BIT[spot] ^ BIT[spot - (spot - 1) % 4 + gap]


def drawn(table: int, dealt: int, gap: int) -> Position:
    return table | 1 << 4 * dealt + gap, dealt + 1


class Model:
    """One deal under one set of rules, from the state it was given onward."""

    def __init__(self, state: State[None], stock: Cards | None = None) -> None:
        """A view hides its stock, so it needs one to suppose, top card first."""
        stock = state.pile(STOCK)[::-1] if stock is None else stock
        laid = [(card, lane) for lane, cards in enumerate(columns(state)) for card in cards]
        self.cards = (*(card for card, _ in laid), *stock)
        self.size = len(self.cards)
        self.start = sum(1 << 4 * number + lane for number, (_, lane) in enumerate(laid)), len(laid)

        numbers = {card: number for number, card in enumerate(self.cards)}
        self.higher = higher = [0] * len(BIT)  # by spot: the bits of every card that beats it
        for whole_suit in HIGHEST_FIRST:
            so_far = 0
            for card in filter(numbers.__contains__, whole_suit):
                at = 4 * numbers[card]
                higher[at + 1] = higher[at + 2] = higher[at + 3] = higher[at + 4] = so_far
                so_far |= ANYWHERE << at
        aces = [numbers[whole_suit[0]] for whole_suit in HIGHEST_FIRST]
        self.aces = sum(ANYWHERE << 4 * number for number in aces)

        options = state.options
        self.may_draw = not options["no_draw"]
        self.may_deal_freely = bool(options["free_deal"])
        self.movable = self.aces if options["aces_only"] else FIRST_LANE * ANYWHERE
        self.earliest_win = self.size if options["whole_stock"] else max(aces) + 1

    def columns(self, table: int) -> tuple[Cards, ...]:
        cards = self.cards
        piles = [
            [cards[(it.bit_length() - 1) // 4] for it in single_bits(table & lane)]
            for lane in LANES
        ]
        return tuple(map(tuple, piles))

    def is_won(self, table: int, dealt: int) -> bool:
        return dealt >= self.earliest_win and not table & ~self.aces and all(tops_of(table))

    def beaten(self, table: int) -> int:
        """The bits of the cards that can be discarded."""
        tops, higher, found = tops_of(table), self.higher, 0
        showing = BIT[tops[0]] | BIT[tops[1]] | BIT[tops[2]] | BIT[tops[3]]
        for spot in tops:
            if higher[spot] & showing:
                found |= BIT[spot]
        return found

    def cleared(self, table: int) -> int:
        """The table once every discard has been made."""
        while found := self.beaten(table):
            table ^= found
        return table

    def movers(self, table: int) -> list[int]:
        """The spots of the cards that could move to a gap."""
        return [
            spot
            for spot, lane in zip(tops_of(table), LANES, strict=True)
            if BIT[spot] & self.movable and table & lane != BIT[spot]
        ]

    def fillings(self, table: int) -> list[int]:
        """The tables that one move to a gap leads to."""
        gaps = gaps_in(table)
        spots = self.movers(table) if gaps else ()
        return [moved(table, spot, gap) for spot in spots for gap in gaps]

    def dealt_on(self, table: int, dealt: int) -> Position:
        count = min(4, self.size - dealt)
        return table | ROW % 16**count << 4 * dealt, dealt + count

    def turned(self, table: int, dealt: int) -> Position:
        """After a draw or, if there can be none, a deal."""
        gaps = gaps_in(table) if self.may_draw else []
        return drawn(table, dealt, gaps[0]) if gaps else self.dealt_on(table, dealt)

    def after(self, table: int, move: Move) -> int:
        """The table after a legal discard or move."""
        first = 4 * self.cards.index(move.card)
        table &= ~(ANYWHERE << first)
        return table | BIT[first + move.number] if move.verb == "move" else table

    def moves_along(self, path: Sequence[Position]) -> Iterator[str]:
        """The moves that lead through positions that are one move apart."""
        for (before, dealt), (after, now_dealt) in pairwise(path):
            left, arrived = (before & ~after).bit_length(), (after & ~before).bit_length()
            if now_dealt == dealt:
                card = self.cards[(left - 1) // 4]
                yield f"move {card} {(arrived - 1) % 4 + 1}" if arrived else f"discard {card}"
            else:
                yield "deal" if self._is_deal(before, dealt, after) else "draw"

    def _is_deal(self, before: int, dealt: int, after: int) -> bool:
        # With one card left and the first column empty, a draw and a deal give the same table.
        must_draw = self.may_draw and not self.may_deal_freely and not all(tops_of(before))
        return not must_draw and self.dealt_on(before, dealt)[0] == after
