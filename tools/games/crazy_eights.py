"""Crazy Eights' part in fitting the weights and in finding blunders.

The weights are fitted by play. Expert, with its estimate alone and no search, plays against Normal
on half of the deals, and against itself with other weights on the rest.
"""

from collections.abc import Mapping
from typing import Any

from game.core import Move, View
from game.games.crazy_eights.ai.card_memory import CardMemory
from game.games.crazy_eights.ai.deal_sampler import Deal, sample_deals
from game.games.crazy_eights.ai.evaluation import HandResultValue
from game.games.crazy_eights.ai.player import think
from game.games.crazy_eights.ai.rollout import Rollout, to_fast_move
from game.games.crazy_eights.rules import Facts
from game.match import Match
from game.search import Job, SeededRandom, finished_job
from game.search.jobs import run_to_end
from tools.games import MatchSetup, MoveEvaluator, WeightFit
from tools.selfplay import duel, thinker

BLUNDER = 0.2  # A move is a blunder if it loses this much of the chance of winning the hand.
# The deals take these set-ups in turn, so one that is listed three times gets three shares.
TABLES = (
    *[MatchSetup(2)] * 3,
    MatchSetup(4),
    MatchSetup(2, "book", {"action_cards": True, "stack_twos": True}),
    MatchSetup(
        3, "book", {"action_cards": True, "stack_twos": True, "reshuffle": True, "target": 100}
    ),
    MatchSetup(2, "book", {"free_draw": True, "draw_limit": 3, "seven_cards": True, "target": 100}),
)


def _payoffs(match: Match) -> list[float]:
    """Return what each seat gained from the first hand: its points, or its share of the win."""
    state = match.record.state
    if state.options["target"]:
        return [points * HandResultValue.PER_POINT for points in match.scores]
    assert match.outcome
    winners = match.outcome.winners
    return [1 / len(winners) if seat in winners else 0.0 for seat in state.seats]


def score_weights(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], setup: MatchSetup, seed: int
) -> float:
    """Return how far above an even result our weights finish on one deal, from both sides."""
    player = thinker(think, "expert", 0, ours["WEIGHTS"])
    opponent = thinker(think, "normal" if seed % 2 else "expert", 0, theirs["WEIGHTS"])
    return duel("crazy-eights", setup, seed, (player, opponent), _payoffs) / 2


FITS = [WeightFit(("WEIGHTS",), TABLES, score_weights, "of a hand won", 18, 210, least_step=0.02)]


def judge(view: View[Facts], rng: SeededRandom) -> MoveEvaluator:
    """Return an evaluator that plays each legal move out on sampled deals."""
    rollout = Rollout(view, rng.shuffle)
    result_value = HandResultValue(view)
    memory = run_to_end(CardMemory(view).read_history())

    def play_out(move: str, deal: Deal) -> Job[float]:
        final_hands = rollout.play_out(to_fast_move(view, Move.split(move)), *deal)
        return finished_job(result_value.evaluate(final_hands))

    return MoveEvaluator(sample_deals(view, memory, rng), play_out, view.moves)
