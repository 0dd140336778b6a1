"""A hand of Hearts stripped down for speed, so that Expert can play out thousands.

A set of cards is an integer with a bit for each. Within a suit a higher card is a higher bit.
The tests play this in lock step with the real rules.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.core.cards import ACE_HIGH, PACK, SUITS, Card, of_suit, suit
from game.core.state import State
from game.games.hearts import rules
from game.games.hearts.ai.memory import ALARM
from game.games.hearts.rules import QUEEN_COSTS, Facts

BIT = {card: 1 << 13 * SUITS.index(suit(card)) + ACE_HIGH[card] - 2 for card in PACK}
CARD = {bit: card for card, bit in BIT.items()}


def bits(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def each_card(cards: int) -> Iterator[int]:
    while cards:
        yield cards & -cards
        cards &= cards - 1


SUIT = {name: bits(of_suit(name)) for name in SUITS}
SUIT_OF = {bit: SUIT[suit(card)] for card, bit in BIT.items()}
HEARTS, SPADES, QUEEN = SUIT["H"], SUIT["S"], BIT[rules.QUEEN]
NOBODY = -1


@dataclass(slots=True)
class Sketch:
    players: int
    hands: list[int]
    taken: list[int]  # by seat, the costly cards it has taken
    unplayed: int
    seat: int
    costly: int  # the hearts, and the queen if she counts
    has_moon: bool
    opening: int  # the card that must start the hand, if any
    kept_back: int  # costly cards, during a first trick that must be safe
    barred: int  # hearts, until they may be led
    to_play: int  # how many seats have yet to play to this trick
    trick: int = 0
    led: int = 0  # the whole suit
    best: int = 0
    winner: int = NOBODY
    threat: int = NOBODY  # the seat that everyone can see is close to the moon

    def dealt(self, hands: list[int]) -> "Sketch":
        """A copy to play on, with these hands."""
        return Sketch(
            self.players, hands[:], self.taken[:], self.unplayed, self.seat, self.costly,
            self.has_moon, self.opening, self.kept_back, self.barred, self.to_play,
            self.trick, self.led, self.best, self.winner, self.threat,
        )  # fmt: skip

    def choices(self) -> int:
        """The cards that the seat in turn may play without a revoke."""
        hand = self.hands[self.seat]
        if self.led:
            hand = hand & self.led or hand
        else:
            hand = hand & self.opening or hand & ~self.barred or hand
        return hand & ~self.kept_back or hand if self.kept_back else hand

    def play(self, card: int) -> None:
        seat = self.seat
        self.hands[seat] ^= card
        self.unplayed ^= card
        self.trick |= card
        if self.barred and card & (HEARTS | QUEEN):
            self.barred = 0
        if not self.led:
            self.led, self.best, self.winner = SUIT_OF[card], card, seat
        elif card > self.best and card & self.led:
            self.best, self.winner = card, seat
        self.to_play -= 1
        if self.to_play:
            self.seat = (seat + 1) % self.players
            return
        if cost := self.trick & self.costly:
            self.taken[self.winner] |= cost
            if self.has_moon:
                self.look_for_threat(self.winner)
        self.seat, self.to_play = self.winner, self.players
        self.trick = self.led = self.kept_back = 0

    def can_shoot(self, seat: int) -> bool:
        return self.has_moon and self.taken[seat] == sum(self.taken)

    def look_for_threat(self, taker: int) -> None:
        is_close = (self.taken[taker] & HEARTS).bit_count() >= ALARM
        self.threat = taker if is_close and self.can_shoot(taker) else NOBODY

    def penalties(self) -> list[int]:
        """Each seat's score, once every costly card has been taken."""
        points = [
            (cards & HEARTS).bit_count() + (QUEEN_COSTS if cards & QUEEN else 0)
            for cards in self.taken
        ]
        if self.has_moon and self.costly in self.taken:
            return [0 if each else max(points) for each in points]
        return points


def sketch_of(state: State[Facts]) -> Sketch:
    """All that is public. The hands are empty until `dealt` fills them."""
    options, is_first_trick = state.options, not state.facts.tricks
    costly = HEARTS | (QUEEN if options["queen_of_spades"] else 0)
    won = [bits(state.pile(rules.won(seat))) for seat in state.seats]
    sketch = Sketch(
        players=state.players,
        hands=[0] * state.players,
        taken=[cards & costly for cards in won],
        unplayed=bits(PACK) - bits(rules.LEFT_OUT.get(state.players, ())) - sum(won),
        seat=state.facts.leader,
        costly=costly,
        has_moon=bool(options["shoot_the_moon"]),
        opening=BIT[rules.lowest_club(state.players)] if options["lowest_club_leads"] else 0,
        kept_back=costly if options["safe_first_trick"] and is_first_trick else 0,
        barred=HEARTS if rules.are_hearts_barred(state) else 0,
        to_play=state.players,
    )
    sketch.look_for_threat(sketch.taken.index(max(sketch.taken)))
    for seat, card in rules.on_the_table(state):
        sketch.hands[seat] = BIT[card]
        sketch.play(BIT[card])
    return sketch
