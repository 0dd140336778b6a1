"""Klondike: the hints' plans play deals out on a bare board, with no practice games."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from game.core import STOCK, View
from game.core.cards import BACK, PACK, Card
from game.games.klondike.ai.board import Board, recalled_stock
from game.games.klondike.ai.fast_rules import Model
from game.games.klondike.ai.fitted_weights import LAPS
from game.games.klondike.ai.move_plans import ENDGAME_ROOM, best_plan
from game.games.klondike.ai.player import WORK
from game.games.klondike.ai.search import Search
from game.games.klondike.rules import Facts
from game.search import SeededRandom, WorkBudget
from game.search.jobs import run_to_end
from tools.games import MatchSetup, MoveEvaluator, WeightFit
from tools.games.solitaires import judge_by_solver

BLUNDER = 0.25  # of the deals that can be won
# A loss scores up to this share of a win, by the cards turned up. That steadies the fit.
PROGRESS = 0.3
PATIENT = (
    *[MatchSetup(1, "classic", {"draw": 3})] * 3,
    MatchSetup(1, "book", {"redeals": "unlimited"}),
)
HURRIED = (*[MatchSetup(1)] * 4, MatchSetup(1, "classic", {"draw": 3, "redeals": 2}))
TABLES = (MatchSetup(1), MatchSetup(1, "classic", {"draw": 3}))


def _as_seen(board: Board, unseen: set[Card]) -> Board:
    seen = copy(board)
    seen.downs, seen.stock = [[BACK] * len(it) for it in board.downs], board.stock.copy()
    seen.stock.cards = [BACK if card in unseen else card for card in board.stock.cards]
    return seen


def score(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], table: MatchSetup, seed: int
) -> float:
    board = Board(table.dealt("klondike", seed).record.state)
    weights, laps = ours.get("PATIENT") or ours["HURRIED"], ours.get("LAPS", LAPS)
    unseen = set(board.stock.cards)
    while (covers := board.covering()) or unseen:
        plan = run_to_end(best_plan(_as_seen(board, unseen), WorkBudget(WORK), weights, laps))
        if plan.has_purpose and plan.plays:
            for play in plan.plays:
                board.make([play])
                if play.card in covers:
                    break
        elif unseen:
            board.stock.turn()
            unseen -= set(board.stock.cards[: board.stock.turned])
        else:
            return 100 * PROGRESS * (1 - sum(covers.values()) / len(PACK))
    return (
        100
        if run_to_end(Search(Model(board)).run(WorkBudget(WORK), ENDGAME_ROOM))
        else 100 * PROGRESS
    )


FITS = [
    WeightFit(("PATIENT",), PATIENT, score, "points in 100", 6, 20, least_step=5, reach=0.15),
    WeightFit(
        ("HURRIED", "LAPS"), HURRIED, score, "points in 100", 8, 50, least_step=5, reach=0.15
    ),
]


def judge(view: View[Facts], dice: SeededRandom) -> MoveEvaluator:
    return judge_by_solver(view, dice, {STOCK: recalled_stock(view)})
