"""The solver's table: all four columns in one integer.

Cards are numbered in the order they reach the table, and each has four bits, one for each column
it could lie in. A card only ever lands on earlier cards or in a gap, so a column needs no order
of its own: its top card is its highest bit. A `spot` is a bit's number plus one; 0 is a gap.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core.cards import ACE_HIGH, PACK, SUITS, rank, suit
from game.core.state import STOCK, State
from game.games.aces_up.rules import columns

Position = tuple[int, int]  # the table, and how many cards have been dealt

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


def lane_of(spot: int) -> int:
    return (spot - 1) % 4


def moved(table: int, spot: int, gap: int) -> int:
    return table ^ BIT[spot] ^ BIT[spot - lane_of(spot) + gap]


def drawn(table: int, dealt: int, gap: int) -> Position:
    return table | 1 << 4 * dealt + gap, dealt + 1


class Board:
    """One deal under one set of rules, from the state it was given onward."""

    def __init__(self, state: State[None]) -> None:
        laid = [(card, lane) for lane, cards in enumerate(columns(state)) for card in cards]
        self.cards = [card for card, _ in laid] + list(reversed(state.pile(STOCK)))
        self.size = len(self.cards)
        self.start = sum(1 << 4 * number + lane for number, (_, lane) in enumerate(laid)), len(laid)

        self.higher = [0] * len(BIT)  # by spot: the bits of every card that beats it
        so_far = dict.fromkeys(SUITS, 0)
        for number, card in sorted(enumerate(self.cards), key=lambda it: -ACE_HIGH[it[1]]):
            self.higher[4 * number + 1 : 4 * number + 5] = [so_far[suit(card)]] * 4
            so_far[suit(card)] |= ANYWHERE << 4 * number
        aces = [number for number, card in enumerate(self.cards) if rank(card) == "A"]
        self.aces = sum(ANYWHERE << 4 * number for number in aces)

        options = state.options
        self.may_draw = not options["no_draw"]
        self.may_deal_freely = bool(options["free_deal"])
        self.movable = self.aces if options["aces_only"] else FIRST_LANE * ANYWHERE
        self.earliest_win = self.size if options["whole_stock"] else aces[-1] + 1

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

    def dealt_on(self, table: int, dealt: int) -> Position:
        count = min(4, self.size - dealt)
        return table | ROW % 16**count << 4 * dealt, dealt + count

    def moves_along(self, path: Sequence[Position]) -> Iterator[str]:
        """The moves that lead through positions that are one move apart."""
        for (before, dealt), (after, now_dealt) in pairwise(path):
            left, arrived = (before & ~after).bit_length(), (after & ~before).bit_length()
            if now_dealt == dealt:
                card = self.cards[(left - 1) // 4]
                yield f"move {card} {lane_of(arrived) + 1}" if arrived else f"discard {card}"
            else:
                yield "deal" if self._is_deal(before, dealt, after) else "draw"

    def _is_deal(self, before: int, dealt: int, after: int) -> bool:
        # The last card lands in an empty first column either way, but a draw may be compulsory.
        must_draw = self.may_draw and not self.may_deal_freely and not all(tops_of(before))
        return not must_draw and self.dealt_on(before, dealt)[0] == after
