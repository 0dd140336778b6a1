"""Rummy's part in the tools: fitting Expert's weights, and judging moves by playing them out.

The weights are fitted by having Expert, with no play-outs, play against itself and lower levels.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from game.core import Move, View
from game.games.rummy.ai.card_memory import recall_cards
from game.games.rummy.ai.fast_rules import TurnState
from game.games.rummy.ai.player import think
from game.games.rummy.ai.rollout import Rollout
from game.games.rummy.rules import Facts
from game.search import Job, Level, SeededRandom
from game.search.card_bits import Mask, single_bits
from tools.games import MatchSetup, MoveEvaluator, WeightFit
from tools.selfplay import duel, thinker

HandsAndStock = tuple[list[Mask], list[Mask]]

BLUNDER = 8  # A move that loses so many points is a blunder.
OPPONENT_LEVELS: tuple[Level, ...] = ("expert", "normal", "expert", "strong")
TABLES = (
    MatchSetup(2),
    MatchSetup(2),
    MatchSetup(2),
    MatchSetup(4),
    MatchSetup(2, "book", {"must_discard": True}),
    MatchSetup(3, "book", {"must_discard": True, "aces": "either"}),
    MatchSetup(2, "book", {"one_meld": True, "meld_first": True, "reshuffle": True}),
)


def lead_in_points(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], setup: MatchSetup, seed: int
) -> float:
    """Return how far Expert with our weights leads an opponent with theirs, after one hand."""
    opponent_level = OPPONENT_LEVELS[seed % len(OPPONENT_LEVELS)]
    expert = thinker(think, "expert", 0, ours["WEIGHTS"])
    opponent = thinker(think, opponent_level, 0, theirs["WEIGHTS"])
    return duel("rummy", setup, seed, (expert, opponent), lambda match: match.scores)


FITS = [
    WeightFit(
        ("WEIGHTS",),
        TABLES,
        lead_in_points,
        unit="points a hand",
        generations=6,
        deals=168,
        least_step=0,
        reach=0.06,
    )
]


def judge(view: View[Facts], rng: SeededRandom) -> MoveEvaluator:
    """Return an evaluator of draws, takes and discards.

    Melds and lay-offs are not judged, because a play-out lays cards by its own rule.
    """
    memory = recall_cards(view)
    on_table = TurnState.of(view).on_table

    def sample_deals() -> Iterator[HandsAndStock]:
        while True:
            drawable = single_bits(memory.drawable)
            rng.shuffle(drawable)
            surely_held = single_bits(memory.hidden & ~memory.drawable)
            rng.shuffle(surely_held)
            # Cards are dealt from the end, so those that cannot be in the stock are dealt first.
            undealt = drawable + surely_held
            hands = memory.held.copy()
            for seat in view.seats:
                while hands[seat].bit_count() < len(view.hand_of(seat)):
                    hands[seat] |= undealt.pop()
            yield hands, memory.stock or undealt

    def play_out(move: str, deal: HandsAndStock) -> Job[float]:
        hands, stock = deal
        return Rollout(view, on_table, hands, stock).play_out(Move.split(move))

    moves = [move for move in view.moves if not move.startswith(("meld", "layoff"))]
    return MoveEvaluator(sample_deals(), play_out, moves)
