"""How the weights of Aces Up are fitted, and how its hints are checked for blunders.

Wins are too rare to compare weights by playing with them. Instead, the weights are fitted to
predict how a game that follows the hints will end, from the positions along the way.
"""

from collections.abc import Mapping
from typing import Any

from game.games.aces_up.ai.evaluation import FULL_STOCK, features_of
from game.games.aces_up.ai.fast_rules import FastRules
from game.games.aces_up.ai.move_plans import SMALL_STOCK, MovePlanner
from game.search import WorkBudget
from game.search.jobs import run_to_end
from tools.games import MatchSetup, WeightFit
from tools.games.solitaires import judge_by_solver

BLUNDER = 0.25  # A blunder lowers the share of possible deals that can be won by this much.
TABLES = (
    *[MatchSetup(1)] * 5,
    MatchSetup(1, "classic"),
    MatchSetup(1, "book", {"whole_stock": True}),
)


def _play_deal(
    weights: Mapping[str, Any], setup: MatchSetup, seed: int
) -> tuple[list[list[float]], float]:
    """Play a deal by these weights, until it is won or the stock is small.

    Return a row of features for the tableau before each draw or deal, and the chance to win at the
    end. A row holds the features twice, scaled as they are for the LATE and the EARLY weights.
    """
    match = setup.dealt("aces-up", seed)
    fast_rules = FastRules(match.record.state)
    planner = MovePlanner(match.view(0), WorkBudget(10**9), (weights["LATE"], weights["EARLY"]))
    tableau, dealt = fast_rules.start
    rows: list[list[float]] = []
    while True:
        stock = fast_rules.cards[dealt:]
        if len(stock) <= SMALL_STOCK:
            # The planner tries these cards in every order, so its chance needs no weights.
            return rows, run_to_end(planner.best_plan(fast_rules, tableau, dealt)).win_chance
        tableau = fast_rules.discard_all(tableau)
        if fast_rules.after_each_gap_move(tableau):
            tableau = run_to_end(planner.best_plan(fast_rules, tableau, dealt)).tableau
        if fast_rules.is_won(tableau, dealt):
            return rows, 1
        features = features_of(fast_rules.columns(tableau), stock)
        stock_share = len(stock) / FULL_STOCK
        late_features = [feature * (1 - stock_share) for feature in features]
        early_features = [feature * stock_share for feature in features]
        rows.append(late_features + early_features)
        tableau, dealt = fast_rules.draw_or_deal(tableau, dealt)


def score(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], setup: MatchSetup, seed: int
) -> float:
    """Return the percentage chance that our weights win a deal. There is no opponent."""
    _, win_chance = _play_deal(ours, setup, seed)
    return 100 * win_chance


def positions(weights: Mapping[str, Any], setup: MatchSetup, seed: int) -> list[list[float]]:
    """Return rows to fit to: the features of a position, and then its game's final chance."""
    rows, win_chance = _play_deal(weights, setup, seed)
    # Consecutive positions are much alike, so only every third one is used.
    return [[*row, win_chance] for row in rows[seed % 3 :: 3]]


FITS = [
    WeightFit(
        names=("LATE", "EARLY"),
        tables=TABLES,
        score=score,
        unit="wins in 100",
        generations=300,
        deals=28_000,
        least_step=0,
        reach=0.05,
        positions=positions,
    )
]
judge = judge_by_solver
