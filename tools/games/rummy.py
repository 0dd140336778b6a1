"""Rummy: Expert, with no play-outs, plays itself and the levels below."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.core import Move, View
from game.games.rummy.ai.card_memory import recall
from game.games.rummy.ai.fast_rules import Turn
from game.games.rummy.ai.player import think
from game.games.rummy.ai.rollout import Rollout
from game.games.rummy.rules import Facts
from game.search import Job, Level, SeededRandom
from game.search.card_bits import Mask, single_bits
from tools.games import MatchSetup, MoveEvaluator, WeightFit
from tools.selfplay import duel, thinker

BLUNDER = 8  # points
RIVALS: tuple[Level, ...] = ("expert", "normal", "expert", "strong")
TABLES = (
    *[MatchSetup(2)] * 3,
    MatchSetup(4),
    MatchSetup(2, "book", {"must_discard": True}),
    MatchSetup(3, "book", {"must_discard": True, "aces": "either"}),
    MatchSetup(2, "book", {"one_meld": True, "meld_first": True, "reshuffle": True}),
)


def score(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], table: MatchSetup, seed: int
) -> float:
    rival = thinker(think, RIVALS[seed % len(RIVALS)], 0, theirs["WEIGHTS"])
    sides = thinker(think, "expert", 0, ours["WEIGHTS"]), rival
    return duel("rummy", table, seed, sides, lambda match: match.scores)


FITS = [WeightFit(("WEIGHTS",), TABLES, score, "points a hand", 6, 168, least_step=0, reach=0.06)]


def judge(view: View[Facts], dice: SeededRandom) -> MoveEvaluator:
    """Only draws, takes and discards are judged: in a play-out, laying down goes by rule."""
    memory, board = recall(view), Turn.of(view).board

    def deals() -> Iterator[tuple[list[Mask], list[Mask]]]:
        while True:
            dice.shuffle(spare := single_bits(memory.drawable))
            dice.shuffle(held := single_bits(memory.hidden & ~memory.drawable))
            cards, hands = spare + held, memory.held[:]
            for seat in view.seats:
                while hands[seat].bit_count() < len(view.hand_of(seat)):
                    hands[seat] |= cards.pop()
            yield hands, memory.stock or cards

    def result(move: str, deal: tuple[list[Mask], list[Mask]]) -> Job[float]:
        return Rollout(view, board, *deal).play_out(Move.split(move))

    return MoveEvaluator(
        deals(), result, [it for it in view.moves if not it.startswith(("meld", "lay"))]
    )
