"""Expert: estimates each move from what it remembers, then corrects the estimates by a race."""

from collections.abc import Mapping
from math import sqrt

from game.core import Move, View
from game.games.crazy_eights.ai import endgame, explain_move, hint_reasons
from game.games.crazy_eights.ai.card_memory import Memory
from game.games.crazy_eights.ai.deal_sampler import Deal, sample_deals
from game.games.crazy_eights.ai.evaluation import Stakes, prospect
from game.games.crazy_eights.ai.rollout import DRAW, Play, Rollout, play_of
from game.games.crazy_eights.ai.weights import Weights
from game.games.crazy_eights.rules import Facts, twos_stack
from game.search import Advice, Job, SeededRandom, WorkBudget, finished_job
from game.search.move_race import GainStats, race

ESTIMATE_DEALS = 120  # the estimate counts for as much as this many deals
FIRST_DROP = 48  # deals, before any move is dropped
ROUND = 16  # moves are dropped once in this many deals
CLEAR_GAP = 1.0  # about two standard errors, once divided by the root of the deals


def advise(
    view: View[Facts], sure: Memory, dice: SeededRandom, budget: WorkBudget, weights: Weights
) -> Job[Advice]:
    """It plays on what is likely, but calls a thing certain only if it is sure."""
    likely = sure
    if view.options["free_draw"] or twos_stack(view.options):
        likely = yield from Memory(view, trusting=True).recall()
    plays = {move: play_of(view, move) for move in map(Move.split, view.moves)}
    after = {}
    for move, play in plays.items():
        if play != DRAW:
            after[move] = prospect(view, likely, *play, weights)
            yield
    estimates = {plays[move]: it.worth for move, it in after.items()}
    if "draw" in view.moves:
        estimates[DRAW] = max(estimates.values()) + weights.needless_draw * (view.facts.debt or 1)
    if exact := (yield from endgame.worth_of(view, sure, estimates, budget)):
        best = max(plays, key=lambda move: (exact[plays[move]], estimates[plays[move]]))
        gaps = {str(move): exact[play] - exact[plays[best]] for move, play in plays.items()}
        if exact[plays[best]] > (0 if view.options["target"] else 0.5):
            return Advice(str(best), hint_reasons.COUNTED_OUT(seat=view.left_of(view.mover)), gaps)
        if min(gaps.values()):  # if all lose alike, the race finds the best chance of a slip
            return Advice(str(best), hint_reasons.LEAST_LOSS(seat=view.left_of(view.mover)), gaps)
    rollout, stakes = Rollout(view, dice.shuffle), Stakes(view)
    dropped: dict[Play, float] = {}  # each with its gap at the time

    def result(play: Play, deal: Deal) -> Job[float]:
        return finished_job(stakes.worth(rollout.play_out(play, *deal)))

    def behind(running: Mapping[Play, GainStats], deals: int) -> list[Play]:
        if deals >= FIRST_DROP and deals % ROUND == 0:
            bar = -CLEAR_GAP / sqrt(ESTIMATE_DEALS + deals)
            dropped.update({it: gap for it, gap in _gaps(running, estimates).items() if gap < bar})
        return [play for play in running if play in dropped]

    tallies = yield from race(estimates, sample_deals(view, likely, dice), result, budget, behind)
    left = {play: tally for play, tally in tallies.items() if play not in dropped}
    behind_by = _gaps(left, estimates) | dropped
    best = max(plays, key=lambda move: behind_by[plays[move]])
    worth = {str(move): behind_by[play] for move, play in plays.items()}
    if best.verb == "draw":
        return Advice("draw", explain_move.why_draw(view, list(after)), worth)
    winner = left.pop(plays[best])
    has_led = bool(left) and all(winner.total > other.total for other in left.values())
    return Advice(
        str(best), explain_move.why(view, best, after, sure, winner.deals * has_led), worth
    )


def _gaps(running: Mapping[Play, GainStats], estimates: Mapping[Play, float]) -> dict[Play, float]:
    """How far each move is behind the best, by the estimate and the deals together."""
    totals = {play: it.total + ESTIMATE_DEALS * estimates[play] for play, it in running.items()}
    best = max(totals.values())
    return {it: (totals[it] - best) / (ESTIMATE_DEALS + running[it].deals) for it in running}
