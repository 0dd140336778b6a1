"""A fast copy of the rules of one hand, so that Expert can play out thousands."""

from dataclasses import dataclass, replace

from game.core import View
from game.core.cards import PACK
from game.games.hearts import rules
from game.games.hearts.ai.card_bits import BITS, HEARTS, JACK, QUEEN, SUIT_OF
from game.games.hearts.ai.card_memory import ALARM
from game.games.hearts.rules import JACK_SAVES, LEFT_OUT, QUEEN_COSTS, Facts
from game.search.card_bits import Mask

NOBODY = -1


@dataclass(slots=True)
class Model:
    players: int
    hands: list[Mask]
    taken: list[Mask]  # by seat, the costly cards it has taken
    unplayed: Mask
    seat: int
    costly: Mask  # the hearts, and the queen if she counts
    prize: Mask  # the jack, if he counts
    prize_taker: int
    has_moon: bool
    moon_subtracts: bool
    opening: Mask  # the card that must start the hand, if any
    kept_back: Mask  # costly cards, during a first trick that must be safe
    barred: Mask  # hearts, until they may be led
    to_play: int  # how many seats have yet to play to this trick
    shown_out: Mask  # the whole of each suit that someone has failed to follow
    trick: Mask = 0
    led: Mask = 0  # the whole suit
    best: Mask = 0
    winner: int = NOBODY
    threat: int = NOBODY  # the seat that everyone can see is close to the moon

    @classmethod
    def of(cls, view: View[Facts]) -> "Model":
        """What one seat sees. The other hands are empty until `dealt` fills them."""
        options, players = view.options, view.players
        costly = HEARTS | (QUEEN if options["queen_of_spades"] else 0)
        prize = JACK if options["jack_of_diamonds"] else 0
        won = [BITS.mask(view.pile(rules.won(seat))) for seat in view.seats]
        model = cls(
            players=players,
            hands=[BITS.mask(view.hand) if seat == view.seat else 0 for seat in view.seats],
            taken=[cards & costly for cards in won],
            unplayed=BITS.mask(PACK) - BITS.mask(LEFT_OUT.get(players, ())) - sum(won),
            seat=view.facts.leader,
            costly=costly,
            prize=prize,
            prize_taker=next((seat for seat in view.seats if won[seat] & prize), NOBODY),
            has_moon=bool(options["shoot_the_moon"]),
            moon_subtracts=bool(options["moon_subtracts"]),
            opening=BITS.bit[rules.lowest_club(players)] if options["lowest_club_leads"] else 0,
            kept_back=costly if options["safe_first_trick"] and not view.facts.tricks else 0,
            barred=HEARTS if rules.are_hearts_barred(view) else 0,
            to_play=players,
            shown_out=sum({_not_followed(plays) for plays in view.facts.tricks}),
        )
        model._look_for_threat(model.taken.index(max(model.taken)))
        for seat, card in rules.on_the_table(view):
            model.hands[seat] |= BITS.bit[card]
            model.play(BITS.bit[card])
        return model

    def dealt(self, hands: list[Mask]) -> "Model":
        """A copy to play on, with these hands."""
        return replace(self, hands=hands[:], taken=self.taken[:])

    def choices(self) -> Mask:
        """The cards that the seat in turn may play without a revoke."""
        hand = self.hands[self.seat]
        if self.led:
            hand = hand & self.led or hand
        else:
            hand = hand & self.opening or hand & ~self.barred or hand
        return hand & ~self.kept_back or hand if self.kept_back else hand

    def play(self, card: Mask) -> None:
        seat = self.seat
        self.hands[seat] ^= card
        self.unplayed ^= card
        self.trick |= card
        if self.barred and card & (HEARTS | QUEEN):
            self.barred = 0
        if not self.led:
            self.led, self.best, self.winner = SUIT_OF[card], card, seat
        elif not card & self.led:
            self.shown_out |= self.led
        elif card > self.best:
            self.best, self.winner = card, seat
        self.to_play -= 1
        if self.to_play:
            self.seat = (seat + 1) % self.players
            return
        if cost := self.trick & self.costly:
            self.taken[self.winner] |= cost
            if self.has_moon:
                self._look_for_threat(self.winner)
        if self.trick & self.prize:
            self.prize_taker = self.winner
        self.seat, self.to_play = self.winner, self.players
        self.trick = self.led = self.kept_back = 0

    def exchange(self, view: View[Facts], passes: list[Mask]) -> None:
        for seat, cards in enumerate(passes):
            self.hands[seat] ^= cards
            self.hands[rules.passes_to(view, seat)] |= cards
        for seat, hand in enumerate(self.hands):
            if hand & self.opening:
                self.seat = seat

    def can_shoot(self, seat: int) -> bool:
        return self.has_moon and self.taken[seat] == sum(self.taken)

    def _look_for_threat(self, taker: int) -> None:
        is_close = (self.taken[taker] & HEARTS).bit_count() >= ALARM
        self.threat = taker if is_close and self.can_shoot(taker) else NOBODY

    def shooter(self) -> int:
        has_shot = self.has_moon and self.costly in self.taken
        return self.taken.index(self.costly) if has_shot else NOBODY

    def penalties(self) -> list[int]:
        """Each seat's score, once every card that counts has been taken."""
        points = [
            (cards & HEARTS).bit_count() + (QUEEN_COSTS if cards & QUEEN else 0)
            for cards in self.taken
        ]
        if self.shooter() != NOBODY:
            others = 0 if self.moon_subtracts else max(points)
            points = [others - own for own in points]
        if self.prize_taker != NOBODY:
            points[self.prize_taker] -= JACK_SAVES
        return points


def _not_followed(plays: rules.Trick) -> Mask:
    led = SUIT_OF[BITS.bit[plays[0][1]]]
    return led if BITS.mask(card for _, card in plays) & ~led else 0
