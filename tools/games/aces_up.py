"""Aces Up: wins are too rare to fit by, so the weights learn to foretell how self-play ends."""

from collections.abc import Mapping
from typing import Any

from game.games.aces_up.ai.evaluation import FULL_STOCK, features_of
from game.games.aces_up.ai.fast_rules import Model
from game.games.aces_up.ai.move_plans import LAST_CARDS, Planner
from game.search import WorkBudget
from game.search.jobs import run_to_end
from tools.games import MatchSetup, WeightFit
from tools.games.solitaires import judge_by_solver

BLUNDER = 0.25  # of the deals that can be won
TABLES = (
    *[MatchSetup(1)] * 5,
    MatchSetup(1, "classic"),
    MatchSetup(1, "book", {"whole_stock": True}),
)


def _played(
    weights: Mapping[str, Any], table: MatchSetup, seed: int
) -> tuple[list[list[float]], float]:
    """The features of each table that the stock is played on, and the chance at the last."""
    rows: list[list[float]] = []
    match = table.dealt("aces-up", seed)
    model = Model(match.record.state)
    planner = Planner(match.view(0), WorkBudget(10**9), (weights["LATE"], weights["EARLY"]))
    cards, dealt = model.start
    while True:
        stock = model.cards[dealt:]
        if len(stock) <= LAST_CARDS:  # the planner tries these in every order
            return rows, run_to_end(planner.best(model, cards, dealt)).chance
        cards = model.cleared(cards)
        if model.fillings(cards):
            cards = run_to_end(planner.best(model, cards, dealt)).table
        if model.is_won(cards, dealt):
            return rows, 1
        features, full = features_of(model.columns(cards), stock), len(stock) / FULL_STOCK
        rows.append([it * share for share in (1 - full, full) for it in features])
        cards, dealt = model.turned(cards, dealt)


def score(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], table: MatchSetup, seed: int
) -> float:
    return 100 * _played(ours, table, seed)[1]


def positions(weights: Mapping[str, Any], table: MatchSetup, seed: int) -> list[list[float]]:
    rows, end = _played(weights, table, seed)
    return [[*row, end] for row in rows[seed % 3 :: 3]]  # neighbours are much alike


FITS = [WeightFit(("LATE", "EARLY"), TABLES, score, "wins in 100", 300, 28_000, 0, 0.05, positions)]
judge = judge_by_solver
