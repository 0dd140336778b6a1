"""A fast copy of the rules of one turn: the ways that a seat's cards could go down."""

from typing import NamedTuple

from game.core import Move, View
from game.games.rummy.ai.card_bits import BIT, BITS, CARD, completing, fitting, is_set, meldings
from game.games.rummy.melds import aces_go_high
from game.games.rummy.rules import Facts, melds_of
from game.search.card_bits import Mask, single_bits

NO_LIMIT = 9  # more melds than a hand can hold


class Laying(NamedTuple):
    """One way to put cards down, and the loose cards that it leaves."""

    loose: Mask
    melds: tuple[Mask, ...]
    layoffs: tuple[tuple[int, Mask], ...]  # a meld's place on the table, and all that joins it


def _unbeaten(ways: list[Laying]) -> list[Laying]:
    best: list[Laying] = []
    for way in sorted(ways, key=lambda way: way.loose.bit_count()):
        if all(other.loose & ~way.loose for other in best):
            best.append(way)
    return best


class Board(NamedTuple):
    """The melds on the table."""

    melds: tuple[Mask, ...]
    high: bool
    fits: Mask  # the cards that could be laid off now
    ends: tuple[tuple[int, Mask], ...]  # each meld's place and the cards that fit it

    @classmethod
    def of(cls, melds: tuple[Mask, ...], high: bool) -> "Board":
        # Runs come first: a card laid off on a run may let another follow, on a set never.
        places = sorted(range(len(melds)), key=lambda place: is_set(melds[place]))
        ends = tuple((place, fitting(melds[place], high)) for place in places)
        fits = 0
        for _, cards in ends:
            fits |= cards
        return cls(melds, high, fits, ends)

    def after(self, laying: Laying) -> "Board":
        if not laying.melds and not laying.layoffs:
            return self
        melds = [*self.melds, *laying.melds]
        for place, cards in laying.layoffs:
            melds[place] |= cards
        return Board.of(tuple(melds), self.high)

    def layings(self, hand: Mask, most: int = NO_LIMIT, may_lay_off: bool = True) -> list[Laying]:
        """The ways to lay cards that no other way outdoes, with the fewest loose cards first."""
        meldable = completing(hand, self.high) & hand
        if not meldable and not hand & self.fits:
            return [Laying(hand, (), ())]
        ways = [
            self._laying_off(hand ^ used, melds) if melds or may_lay_off else Laying(hand, (), ())
            for used, melds in meldings(meldable, self.high)
            if len(melds) <= most
        ]
        return _unbeaten(ways)

    def _laying_off(self, rest: Mask, melds: tuple[Mask, ...]) -> Laying:
        layoffs = []
        for place, fits in self.ends if rest & self.fits else ():
            joined = 0
            while more := fits & rest:
                joined, rest = joined | more, rest ^ more
                fits = fitting(self.melds[place] | joined, self.high)
            if joined:
                layoffs.append((place, joined))
        return Laying(rest, melds, tuple(layoffs))


class Turn(NamedTuple):
    hand: Mask
    board: Board
    taken: Mask = 0
    most_melds: int = NO_LIMIT  # that may still be laid this turn
    may_lay_off: bool = True  # without melding first
    must_discard: bool = False

    @classmethod
    def of(cls, view: View[Facts]) -> "Turn":
        facts, options = view.facts, view.options
        return cls(
            BITS.mask(view.hand),
            Board.of(tuple(map(BITS.mask, melds_of(view).values())), aces_go_high(options)),
            BIT[facts.taken] if facts.taken else 0,
            int(not facts.has_melded) if options["one_meld"] else NO_LIMIT,
            not options["meld_first"] or view.seat in facts.owners,
            bool(options["must_discard"]),
        )

    def drawing(self, card: Mask) -> "Turn":
        return Turn(self.hand | card, self.board, 0, *self[3:])

    def taking(self, card: Mask) -> "Turn":
        return Turn(self.hand | card, self.board, card, *self[3:])

    def after(self, move: Move) -> "Turn":
        """The turn once this meld or lay-off is made."""
        cards = BITS.mask(move.cards)
        if move.verb == "meld":
            laying = Laying(self.hand ^ cards, (cards,), ())
        else:
            laying = Laying(self.hand ^ cards, (), ((move.number - 1, cards),))
        most = self.most_melds - len(laying.melds)
        return Turn(
            laying.loose, self.board.after(laying), self.taken, most, True, self.must_discard
        )

    def layings(self, without: Mask = 0) -> list[Laying]:
        return self.board.layings(self.hand & ~without, self.most_melds, self.may_lay_off)

    def sparing_one(self) -> list[Laying]:
        """The layings that set aside one card that may be discarded, for each such card."""
        return [
            way._replace(loose=way.loose | card)
            for card in single_bits(self.hand & ~self.taken)
            for way in self.layings(without=card)
        ]

    def allowed(self) -> list[Laying]:
        """The layings of a hand that has drawn, and so may have to keep a discard."""
        ways = self.layings()
        if self.must_discard and not all(way.loose & ~self.taken for way in ways):
            return _unbeaten(self.sparing_one())
        return ways

    def way_out(self) -> Laying | None:
        """A laying that leaves just one card that may be discarded or, if allowed, nothing."""
        for laying in self.allowed():
            if laying.loose.bit_count() <= 1 and not laying.loose & self.taken:
                return laying
        return None

    def first_move(self, laying: Laying) -> Move | None:
        """Melds go first, since a house rule may ask for one before any lay-off."""
        if laying.melds:
            return Move.of_cards("meld", BITS.cards(laying.melds[0]))
        for place, cards in laying.layoffs:
            card = single_bits(cards & fitting(self.board.melds[place], self.board.high))[0]
            return Move.of("layoff", CARD[card], place + 1)
        return None
