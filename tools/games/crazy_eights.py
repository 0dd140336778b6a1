"""Crazy Eights: Expert's estimate, with no search, plays itself and Normal."""

from collections.abc import Mapping
from typing import Any

from game.core import Move, View
from game.games.crazy_eights.ai.evaluation import Stakes
from game.games.crazy_eights.ai.memory import Memory
from game.games.crazy_eights.ai.player import think
from game.games.crazy_eights.ai.rollout import Rollout, play_of
from game.games.crazy_eights.ai.sampler import Deal, sample_deals
from game.games.crazy_eights.rules import Facts
from game.match import Match
from game.search import Dice, Thinking, at_once
from game.search.thinking import finished
from tools.games import Fit, Judge, Table
from tools.selfplay import duel, thinker

BLUNDER = 0.2  # of the chance of winning the hand
TABLES = (
    *[Table(2)] * 3,
    Table(4),
    Table(2, "book", {"action_cards": True, "stack_twos": True}),
    Table(3, "book", {"action_cards": True, "stack_twos": True, "reshuffle": True, "target": 100}),
    Table(2, "book", {"free_draw": True, "draw_limit": 3, "seven_cards": True, "target": 100}),
)


def _payoffs(match: Match) -> list[float]:
    if match.record.state.options["target"]:
        return [score * Stakes.POINT for score in match.scores]
    assert match.outcome
    winners = match.outcome.winners
    return [(seat in winners) / len(winners) for seat in match.record.state.seats]


def score(ours: Mapping[str, Any], theirs: Mapping[str, Any], table: Table, seed: int) -> float:
    rival = thinker(think, "normal" if seed % 2 else "expert", 0, theirs["WEIGHTS"])
    sides = thinker(think, "expert", 0, ours["WEIGHTS"]), rival
    return duel("crazy-eights", table, seed, sides, _payoffs) / 2


FITS = [Fit(("WEIGHTS",), TABLES, score, "of a hand won", 18, 210, least_step=0.02)]


def judge(view: View[Facts], dice: Dice) -> Judge:
    rollout, stakes = Rollout(view, dice.shuffle), Stakes(view)

    def result(move: str, deal: Deal) -> Thinking[float]:
        return at_once(stakes.worth(rollout.play_out(play_of(view, Move.split(move)), *deal)))

    return Judge(sample_deals(view, finished(Memory(view).recall()), dice), result, view.moves)
