"""Expert, which estimates each move from its card memory and then corrects the estimates.

1. Every move gets an estimate that needs no search (evaluation.py).
2. A small two-player endgame is solved exactly (endgame.py), which usually settles the choice.
3. Otherwise the moves are raced (game/search/move_race.py): each is played out on the same sampled
   deals. A move's value is its mean result, in which the estimate counts as `ESTIMATE_DEALS` deals
   more. Moves that fall clearly behind are dropped, to leave the budget to the others.

The values that Expert reports are relative to its chosen move, so that move has 0 and the rest have
0 or less. Expert chooses by what is likely, but it calls a thing certain only if it is proved.
"""

from collections.abc import Iterator, Mapping
from math import sqrt

from game.core import Move, View
from game.games.crazy_eights.ai import endgame, explain_move, hint_reasons
from game.games.crazy_eights.ai.card_memory import CardMemory
from game.games.crazy_eights.ai.deal_sampler import Deal, sample_deals
from game.games.crazy_eights.ai.evaluation import HandResultValue, estimate_play
from game.games.crazy_eights.ai.rollout import NO_CARD, FastMove, Rollout, to_fast_move
from game.games.crazy_eights.ai.weights import Weights
from game.games.crazy_eights.rules import Facts, twos_stack
from game.search import Advice, Job, SeededRandom, WorkBudget, finished_job
from game.search.move_race import GainStats, race

ESTIMATE_DEALS = 120  # A move's estimate counts for as much as this many deals.
MIN_DEALS_TO_DROP = 48
DEALS_PER_ROUND = 16  # Moves are dropped only at the end of a round.
# A move is dropped if it trails by this much divided by the square root of the number of deals,
# which is about two standard errors.
DROP_MARGIN = 1.0


def advise(
    view: View[Facts],
    proved_memory: CardMemory,
    rng: SeededRandom,
    budget: WorkBudget,
    weights: Weights,
) -> Job[Advice]:
    """Return Expert's move, with its reason and the value of every legal move."""
    likely_memory = proved_memory
    if view.options["free_draw"] or twos_stack(view.options):
        likely_memory = yield from CardMemory(view, assume_draws_forced=True).read_history()

    fast_moves = {move: to_fast_move(view, move) for move in map(Move.split, view.moves)}
    estimates = {}
    for move, fast_move in fast_moves.items():
        if fast_move != NO_CARD:
            estimates[move] = estimate_play(view, likely_memory, *fast_move, weights)
            yield
    estimated_values = {fast_moves[move]: estimate.value for move, estimate in estimates.items()}
    if "draw" in view.moves:
        draw_value = weights.needless_draw * (view.facts.debt or 1)
        estimated_values[NO_CARD] = max(estimated_values.values()) + draw_value

    exact_values = yield from endgame.exact_values(view, proved_memory, estimated_values, budget)
    if exact_values and (
        advice := _endgame_advice(view, fast_moves, exact_values, estimated_values)
    ):
        return advice

    deals = sample_deals(view, likely_memory, rng)
    gaps, finishers = yield from _race_moves(view, estimated_values, deals, rng, budget)
    best = max(fast_moves, key=lambda move: gaps[fast_moves[move]])
    move_values = {str(move): gaps[fast_move] for move, fast_move in fast_moves.items()}
    if best.verb == "draw":
        return Advice("draw", explain_move.reason_for_draw(view, list(estimates)), move_values)
    deals_led = _deals_led(fast_moves[best], finishers)
    reason = explain_move.reason_for_play(view, best, estimates, proved_memory, deals_led)
    return Advice(str(best), reason, move_values)


def _endgame_advice(
    view: View[Facts],
    fast_moves: Mapping[Move, FastMove],
    exact_values: Mapping[FastMove, float],
    estimated_values: Mapping[FastMove, float],
) -> Advice | None:
    """Return the best move of a solved endgame, or None if no move wins and all are equal.

    In that case the race is the better guide, as it finds the move against which the opponent is
    most likely to go wrong.
    """

    def exact_then_estimated(move: Move) -> tuple[float, float]:
        return exact_values[fast_moves[move]], estimated_values[fast_moves[move]]

    best = max(fast_moves, key=exact_then_estimated)
    best_value = exact_values[fast_moves[best]]
    move_values = {
        str(move): exact_values[fast_move] - best_value for move, fast_move in fast_moves.items()
    }
    opponent = view.left_of(view.mover)
    tie_value = 0 if view.options["target"] else 0.5
    if best_value > tie_value:
        return Advice(str(best), hint_reasons.COUNTED_OUT(seat=opponent), move_values)
    if min(move_values.values()) < 0:
        return Advice(str(best), hint_reasons.LEAST_LOSS(seat=opponent), move_values)
    return None


def _race_moves(
    view: View[Facts],
    estimated_values: Mapping[FastMove, float],
    deals: Iterator[Deal],
    rng: SeededRandom,
    budget: WorkBudget,
) -> Job[tuple[dict[FastMove, float], dict[FastMove, GainStats]]]:
    """Return every move's gap to the best, and the results of the moves that were not dropped."""
    rollout = Rollout(view, rng.shuffle)
    result_value = HandResultValue(view)
    gaps_when_dropped: dict[FastMove, float] = {}

    def play_out(move: FastMove, deal: Deal) -> Job[float]:
        return finished_job(result_value.evaluate(rollout.play_out(move, *deal)))

    def moves_to_drop(running: Mapping[FastMove, GainStats], deal_count: int) -> list[FastMove]:
        if deal_count >= MIN_DEALS_TO_DROP and deal_count % DEALS_PER_ROUND == 0:
            lowest_gap_kept = -DROP_MARGIN / sqrt(ESTIMATE_DEALS + deal_count)
            for move, gap in _gaps_to_best(running, estimated_values).items():
                if gap < lowest_gap_kept:
                    gaps_when_dropped[move] = gap
        return [move for move in running if move in gaps_when_dropped]

    results = yield from race(estimated_values, deals, play_out, budget, moves_to_drop)
    finishers = {move: gains for move, gains in results.items() if move not in gaps_when_dropped}
    return _gaps_to_best(finishers, estimated_values) | gaps_when_dropped, finishers


def _gaps_to_best(
    running: Mapping[FastMove, GainStats], estimated_values: Mapping[FastMove, float]
) -> dict[FastMove, float]:
    """Return each move's value less that of the best, by the estimate and the deals together."""
    totals = {
        move: gains.total + ESTIMATE_DEALS * estimated_values[move]
        for move, gains in running.items()
    }
    best_total = max(totals.values())
    return {
        move: (totals[move] - best_total) / (ESTIMATE_DEALS + gains.deals)
        for move, gains in running.items()
    }


def _deals_led(chosen: FastMove, finishers: Mapping[FastMove, GainStats]) -> int:
    """Return the number of deals raced if the chosen move did best in them, or else 0."""
    other_totals = [gains.total for move, gains in finishers.items() if move != chosen]
    if other_totals and finishers[chosen].total > max(other_totals):
        return finishers[chosen].deals
    return 0
