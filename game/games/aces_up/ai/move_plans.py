"""The look-ahead behind the hints, which uses only the face-up cards.

A plan makes every discard and fills every gap that it can, up to the next draw or deal. The planner
tries every such series of moves, and values the tableau that each one ends on. With a large stock,
that value is the estimate from evaluation.py. With a small stock it is worked out: the planner
tries every order in which the next cards could come, plans on from each, and takes the mean.

Once the budget is spent, the planner only makes the discards that are on offer and then estimates.
"""

from functools import cache, partial
from itertools import permutations
from math import fsum
from typing import NamedTuple

from game.core import View
from game.core.cards import PACK, Cards
from game.games.aces_up import rules
from game.games.aces_up.ai.evaluation import FITTED_WEIGHTS, Weights, estimate_win_chance
from game.games.aces_up.ai.fast_rules import FastRules
from game.search import Job, WorkBudget

SMALL_STOCK = 4  # A stock of this many cards or fewer is tried in every order.
POSITIONS_PER_STEP = 6


class Plan(NamedTuple):
    """The result of a series of discards and moves to gaps."""

    win_chance: float
    tableau: int  # This is the tableau that the moves end on.

    @property
    def sort_key(self) -> tuple[float, int]:
        """Return a key that is greater for a better chance, and then for fewer cards left."""
        return self.win_chance, -self.tableau.bit_count()


def unseen_cards(view: View[None]) -> Cards:
    """Return the cards of the stock, in the order of a new pack."""
    seen = set(view.pile(rules.DISCARDS)).union(*rules.columns(view))
    return tuple(card for card in PACK if card not in seen)


class MovePlanner:
    """The search for the best plans from one view."""

    def __init__(
        self, view: View[None], budget: WorkBudget, weights: Weights = FITTED_WEIGHTS
    ) -> None:
        self._budget = budget
        self._weights = weights
        self.is_within_budget = True
        self.stock = unseen_cards(view)
        # Each supposed order of the stock needs its own FastRules. They all give the face-up cards
        # the same numbers, so they can share a tableau.
        self._fast_rules_for_stock = cache(partial(FastRules, view))
        self.fast_rules = self._fast_rules_for_stock(self.stock)
        # The key is the columns and the stock.
        self._known_plans: dict[tuple[tuple[Cards, ...], Cards], Plan] = {}
        self._positions_searched = 0

    def best_plan(self, fast_rules: FastRules, tableau: int, dealt: int) -> Job[Plan]:
        """Return the best plan from this position. It does not depend on the stock's order."""
        tableau = fast_rules.discard_all(tableau)
        if fast_rules.is_won(tableau, dealt):
            return Plan(1, tableau)
        columns = fast_rules.columns(tableau)
        stock = fast_rules.cards[dealt:]
        key = columns, stock
        if key in self._known_plans:
            return self._known_plans[key]
        if self._positions_searched % POSITIONS_PER_STEP == 0:
            yield
            self.is_within_budget = self._budget.spend()
        self._positions_searched += 1

        plans = []
        if self.is_within_budget:
            for child in fast_rules.after_each_gap_move(tableau):
                plans.append((yield from self.best_plan(fast_rules, child, dealt)))
        if plans:
            best = max(plans, key=lambda plan: plan.sort_key)
        elif len(stock) > SMALL_STOCK or not self.is_within_budget:
            best = Plan(estimate_win_chance(columns, stock, self._weights), tableau)
        else:
            win_chance = yield from self._mean_win_chance(fast_rules, tableau, dealt)
            best = Plan(win_chance, tableau)
        self._known_plans[key] = best
        return best

    def _mean_win_chance(self, fast_rules: FastRules, tableau: int, dealt: int) -> Job[float]:
        """Return the mean chance to win, over every way that the next draw or deal could fall."""
        if dealt == fast_rules.card_count:
            return 0
        _, dealt_at_start = fast_rules.start
        _, dealt_next = fast_rules.draw_or_deal(tableau, dealt)
        earlier_cards = fast_rules.cards[dealt_at_start:dealt]
        stock = fast_rules.cards[dealt:]
        chances = []
        for next_cards in permutations(stock, dealt_next - dealt):
            later_cards = tuple(card for card in stock if card not in next_cards)
            reordered = self._fast_rules_for_stock(earlier_cards + next_cards + later_cards)
            plan = yield from self.best_plan(reordered, *reordered.draw_or_deal(tableau, dealt))
            chances.append(plan.win_chance)
        return fsum(chances) / len(chances)
