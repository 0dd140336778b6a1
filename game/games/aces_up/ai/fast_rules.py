"""A fast copy of the rules, for the solver and the hints.

The tableau, which is all four columns, is one integer. Cards are numbered from 0 in the order that
they reach the tableau, and here the columns are numbered from 0 too. Each card has four bits, one
for each column that it could lie in: bit `4 * card + column` is set if it lies there.

A card only ever lands on earlier cards or in a gap, so a column needs no order of its own. Its top
card is its highest bit.

A slot names one card in one column. It is the index of that bit plus one, which is what
`int.bit_length` returns. Slot 0 stands for no card, so it is the top slot of a gap.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core import STOCK, Move, State
from game.core.cards import ACE_HIGH, PACK, SUITS, Cards, of_suit
from game.games.aces_up.rules import columns
from game.search.card_bits import single_bits

# A position is the tableau and the count of cards that have been dealt to it. Cards that were
# discarded before the starting position have no number, and are not counted.
Position = tuple[int, int]

SUITS_HIGHEST_FIRST = [sorted(of_suit(suit), key=lambda card: -ACE_HIGH[card]) for suit in SUITS]
FIRST_COLUMN_MASK = int("1" * len(PACK), 16)  # Each hexadecimal digit is one card.
COLUMN_MASKS = tuple(FIRST_COLUMN_MASK << column for column in range(4))
CARD_MASK = 0b1111  # These are all four bits of card 0.
DEALT_ROW = 0x8421  # This is cards 0 to 3, in columns 0 to 3.
SLOT_BIT = (0, *(1 << index for index in range(4 * len(PACK))))  # It holds the bit of each slot.


def top_slots(tableau: int) -> tuple[int, int, int, int]:
    """Return the slot of each column's top card, or 0 for a gap."""
    first, second, third, fourth = COLUMN_MASKS
    return (
        (tableau & first).bit_length(),
        (tableau & second).bit_length(),
        (tableau & third).bit_length(),
        (tableau & fourth).bit_length(),
    )


def gaps_in(tableau: int) -> list[int]:
    """Return the empty columns, from left to right."""
    return [column for column, mask in enumerate(COLUMN_MASKS) if not tableau & mask]


def move_to_gap(tableau: int, slot: int, gap: int) -> int:
    """Return the tableau after the card in this slot has moved to an empty column."""
    column = (slot - 1) % 4
    return tableau ^ SLOT_BIT[slot] ^ SLOT_BIT[slot - column + gap]


def draw_to_gap(tableau: int, dealt: int, gap: int) -> Position:
    """Return the position after the next card of the stock is drawn into an empty column."""
    return tableau | (1 << (4 * dealt + gap)), dealt + 1


