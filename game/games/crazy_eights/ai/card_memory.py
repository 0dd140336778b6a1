"""What a player can deduce about the other hands from the turns so far.

For each hidden card in another hand, the memory keeps a *possibility set*: a mask of the cards
that it could be. A card that is dealt or drawn starts out as any card. A player who is stuck, and
so draws or passes, holds nothing playable. That narrows the set of every card that they hold at
that moment, but not of those that they draw later. A hand's sets are therefore nested, and the
first, which is the oldest, is the narrowest.

When a player plays a card, nobody sees which of the hidden cards it was. The memory drops the
narrowest set that allows the card, because the wider sets are true of the rest in any case.
"""

from typing import NamedTuple

from game.core import Event, View, number_of
from game.core.cards import suit
from game.games.crazy_eights.ai.card_bits import ALL_CARDS, BITS, PLAYABLE_ON, TWOS, card_to_match
from game.games.crazy_eights.rules import DISCARDS, Facts
from game.search import Job
from game.search.card_bits import Mask, single_bits

EVENTS_PER_STEP = 100


class StuckTurn(NamedTuple):
    """A turn on which a player drew or passed."""

    suit: str  # This is the suit that the player had to follow.
    has_passed: bool  # If it is false, the player drew.


class CardMemory:
    """What the seat of a view knows about the hidden cards, once `read_history` has run.

    By default it keeps only what is proved. With `assume_draws_forced` it also takes a draw to
    mean that the player had nothing to play, even where the rules allow a draw by choice. For a
    player who takes a debt of stacked twos, that means only that they hold no two.
    """

    def __init__(self, view: View[Facts], *, assume_draws_forced: bool = False) -> None:
        self.unseen = ALL_CARDS - BITS.mask(view.hand + view.pile(DISCARDS))
        # For each seat, this holds a possibility set for each hidden card, the narrowest first.
        self.possibilities: list[list[Mask]] = [[] for _ in view.seats]
        self.last_stuck: dict[int, StuckTurn] = {}  # The keys are seats.
        self._view = view
        self._assume_draws_forced = assume_draws_forced
        self._draw_means_stuck = assume_draws_forced or not view.options["free_draw"]
        self._to_match = 0
        self._is_debt_pending = False

    def read_history(self) -> Job["CardMemory"]:
        """Learn from every event of the hand so far, and return this memory."""
        for count, event in enumerate(self._view.this_hand, 1):
            self._learn_from(event)
            if count % EVENTS_PER_STEP == 0:
                yield
        for seat in self._view.seats:
            if seat == self._view.seat:
                self.possibilities[seat] = []
            else:
                self._rule_out(seat, ALL_CARDS - self.unseen)
        return self

    def _learn_from(self, event: Event) -> None:
        kind, seat = event.kind, event.seat
        if self._is_debt_pending and self._assume_draws_forced and kind != "play":
            self._rule_out(seat, TWOS)
        self._is_debt_pending = kind == "debt"

        if kind == "dealt":
            self.possibilities[number_of(event.target)].append(ALL_CARDS)
        elif kind == "starter":
            self._to_match = card_to_match(event.cards[0])
        elif kind == "play":
            self._to_match = card_to_match(event.cards[0])
            self._remove_card(seat, self._to_match)
        elif kind == "name":
            self._to_match = card_to_match(BITS.card[self._to_match], event.suit)
        elif kind == "reshuffle":
            # These cards become unseen again, but they are in the stock and not in any hand.
            for holder in self._view.seats:
                self._rule_out(holder, BITS.mask(event.cards))
        elif kind in ("draw", "pass"):
            self.last_stuck[seat] = StuckTurn(suit(BITS.card[self._to_match]), kind == "pass")
            if kind == "pass" or self._draw_means_stuck:
                self._rule_out(seat, PLAYABLE_ON[self._to_match])

        if kind in ("draw", "penalty"):
            self.possibilities[seat].append(ALL_CARDS)

    def _remove_card(self, seat: int, card: Mask) -> None:
        """Drop the seat's narrowest possibility set that allows the card that it has played."""
        held = self.possibilities[seat]
        for index, possible in enumerate(held):
            if possible & card:
                del held[index]
                return
        # No set allows the card, so a draw that was assumed to be forced was made by choice.
        del held[0]

    def _rule_out(self, seat: int, cards: Mask) -> None:
        self.possibilities[seat] = [possible & ~cards for possible in self.possibilities[seat]]

    def lacks(self, seat: int, cards: Mask) -> bool:
        """Return whether the seat is known to hold none of these cards."""
        return not any(possible & cards for possible in self.possibilities[seat])

    def chance_of_none(self, seat: int, cards: Mask) -> float:
        """Return the chance that the seat holds none of these cards."""
        chance = 1.0
        # The sets are nested, so each earlier card in the hand uses up one card of this set.
        for used_up, possible in enumerate(self.possibilities[seat]):
            if possible & cards:
                others = (possible & ~cards).bit_count() - used_up
                chance *= others / (possible.bit_count() - used_up) if others > 0 else 0
        return chance

    def chance_of_each(self, seat: int, cards: Mask) -> dict[Mask, float]:
        """Return, for each of these cards, roughly the chance that the seat holds it."""
        chances = dict.fromkeys(single_bits(cards), 0.0)
        for used_up, possible in enumerate(self.possibilities[seat]):
            share = 1 / max(1, possible.bit_count() - used_up)
            for card in single_bits(possible & cards):
                chances[card] += (1 - chances[card]) * share
        return chances
