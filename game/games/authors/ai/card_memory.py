"""What a player remembers of the asks, and the odds that follow from it."""

from collections.abc import Mapping, Sequence
from itertools import chain, product
from math import perm
from typing import NamedTuple

from game.core import View
from game.core.cards import RANKS, SUITS, Card, rank, suit
from game.games.authors.rules import asked_sets
from game.search import Job, Level

Seats = frozenset[int]
Suits = tuple[int, ...]

FOUR: Suits = (0, 1, 2, 3)  # a card of a known rank is its suit's index in SUITS
BETWEEN_YIELDS = 100  # asks recalled, or placements tried
PATIENCE = 30  # asks without a set, after which even the forgetful stop forgetting


class Span(NamedTuple):
    """How many asks back a player remembers."""

    any_rank: int
    own_rank: int  # for the rank that it last asked for itself


EVERYTHING = Span(10**9, 10**9)
SPANS: dict[Level, Span] = {
    "easy": Span(any_rank=1, own_rank=20),
    "normal": Span(any_rank=3, own_rank=24),
    "strong": Span(any_rank=3, own_rank=24),
    "expert": EVERYTHING,
}


class Clues(NamedTuple):
    """What the whole table has heard about one rank."""

    places: tuple[Seats, ...]  # for each card, the seats that may hold it
    moved: frozenset[int] = frozenset()  # the cards seen to change hands
    hiding: Seats = frozenset()  # seats that have asked, and so hold a card not yet seen

    def after_miss(self, asker: int, asked: int, suit: int) -> "Clues":
        places = self._placing(suit, self.places[suit] - {asker, asked})
        return Clues(places, self.moved, self._hiding_with(asker))

    def after_hit(self, asker: int, asked: int, suit: int) -> "Clues":
        hiding = self._hiding_with(asker)
        if suit not in self.moved:
            hiding -= {asked}  # this may have been the one card that let them ask
        return Clues(self._placing(suit, frozenset([asker])), self.moved | {suit}, hiding)

    def among(self, seats: Seats) -> "Clues":
        return self._replace(places=tuple(place & seats for place in self.places))

    def gives_away(self, seat: int) -> bool:
        """Whether the asks have shown that this seat holds the rank."""
        return seat in self.hiding or self._was_handed_one(seat)

    def _was_handed_one(self, seat: int) -> bool:
        return any(seat in self.places[suit] for suit in self.moved)

    def _placing(self, suit: int, seats: Seats) -> tuple[Seats, ...]:
        return (*self.places[:suit], seats, *self.places[suit + 1 :])

    def _hiding_with(self, asker: int) -> Seats:
        return self.hiding if self._was_handed_one(asker) else self.hiding | {asker}


class Ask(NamedTuple):
    asked: int
    card: Card

    @property
    def move(self) -> str:
        return f"ask {self.asked} {self.card}"


class Placement(NamedTuple):
    """One way in which the four cards of a rank may be placed."""

    holders: tuple[int, ...]  # of each card
    chance: float


class Holding(NamedTuple):
    """A rank that the player holds, and so may ask for."""

    rank: str
    held: Suits
    clues: Clues
    placements: Sequence[Placement]
    odds: Mapping[Ask, float]  # of every ask that can succeed; exactly 1 if it must

    @property
    def is_safe(self) -> bool:
        """Every card is placed, so the set can be had without a miss."""
        return len(self.placements) == 1

    def places(self, card: Card) -> tuple[int, ...]:
        return tuple(sorted(ask.asked for ask in self.odds if ask.card == card))


def holdings_of(view: View[None], span: Span) -> Job[list[Holding]]:
    assert view.seat is not None
    clues = yield from recall(view, span)
    spare = [len(view.hand_of(seat)) for seat in view.seats]  # cards that no clue accounts for
    for heard in clues.values():
        for seat in chain(heard.hiding, *(heard.places[each] for each in heard.moved)):
            spare[seat] -= 1
    holdings = []
    for wanted, heard in clues.items():
        if held := tuple(each for each in FOUR if wanted + SUITS[each] in view.hand):
            room = [cards + (seat in heard.hiding) for seat, cards in enumerate(spare)]
            placements = yield from _place(view.seat, held, heard, room)
            odds = _odds(wanted, held, placements)
            holdings.append(Holding(wanted, held, heard, placements, odds))
            yield
    return holdings


def recall(view: View[None], span: Span) -> Job[dict[str, Clues]]:
    """The clues to each rank not seen laid down.

    A rank is remembered from some ask onwards, without gaps. So a forgetful player knows less
    than it might, but nothing that it knows is out of date. Two such players could repeat the
    same misses for ever, so once a set is overdue every ask is kept until one goes down.
    """
    laid = {rank(card) for seat in view.seats for card in view.pile(asked_sets(seat))}
    clues = {each: Clues((frozenset(view.seats),) * 4) for each in RANKS if each not in laid}
    answers, last_set = [], 0
    for number, event in enumerate(view.this_hand):
        if number % (10 * BETWEEN_YIELDS) == 0:
            yield
        if event.kind in ("give", "miss"):
            answers.append(event)
        elif event.kind == "set":
            last_set = len(answers)
    own = next((rank(it.cards[0]) for it in reversed(answers) if it.other == view.seat), None)
    for number, answer in enumerate(answers):
        if number % BETWEEN_YIELDS == 0:
            yield
        (card,) = answer.cards
        age, wanted = len(answers) - number, rank(card)
        is_fresh = age <= (span.own_rank if wanted == own else span.any_rank)
        if wanted in clues and (is_fresh or number >= last_set + PATIENCE):
            after = clues[wanted].after_hit if answer.kind == "give" else clues[wanted].after_miss
            clues[wanted] = after(answer.other, answer.seat, SUITS.index(suit(card)))
    with_cards = frozenset(seat for seat in view.seats if view.hand_of(seat))
    return {each: heard.among(with_cards) for each, heard in clues.items()}


def _place(me: int, held: Suits, clues: Clues, room: Sequence[int]) -> Job[list[Placement]]:
    """Every placement that fits the clues, weighted by the ways its cards fit into the hands."""
    unseen = [each for each in FOUR if each not in held and each not in clues.moved]
    hiding = clues.hiding - {me}
    places = [[me] if each in held else sorted(clues.places[each] - {me}) for each in FOUR]
    weights = {}
    for number, holders in enumerate(product(*places), 1):
        if number % BETWEEN_YIELDS == 0:
            yield
        seats = [holders[each] for each in unseen]
        if not hiding.issubset(seats):
            continue
        weight = 1
        for seat in set(seats):
            weight *= perm(room[seat], seats.count(seat))
        if weight:
            weights[holders] = weight
    total = sum(weights.values())
    return [Placement(holders, weight / total) for holders, weight in weights.items()]


def _odds(wanted: str, held: Suits, placements: Sequence[Placement]) -> dict[Ask, float]:
    odds = {}
    for each in FOUR:
        if each not in held:
            chances: dict[int, float] = {}
            for holders, chance in placements:
                chances[holders[each]] = chances.get(holders[each], 0) + chance
            for seat, chance in chances.items():
                # Rounded, so that a certainty is exactly 1 and equal odds are equal.
                odds[Ask(seat, wanted + SUITS[each])] = round(chance, 12)
    return odds
