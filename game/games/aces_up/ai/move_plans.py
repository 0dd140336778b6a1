"""Looking ahead through the face-up cards, as far as the next deal or draw."""

from functools import cache, partial
from itertools import permutations
from math import fsum
from typing import NamedTuple

from game.core import View
from game.core.cards import PACK, Cards
from game.games.aces_up import rules
from game.games.aces_up.ai.evaluation import FITTED, Weights, chance
from game.games.aces_up.ai.fast_rules import Model
from game.search import Job, WorkBudget

LAST_CARDS = 4  # a stock this small is tried in every order
TABLES_A_STEP = 6


class Plan(NamedTuple):
    chance: float
    table: int  # as the plan leaves it

    @property
    def merit(self) -> tuple[float, int]:
        """When a win is out of reach, it is still better to clear more cards."""
        return self.chance, -self.table.bit_count()


def unseen(view: View[None]) -> Cards:
    """The cards of the stock, in the order of a new pack."""
    seen = set(sum(rules.columns(view), view.pile(rules.DISCARDS)))
    return tuple(card for card in PACK if card not in seen)


class Planner:
    """Finds the best plan that makes every discard and fills every gap it can.

    Once the budget is spent it looks no further than the discards that are on offer.
    """

    def __init__(self, view: View[None], budget: WorkBudget, weights: Weights = FITTED) -> None:
        self.budget, self._weights = budget, weights
        self.is_thorough = True  # the budget has not run out
        self.stock = unseen(view)
        # A model for each order of the stock. They all number the face-up cards alike.
        self._supposing = cache(partial(Model, view))
        self.model = self._supposing(self.stock)
        self._plans: dict[tuple[tuple[Cards, ...], Cards], Plan] = {}
        self._count = 0

    def best(self, model: Model, table: int, dealt: int) -> Job[Plan]:
        table = model.cleared(table)
        if model.is_won(table, dealt):
            return Plan(1, table)
        key = columns, stock = model.columns(table), model.cards[dealt:]
        if key in self._plans:
            return self._plans[key]
        if self._count % TABLES_A_STEP == 0:
            yield
            self.is_thorough = self.budget.spend()
        self._count += 1
        plans = []
        for child in model.fillings(table) if self.is_thorough else ():
            plans.append((yield from self.best(model, child, dealt)))
        if plans:
            plan = max(plans, key=lambda plan: plan.merit)
        elif len(stock) > LAST_CARDS or not self.is_thorough:
            plan = Plan(chance(columns, stock, self._weights), table)
        else:
            plan = Plan((yield from self._over_every_order(model, table, dealt)), table)
        self._plans[key] = plan
        return plan

    def _over_every_order(self, model: Model, table: int, dealt: int) -> Job[float]:
        if dealt == model.size:
            return 0
        earlier, stock = model.cards[model.start[1] : dealt], model.cards[dealt:]
        chances = []
        for turned in permutations(stock, model.turned(table, dealt)[1] - dealt):
            rest = tuple(card for card in stock if card not in turned)
            other = self._supposing(earlier + turned + rest)
            chances.append((yield from self.best(other, *other.turned(table, dealt))).chance)
        return fsum(chances) / len(chances)
