"""What a player remembers of the asks, and the chances that follow from it.

An ask shows that the asker holds the rank, and the answer that the other player now has none. Only
a draw can change that. So the cards of a rank that nobody has shown lie in the stock, or among the
unexplained cards that each player has drawn since last having none. All those slots are taken to be
equally likely. That makes the chances approximate, but a chance of 0 or 1 is a certainty.
"""

from collections import Counter
from math import comb
from typing import NamedTuple

from game.core import STOCK, View
from game.core.cards import RANKS, SUITS, of_rank
from game.games.go_fish.rules import Facts, set_size
from game.kits.asking.memory import PERFECT_MEMORY, MemorySpan, rank_of, remembered_events
from game.kits.asking.rules import seats_to_ask, sets_pile
from game.search import Job, Level

EVENTS_PER_YIELD = 300
# Each level's memory against one opponent, and against several, who are harder to keep track of.
MEMORY_SPANS: dict[Level, tuple[MemorySpan, MemorySpan]] = {
    "gentle": (MemorySpan(any_rank=1, own_rank=1), MemorySpan(any_rank=1, own_rank=1)),
    "easy": (MemorySpan(any_rank=2, own_rank=4), MemorySpan(any_rank=2, own_rank=4)),
    "normal": (MemorySpan(any_rank=14, own_rank=14), MemorySpan(any_rank=5, own_rank=8)),
    "strong": (MemorySpan(any_rank=14, own_rank=14), MemorySpan(any_rank=5, own_rank=8)),
    "expert": (PERFECT_MEMORY, PERFECT_MEMORY),
}


class HandClues:
    """What the whole table has learned of one hand."""

    def __init__(self) -> None:
        self.known_counts: Counter[str] = Counter()  # It holds at least so many of each rank.
        self._draws = 0
        self._draws_when_without: dict[str, int] = {}

    def note_draw(self) -> None:
        self._draws += 1

    def note_ask(self, rank_name: str) -> None:
        if not self.known_counts[rank_name]:
            self.known_counts[rank_name] = 1
            if rank_name in self._draws_when_without:  # One of the draws since is now explained.
                self._draws_when_without[rank_name] += 1

    def note_without(self, rank_name: str) -> None:
        self.known_counts[rank_name] = 0
        self._draws_when_without[rank_name] = self._draws

    def draws_since_without(self, rank_name: str) -> int | None:
        """Return how many draws may have brought the rank, if the hand was once without it."""
        draws = self._draws_when_without.get(rank_name)
        return None if draws is None else self._draws - draws

    def slots_for(self, rank_name: str, hand_size: int) -> int:
        """Return how many of the hand's unexplained cards may be of this rank."""
        unexplained = hand_size - self.known_counts.total()
        draws = self.draws_since_without(rank_name)
        return unexplained if draws is None else min(draws, unexplained)


class Ask(NamedTuple):
    """An ask that the player may make, and what it may lead to."""

    asked: int
    rank: str
    held_count: int
    is_secret: bool  # Whether nobody yet knows that the player holds the rank.
    hit_chance: float
    set_chance: float  # The chance that the answer completes the set.
    # Whether the ask is a step in collecting a set whose cards have all been located.
    is_sure_set: bool
    stock_share: float  # If it misses, the chance that any one card of the stock is of the rank.

    @property
    def move(self) -> str:
        return f"ask {self.asked} {self.rank}"


def recall_clues(view: View[Facts], level: Level) -> Job[list[HandClues]]:
    """Return what a player of this level remembers about each seat's hand."""
    against_one, against_several = MEMORY_SPANS[level]
    span = against_one if view.players == 2 else against_several
    clues = [HandClues() for _ in view.seats]
    for index, event in enumerate((yield from remembered_events(view, span))):
        if index % EVENTS_PER_YIELD == 0:
            yield
        if event.kind == "draw":
            clues[event.seat].note_draw()
        elif event.kind == "ask":
            clues[event.seat].note_ask(event.rank)
        elif event.kind == "catch":
            clues[event.seat].known_counts[rank_of(event)] += 1
        else:  # The seat had none of the rank, handed them all over, or laid them down.
            clues[event.seat].note_without(rank_of(event))
            if event.kind == "give":
                clues[event.other].known_counts[rank_of(event)] += len(event.cards)
    return clues


def possible_asks(view: View[Facts], clues: list[HandClues]) -> list[Ask]:
    """Return an ask of each opponent for each rank in the hand."""
    held_ranks = (rank_name for rank_name in RANKS if of_rank(rank_name, view.hand))
    return [ask for rank_name in held_ranks for ask in _asks_for(view, clues, rank_name)]


def _asks_for(view: View[Facts], clues: list[HandClues], rank_name: str) -> list[Ask]:
    assert view.seat is not None
    opponents = seats_to_ask(view, view.seat)
    held_count = len(of_rank(rank_name, view.hand))
    laid_count = sum(len(of_rank(rank_name, view.pile(sets_pile(seat)))) for seat in view.seats)
    known = {seat: clues[seat].known_counts[rank_name] for seat in opponents}
    slots = {seat: clues[seat].slots_for(rank_name, len(view.hand_of(seat))) for seat in opponents}
    unlocated = len(SUITS) - held_count - laid_count - sum(known.values())
    all_slots = len(view.pile(STOCK)) + sum(slots.values())
    needed = set_size(view.options) - held_count

    def chance_of_at_least(count: int, seat: int) -> float:
        ways = sum(
            comb(slots[seat], more) * comb(all_slots - slots[seat], unlocated - more)
            for more in range(max(0, count - known[seat]), unlocated + 1)
        )
        return ways / comb(all_slots, unlocated)

    asks = []
    for seat in opponents:
        hit_chance, set_chance = chance_of_at_least(1, seat), chance_of_at_least(needed, seat)
        is_sure_set = set_chance == 1 or (hit_chance == 1 and sum(known.values()) >= needed)
        is_secret = not clues[view.seat].known_counts[rank_name]
        stock_share = unlocated / (all_slots - slots[seat]) if view.pile(STOCK) else 0
        asks.append(
            Ask(
                seat, rank_name, held_count, is_secret,
                hit_chance, set_chance, is_sure_set, stock_share,
            )
        )  # fmt: skip
    return asks
