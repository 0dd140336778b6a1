"""What makes a meld, and what a card left in the hand counts."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from game.core import Options
from game.core.cards import ACE_HIGH, ACE_LOW, RANKS, SUITS, Card, Cards, of_rank, rank, suit

SMALLEST = 3


def aces_go_high(options: Options) -> bool:
    return options["aces"] == "either"


def points(cards: Iterable[Card], options: Options) -> int:
    ace = 11 if aces_go_high(options) else 1
    return sum(ace if rank(card) == "A" else min(ACE_LOW[card], 10) for card in cards)


def is_one_rank(cards: Cards) -> bool:
    return len(set(map(rank, cards))) == 1


def is_one_suit(cards: Cards) -> bool:
    return len(set(map(suit, cards))) == 1


def is_meld(cards: Cards, options: Options) -> bool:
    if len(set(cards)) < max(len(cards), SMALLEST):
        return False
    return is_one_rank(cards) or bool(_as_run(cards, options))


def arranged(cards: Cards, options: Options) -> Cards:
    """A meld as it lies on the table: a run from its lowest card up, a set as it was laid."""
    return _as_run(cards, options) or tuple(cards)


def _as_run(cards: Cards, options: Options) -> Cards:
    """The cards in sequence, or nothing if they make none."""
    if is_one_suit(cards):
        for height in (ACE_LOW, ACE_HIGH) if aces_go_high(options) else (ACE_LOW,):
            run = sorted(cards, key=height.__getitem__)
            if height[run[-1]] - height[run[0]] == len(run) - 1:
                return tuple(run)
    return ()


def melds_in(cards: Cards, options: Options) -> Iterator[Cards]:
    """Every meld that could be made from these cards, the parts of longer ones included."""
    for wanted in RANKS:
        alike = of_rank(wanted, cards)
        for size in range(SMALLEST, len(alike) + 1):
            yield from combinations(alike, size)
    ladder = RANKS + "A" if aces_go_high(options) else RANKS
    for run_suit in SUITS:
        run: Cards = ()
        for step in ladder:
            run = (*run, step + run_suit) if step + run_suit in cards else ()
            yield from (run[first:] for first in range(len(run) - SMALLEST + 1))
