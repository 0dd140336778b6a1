"""Crazy Eights: Expert's estimate, with no search, plays itself and Normal."""

from collections.abc import Mapping
from typing import Any

from game.core import Move, View
from game.games.crazy_eights.ai.card_memory import Memory
from game.games.crazy_eights.ai.deal_sampler import Deal, sample_deals
from game.games.crazy_eights.ai.evaluation import Stakes
from game.games.crazy_eights.ai.player import think
from game.games.crazy_eights.ai.rollout import Rollout, play_of
from game.games.crazy_eights.rules import Facts
from game.match import Match
from game.search import Job, SeededRandom, finished_job
from game.search.jobs import run_to_end
from tools.games import MatchSetup, MoveEvaluator, WeightFit
from tools.selfplay import duel, thinker

BLUNDER = 0.2  # of the chance of winning the hand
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
    if match.record.state.options["target"]:
        return [score * Stakes.POINT for score in match.scores]
    assert match.outcome
    winners = match.outcome.winners
    return [(seat in winners) / len(winners) for seat in match.record.state.seats]


def score(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], table: MatchSetup, seed: int
) -> float:
    rival = thinker(think, "normal" if seed % 2 else "expert", 0, theirs["WEIGHTS"])
    sides = thinker(think, "expert", 0, ours["WEIGHTS"]), rival
    return duel("crazy-eights", table, seed, sides, _payoffs) / 2


FITS = [WeightFit(("WEIGHTS",), TABLES, score, "of a hand won", 18, 210, least_step=0.02)]


def judge(view: View[Facts], dice: SeededRandom) -> MoveEvaluator:
    rollout, stakes = Rollout(view, dice.shuffle), Stakes(view)

    def result(move: str, deal: Deal) -> Job[float]:
        return finished_job(stakes.worth(rollout.play_out(play_of(view, Move.split(move)), *deal)))

    return MoveEvaluator(
        sample_deals(view, run_to_end(Memory(view).recall()), dice), result, view.moves
    )
