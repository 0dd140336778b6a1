"""Klondike's part in the tools: the fits for its weights, and a judge of its moves.

A fit scores weights by following the plans of the hints through whole deals. For speed it plays on
`MutablePiles` rather than through a match, and it plays no practice games.
"""

from collections.abc import Mapping
from copy import copy
from typing import Any

from game.core import STOCK, View
from game.core.cards import BACK, PACK, Card
from game.games.klondike.ai.board import MutablePiles, recalled_stock
from game.games.klondike.ai.fast_rules import FastRules
from game.games.klondike.ai.fitted_weights import TALON_WEIGHTS
from game.games.klondike.ai.move_plans import MAX_ENDGAME_POSITIONS, best_plan
from game.games.klondike.ai.player import USUAL_WORK
from game.games.klondike.ai.search import PositionSearch
from game.games.klondike.rules import Facts
from game.search import SeededRandom, WorkBudget
from game.search.jobs import run_to_end
from tools.games import MatchSetup, MoveEvaluator, WeightFit
from tools.games.solitaires import judge_by_solver

BLUNDER = 0.25  # A blunder lowers the share of sampled deals that can be won by this much.
TABLES = (MatchSetup(1), MatchSetup(1, "classic", {"draw": 3}))

WIN_SCORE = 100
# A loss scores up to this much, by how few cards stay face down. That makes a fit less noisy.
MAX_LOSS_SCORE = WIN_SCORE * 0.3
UNLIMITED_REDEAL_SETUPS = (
    *[MatchSetup(1, "classic", {"draw": 3})] * 3,
    MatchSetup(1, "book", {"redeals": "unlimited"}),
)
LIMITED_REDEAL_SETUPS = (*[MatchSetup(1)] * 4, MatchSetup(1, "classic", {"draw": 3, "redeals": 2}))


def _hide_unseen_cards(piles: MutablePiles, unseen_in_stock: set[Card]) -> MutablePiles:
    """Return a shallow copy of the piles with `BACK` for each card that a player has not seen."""
    visible = copy(piles)
    visible.face_down = [[BACK] * len(hidden) for hidden in piles.face_down]
    visible.stock = piles.stock.copy()
    visible.stock.cards = [BACK if card in unseen_in_stock else card for card in piles.stock.cards]
    return visible


def score(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], setup: MatchSetup, seed: int
) -> float:
    """Return how well our weights play one deal. A solitaire has no use for `theirs`."""
    piles = MutablePiles(setup.dealt("klondike", seed).record.state)
    weights = ours.get("UNLIMITED_REDEALS") or ours["LIMITED_REDEALS"]
    talon_weights = ours.get("TALON_WEIGHTS", TALON_WEIGHTS)
    unseen_in_stock = set(piles.stock.cards)
    while (covers := piles.covers()) or unseen_in_stock:
        visible = _hide_unseen_cards(piles, unseen_in_stock)
        plan = run_to_end(best_plan(visible, WorkBudget(USUAL_WORK), weights, talon_weights))
        if plan.reaches_goal and plan.plays:
            for play in plan.plays:
                piles.make_plays([play])
                if play.card in covers:
                    break  # A new card has turned up, so it is time for a new plan.
        elif unseen_in_stock:
            piles.stock.draw_or_redeal()
            unseen_in_stock -= set(piles.stock.cards[: piles.stock.talon_size])
        else:
            return MAX_LOSS_SCORE * (1 - sum(covers.values()) / len(PACK))
    # Every card has been seen, so a search can settle the rest.
    search = PositionSearch(FastRules(piles))
    winning_line = run_to_end(search.run(WorkBudget(USUAL_WORK), MAX_ENDGAME_POSITIONS))
    return WIN_SCORE if winning_line else MAX_LOSS_SCORE


FITS = [
    WeightFit(
        ("UNLIMITED_REDEALS",),
        UNLIMITED_REDEAL_SETUPS,
        score,
        unit="points in 100",
        generations=6,
        deals=20,
        least_step=5,
        reach=0.15,
    ),
    WeightFit(
        ("LIMITED_REDEALS", "TALON_WEIGHTS"),
        LIMITED_REDEAL_SETUPS,
        score,
        unit="points in 100",
        generations=8,
        deals=50,
        least_step=5,
        reach=0.15,
    ),
]


def judge(view: View[Facts], rng: SeededRandom) -> MoveEvaluator:
    """Return an evaluator whose sampled deals keep the stock's order, if the player has seen it."""
    return judge_by_solver(view, rng, {STOCK: recalled_stock(view)})
