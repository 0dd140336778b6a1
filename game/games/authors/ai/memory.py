"""What a player remembers of the asks, and the odds that follow from it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import perm
from typing import NamedTuple

from game.core.cards import RANKS, SUITS, Card, rank, suit
from game.core.view import View
from game.games.authors.ai.clues import FOUR, Clues, Suits
from game.games.authors.rules import asked_sets
from game.search.thinking import Thinking

BETWEEN_YIELDS = 100  # asks recalled, or lies of the cards tried
PATIENCE = 30  # asks without a set, after which even the forgetful stop forgetting


class Span(NamedTuple):
    """How many asks back a player remembers."""

    any_rank: int
    own_rank: int  # for the rank that it last asked for itself


EVERYTHING = Span(10**9, 10**9)


class Ask(NamedTuple):
    asked: int
    card: Card

    @property
    def move(self) -> str:
        return f"ask {self.asked} {self.card}"


class Lie(NamedTuple):
    """One way in which the four cards of a rank may lie."""

    holders: tuple[int, ...]  # of each card
    chance: float


class Hunt(NamedTuple):
    """A rank that the player holds, and so may ask for."""

    rank: str
    held: Suits
    clues: Clues
    lies: Sequence[Lie]
    odds: Mapping[Ask, float]  # of every ask that can succeed; exactly 1 if it must

    @property
    def is_safe(self) -> bool:
        """Every card is placed, so the set can be had without a miss."""
        return len(self.lies) == 1

    def places(self, card: Card) -> tuple[int, ...]:
        return tuple(sorted(ask.asked for ask in self.odds if ask.card == card))


def hunts_of(view: View[None], span: Span) -> Thinking[list[Hunt]]:
    assert view.seat is not None
    clues = yield from recall(view, span)
    spare = [len(view.hand_of(seat)) for seat in view.seats]  # cards that no clue accounts for
    for heard in clues.values():
        for seat in _accounted_for(heard):
            spare[seat] -= 1
    hunts = []
    for wanted, heard in clues.items():
        if held := tuple(each for each in FOUR if wanted + SUITS[each] in view.hand):
            room = [cards + (seat in heard.hiding) for seat, cards in enumerate(spare)]
            lies = yield from _lies(view.seat, held, heard, room)
            hunts.append(Hunt(wanted, held, heard, lies, _odds(wanted, held, lies)))
            yield
    return hunts


def recall(view: View[None], span: Span) -> Thinking[dict[str, Clues]]:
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


def _accounted_for(clues: Clues) -> Iterator[int]:
    yield from clues.hiding
    for moved in clues.moved:
        yield from clues.places[moved]


def _lies(me: int, held: Suits, clues: Clues, room: Sequence[int]) -> Thinking[list[Lie]]:
    """Every lie that fits the clues, weighted by the ways its cards fit into the hands."""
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
    return [Lie(holders, weight / total) for holders, weight in weights.items()]


def _odds(wanted: str, held: Suits, lies: Sequence[Lie]) -> dict[Ask, float]:
    odds = {}
    for each in FOUR:
        if each not in held:
            chances: dict[int, float] = {}
            for holders, chance in lies:
                chances[holders[each]] = chances.get(holders[each], 0) + chance
            for seat, chance in chances.items():
                # Rounded, so that a certainty is exactly 1 and equal odds are equal.
                odds[Ask(seat, wanted + SUITS[each])] = round(chance, 12)
    return odds
