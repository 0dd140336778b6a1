"""Authors: Expert plays itself. The deep search has a small copy of the rules of its own."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from game.core import Move, View
from game.core.cards import SUITS, Card, of_rank, rank, suit
from game.games.authors.ai.card_memory import EVERYTHING, Clues, recall
from game.games.authors.ai.player import WORK, think
from game.games.authors.rules import sets_of
from game.match import Match
from game.search import Job, SeededRandom, finished_job
from game.search.jobs import run_to_end
from tools.games import MatchSetup, MoveEvaluator, WeightFit
from tools.selfplay import duel, thinker

BLUNDER = 0.8  # sets
TABLES = (MatchSetup(4), MatchSetup(3), MatchSetup(4), MatchSetup(6), MatchSetup(5))
PATIENCE = 200  # tries at a deal that fits the clues

Holders = dict[Card, int]


def _sets(match: Match) -> list[int]:
    return [sets_of(match.record.state, seat) for seat in match.record.state.seats]


def score(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], table: MatchSetup, seed: int
) -> float:
    us, them = (thinker(think, "expert", WORK, *it.values()) for it in (ours, theirs))
    return duel("authors", table, seed, (us, them), _sets)


FITS = [
    WeightFit(
        ("SMALL_TABLE",), TABLES[:3], score, "sets a hand", 4, 24, least_step=0.05, reach=0.1
    ),
    WeightFit(
        ("LARGE_TABLE",), TABLES[3:], score, "sets a hand", 3, 10, least_step=0.05, reach=0.1
    ),
]


def _deal(view: View[None], clues: Mapping[str, Clues], dice: SeededRandom) -> Holders | None:
    holders = dict.fromkeys(view.hand, view.mover)
    places = {
        name + each: heard.places[at]
        for name, heard in clues.items()
        for at, each in enumerate(SUITS)
    }
    for name, heard in clues.items():
        holders |= {name + SUITS[at]: min(heard.places[at]) for at in heard.moved}
        for seat in sorted(heard.hiding - {view.mover}):
            if not (
                cards := [it for it in of_rank(name) if it not in holders and seat in places[it]]
            ):
                return None
            holders[dice.choice(cards)] = seat
    counts = Counter(holders.values())
    room = [seat for seat in view.seats for _ in range(len(view.hand_of(seat)) - counts[seat])]
    for card in sorted(places.keys() - holders.keys(), key=lambda it: (len(places[it]), it)):
        if not (seats := [seat for seat in room if seat in places[card]]):
            return None
        room.remove(holders.setdefault(card, dice.choice(seats)))
    is_set = [len({holders[card] for card in of_rank(name)}) == 1 for name in clues]
    return None if room or any(is_set) else holders


def _usual_ask(
    seat: int, holders: Holders, clues: dict[str, Clues], dice: SeededRandom
) -> tuple[int, Card]:
    """The card with the fewest places, from a seat known to hold its rank, of a long rank."""
    held, seats = Counter(rank(it) for it in holders if holders[it] == seat), {*holders.values()}
    asks = []
    for name, count in held.items():
        for each, places in zip(SUITS, clues[name].places, strict=True):
            card, others = name + each, places & seats - {seat}
            for asked in sorted(others) if holders[card] != seat else ():
                odds = (1 + (asked in clues[name].hiding) / 2) / len(others)
                asks.append((odds + count / 10, dice.random(), asked, card))
    return max(asks)[2:]


def _sets_won(
    me: int, first: Move, holders: Holders, clues: dict[str, Clues], dice: SeededRandom
) -> int:
    seat, (asked, card), won = me, (first.number, first.card), 0
    while True:
        heard, at = clues[rank(card)], SUITS.index(suit(card))
        if holders[card] != asked:
            clues[rank(card)], seat = heard.after_miss(seat, asked, at), asked
        else:
            clues[rank(card)], holders[card] = heard.after_hit(seat, asked, at), seat
            if all(holders[it] == seat for it in of_rank(rank(card))):
                won += seat == me
                holders = {it: who for it, who in holders.items() if rank(it) != rank(card)}
        if me not in (seats := sorted({*holders.values()})):
            return won
        if seat not in seats:
            seat = next((it for it in seats if it >= asked), seats[0])
        asked, card = _usual_ask(seat, holders, clues, dice)


def judge(view: View[None], dice: SeededRandom) -> MoveEvaluator:
    clues = run_to_end(recall(view, EVERYTHING))

    def deals() -> Iterator[tuple[Holders, int]]:
        while holders := next(
            filter(None, (_deal(view, clues, dice) for _ in range(PATIENCE))), None
        ):
            yield holders, dice.below(2**32)

    def result(move: str, deal: tuple[Holders, int]) -> Job[float]:
        holders, luck = deal
        return finished_job(
            _sets_won(view.mover, Move.split(move), {**holders}, {**clues}, SeededRandom(luck))
        )

    return MoveEvaluator(deals(), result, view.moves)
