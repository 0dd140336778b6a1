"""What can be worked out about the other hands from who was stuck, and on what.

Each hidden card is remembered as the set of cards it could be. A player who is stuck holds nothing
that fits, which narrows every card they hold at that moment, but none that they draw later. So a
hand's sets are nested, the oldest the narrowest.
"""

from typing import NamedTuple

from game.core import Event, View, number_of
from game.core.cards import suit
from game.games.crazy_eights.ai.card_bits import ALL, BITS, FITS, TWOS, call_of
from game.games.crazy_eights.rules import DISCARDS, Facts
from game.search import Job
from game.search.card_bits import Mask, single_bits

EVENTS_AT_A_TIME = 100


class Stuck(NamedTuple):
    suit: str
    has_passed: bool


class Memory:
    """With `trusting`, a draw is taken to mean "stuck" even where the rules leave a choice.

    Taking a debt of stacked twos proves nothing. With `trusting`, it means only "holds no two".
    """

    def __init__(self, view: View[Facts], *, trusting: bool = False) -> None:
        self.unseen = ALL - BITS.mask(view.hand + view.pile(DISCARDS))
        self.could_be: list[list[Mask]] = [[] for _ in view.seats]
        self.last_stuck: dict[int, Stuck] = {}
        self._view = view
        self._draws_tell = trusting or not view.options["free_draw"]
        self._is_trusting = trusting
        self._call = 0
        self._is_owed = False

    def recall(self) -> Job["Memory"]:
        """Go through the hand so far."""
        for count, event in enumerate(self._view.this_hand, 1):
            self._hear(event)
            if count % EVENTS_AT_A_TIME == 0:
                yield
        for seat, cards in enumerate(self.could_be):
            cards[:] = [] if seat == self._view.seat else [it & self.unseen for it in cards]
        return self

    def _hear(self, event: Event) -> None:
        kind, seat = event.kind, event.seat
        if self._is_owed and self._is_trusting and kind != "play":
            self._rule_out(seat, TWOS)
        self._is_owed = kind == "debt"
        if kind == "dealt":
            self.could_be[number_of(event.target)].append(ALL)
        elif kind in ("starter", "play"):
            self._call = call_of(event.cards[0])
        elif kind == "name":
            self._call = call_of(BITS.card[self._call], event.suit)
        elif kind == "reshuffle":
            for holder in self._view.seats:
                self._rule_out(holder, BITS.mask(event.cards))
        elif kind in ("draw", "pass"):
            self.last_stuck[seat] = Stuck(suit(BITS.card[self._call]), kind == "pass")
            if kind == "pass" or self._draws_tell:
                self._rule_out(seat, FITS[self._call])
        if kind in ("draw", "penalty"):
            self.could_be[seat].append(ALL)
        elif kind == "play":
            # Drop the narrowest set that allows the card: the wider ones are then still true.
            held = self.could_be[seat]
            del held[next((at for at, it in enumerate(held) if it & self._call), 0)]

    def _rule_out(self, seat: int, cards: Mask) -> None:
        self.could_be[seat] = [it & ~cards for it in self.could_be[seat]]

    def lacks(self, seat: int, cards: Mask) -> bool:
        return not any(it & cards for it in self.could_be[seat])

    def chance_of_none(self, seat: int, cards: Mask) -> float:
        chance = 1.0
        for taken, could_be in enumerate(self.could_be[seat]):
            if could_be & cards:
                others = (could_be & ~cards).bit_count() - taken
                chance *= others / (could_be.bit_count() - taken) if others > 0 else 0
        return chance

    def chance_of_each(self, seat: int, cards: Mask) -> dict[Mask, float]:
        """Roughly how likely this seat is to hold each of these cards."""
        chances = dict.fromkeys(single_bits(cards), 0.0)
        for taken, could_be in enumerate(self.could_be[seat]):
            share = 1 / max(1, could_be.bit_count() - taken)
            for card in single_bits(could_be & cards):
                chances[card] += (1 - chances[card]) * share
        return chances
