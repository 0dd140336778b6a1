"""What can be worked out about the other hands from who was stuck, and on what.

Each hidden card is remembered as the set of cards it could be. A player who is stuck holds nothing
that fits, which narrows every card they hold at that moment, but none that they draw later. So a
hand's sets are nested, the oldest the narrowest.
"""

from typing import NamedTuple

from game.core.cards import PLACE
from game.core.state import Event, number_of
from game.core.view import View
from game.games.crazy_eights.ai.bits import EVERY_CARD, FITS, bits, call_of, places, suit_called
from game.games.crazy_eights.rules import DISCARDS, Facts, top_card
from game.search.thinking import Dice, Thinking

EVENTS_AT_A_TIME = 100


class Stuck(NamedTuple):
    suit: str
    has_passed: bool


class Memory:
    """With `trusting`, a draw is taken to mean "stuck" even where the rules leave a choice."""

    def __init__(self, view: View[Facts], *, trusting: bool = False) -> None:
        self.unseen = EVERY_CARD & ~bits(view.hand) & ~bits(view.pile(DISCARDS))
        self.could_be: list[list[int]] = [[] for _ in view.seats]
        self.last_stuck: dict[int, Stuck] = {}
        self._view = view
        self._draws_tell = trusting or not view.options["free_draw"]
        self._top = top_card(view)
        self._call = 0

    def recall(self) -> Thinking["Memory"]:
        """Go through the hand so far."""
        for count, event in enumerate(self._view.this_hand, 1):
            self._hear(event)
            if count % EVENTS_AT_A_TIME == 0:
                yield
        for seat, cards in enumerate(self.could_be):
            cards[:] = [] if seat == self._view.seat else [each & self.unseen for each in cards]
        return self

    def _hear(self, event: Event) -> None:
        kind, seat = event.kind, event.seat
        if kind == "dealt":
            self.could_be[number_of(event.target)].append(EVERY_CARD)
        elif kind in ("starter", "play"):
            self._top, self._call = event.cards[0], call_of(event.cards[0])
        elif kind == "name":
            self._call = call_of(self._top, event.suit)
        elif kind == "reshuffle":
            for each in self._view.seats:
                self._rule_out(each, bits(event.cards))
        elif kind in ("draw", "pass"):
            self.last_stuck[seat] = Stuck(suit_called(self._call), kind == "pass")
            if kind == "pass" or self._draws_tell:
                self._rule_out(seat, FITS[self._call])
        if kind in ("draw", "penalty"):
            self.could_be[seat].append(EVERY_CARD)
        elif kind == "play":
            # Giving up the narrowest set that allows the card claims nothing that may be false.
            held, card = self.could_be[seat], 1 << PLACE[self._top]
            del held[next((at for at, each in enumerate(held) if each & card), 0)]

    def _rule_out(self, seat: int, cards: int) -> None:
        self.could_be[seat] = [each & ~cards for each in self.could_be[seat]]

    def lacks(self, seat: int, cards: int) -> bool:
        return not any(each & cards for each in self.could_be[seat])

    def chance_of_none(self, seat: int, cards: int) -> float:
        chance = 1.0
        for taken, each in enumerate(self.could_be[seat]):
            if each & cards:
                others = (each & ~cards).bit_count() - taken
                chance *= others / (each.bit_count() - taken) if others > 0 else 0
        return chance

    def chance_of_each(self, seat: int) -> dict[int, float]:
        """Roughly how likely this seat is to hold each unseen card."""
        chances = dict.fromkeys(places(self.unseen), 0.0)
        for taken, each in enumerate(self.could_be[seat]):
            share = 1 / max(1, each.bit_count() - taken)
            for place in places(each):
                chances[place] += (1 - chances[place]) * share
        return chances


class Dealer:
    """Deals the unseen cards in ways that agree with a memory."""

    def __init__(self, memory: Memory) -> None:
        self._seats = len(memory.could_be)
        self._unseen = [1 << place for place in places(memory.unseen)]
        wanted = [(each, seat) for seat, held in enumerate(memory.could_be) for each in held]
        self._wanted = sorted(wanted, key=lambda want: want[0].bit_count())

    def deal(self, dice: Dice) -> tuple[list[int], list[int]]:
        """The hidden hands, and the stock with its top card last."""
        hands, stock, random = [0] * self._seats, self._unseen[:], dice.random
        for could_be, seat in self._wanted:
            at = int(random() * len(stock))
            if not stock[at] & could_be:
                # If other hands took all that would do, or trust was misplaced, any card will.
                allowed = [place for place, card in enumerate(stock) if card & could_be]
                at = dice.choice(allowed) if allowed else at
            hands[seat] |= stock.pop(at)
        dice.shuffle(stock)
        return hands, stock