class FastRules:
    """The rules of one deal under one rule set, from a given state onward."""

    def __init__(self, state: State[None], stock: Cards | None = None) -> None:
        """A view hides its stock, so it must come with a supposed `stock`, top card first."""
        if stock is None:
            stock = state.pile(STOCK)[::-1]
        face_up = [(card, column) for column, pile in enumerate(columns(state)) for card in pile]
        self.cards = (*(card for card, _ in face_up), *stock)  # A card's number is its index here.
        self.card_count = len(self.cards)
        tableau = sum(1 << (4 * number + column) for number, (_, column) in enumerate(face_up))
        self.start: Position = tableau, len(face_up)

        numbers = {card: number for number, card in enumerate(self.cards)}
        # For each slot, this holds the bits of all the higher cards of its suit, in any column.
        self.higher_cards = higher = [0] * len(SLOT_BIT)
        for whole_suit in SUITS_HIGHEST_FIRST:
            higher_so_far = 0
            for card in filter(numbers.__contains__, whole_suit):
                shift = 4 * numbers[card]
                higher[shift + 1] = higher[shift + 2] = higher_so_far
                higher[shift + 3] = higher[shift + 4] = higher_so_far
                higher_so_far |= CARD_MASK << shift
        ace_numbers = [numbers[whole_suit[0]] for whole_suit in SUITS_HIGHEST_FIRST]
        self.aces = sum(CARD_MASK << (4 * number) for number in ace_numbers)

        options = state.options
        self.may_draw = not options["no_draw"]
        self.may_deal_freely = bool(options["free_deal"])
        # These are the bits of the cards that the rule set allows to move to a gap.
        self.movable_cards = self.aces if options["aces_only"] else FIRST_COLUMN_MASK * CARD_MASK
        # No position is a win until this many cards have been dealt.
        self.min_dealt_to_win = self.card_count if options["whole_stock"] else max(ace_numbers) + 1

    def columns(self, tableau: int) -> tuple[Cards, ...]:
        """Return the cards of each column, bottom card first."""
        cards = self.cards
        piles = [
            [cards[(bit.bit_length() - 1) // 4] for bit in single_bits(tableau & mask)]
            for mask in COLUMN_MASKS
        ]
        return tuple(map(tuple, piles))

    def is_won(self, tableau: int, dealt: int) -> bool:
        return (
            dealt >= self.min_dealt_to_win and not tableau & ~self.aces and all(top_slots(tableau))
        )

    def discardable(self, tableau: int) -> int:
        """Return the bits of the cards that can be discarded."""
        tops = top_slots(tableau)
        showing = SLOT_BIT[tops[0]] | SLOT_BIT[tops[1]] | SLOT_BIT[tops[2]] | SLOT_BIT[tops[3]]
        higher_cards = self.higher_cards
        found = 0
        for slot in tops:
            if higher_cards[slot] & showing:
                found |= SLOT_BIT[slot]
        return found

    def discard_all(self, tableau: int) -> int:
        """Return the tableau that is left after discarding for as long as that is possible."""
        while discards := self.discardable(tableau):
            tableau ^= discards
        return tableau

    def movable_slots(self, tableau: int) -> list[int]:
        """Return the slots of the cards that could move to a gap, if there were one."""
        return [
            slot
            for slot, mask in zip(top_slots(tableau), COLUMN_MASKS, strict=True)
            if SLOT_BIT[slot] & self.movable_cards and tableau & mask != SLOT_BIT[slot]
        ]

    def after_each_gap_move(self, tableau: int) -> list[int]:
        """Return every tableau that one move to a gap leads to."""
        gaps = gaps_in(tableau)
        slots = self.movable_slots(tableau) if gaps else ()
        return [move_to_gap(tableau, slot, gap) for slot in slots for gap in gaps]

    def deal_row(self, tableau: int, dealt: int) -> Position:
        """Return the position after a card is dealt to each column, while the stock lasts."""
        count = min(4, self.card_count - dealt)
        row = DEALT_ROW % 16**count  # This keeps the first `count` cards of the row.
        return tableau | (row << (4 * dealt)), dealt + count

    def draw_or_deal(self, tableau: int, dealt: int) -> Position:
        """Return the position after a draw, or after a deal if there can be no draw."""
        gaps = gaps_in(tableau) if self.may_draw else []
        return draw_to_gap(tableau, dealt, gaps[0]) if gaps else self.deal_row(tableau, dealt)

    def after_move(self, tableau: int, move: Move) -> int:
        """Return the tableau after a legal `discard` or `move`."""
        shift = 4 * self.cards.index(move.card)
        tableau &= ~(CARD_MASK << shift)
        if move.verb == "move":
            tableau |= SLOT_BIT[shift + move.number]  # A move counts its columns from 1.
        return tableau

    def moves_along(self, path: Sequence[Position]) -> Iterator[str]:
        """Yield the moves that lead along a path of positions that are one move apart."""
        for (before, dealt_before), (after, dealt_after) in pairwise(path):
            if dealt_after != dealt_before:
                yield "deal" if self._is_deal(before, dealt_before, after) else "draw"
                continue
            old_slot = (before & ~after).bit_length()
            new_slot = (after & ~before).bit_length()
            card = self.cards[(old_slot - 1) // 4]
            yield f"move {card} {(new_slot - 1) % 4 + 1}" if new_slot else f"discard {card}"

    def _is_deal(self, before: int, dealt: int, after: int) -> bool:
        """Return whether a legal deal, and not only a draw, leads from one tableau to the other."""
        # With one card left and the first column empty, a draw and a deal give the same tableau.
        must_draw = self.may_draw and not self.may_deal_freely and not all(top_slots(before))
        return not must_draw and self.deal_row(before, dealt)[0] == after
