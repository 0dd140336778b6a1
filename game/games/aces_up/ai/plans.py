"""Looking ahead through the face-up cards, as far as the next deal or draw."""

from itertools import permutations
from math import fsum
from typing import NamedTuple

from game.core.cards import ACE_HIGH, Card, Cards, rank
from game.core.options import Options
from game.games.aces_up.ai.outlook import Columns, chance
from game.search.thinking import Budget, Thinking

LAST_CARDS = 4  # a stock this small is tried in every order
TABLES_A_STEP = 6


class Plan(NamedTuple):
    chance: float
    columns: Columns  # as the plan leaves them

    @property
    def merit(self) -> tuple[float, int]:
        """When a win is out of reach, it is still better to clear more cards."""
        return self.chance, -size(self.columns)


def size(columns: Columns) -> int:
    return sum(map(len, columns))


def without(columns: Columns, card: Card) -> Columns:
    return tuple(cards[:-1] if cards and cards[-1] == card else cards for cards in columns)


def moved(columns: Columns, card: Card, gap: int) -> Columns:
    rest = without(columns, card)
    return (*rest[:gap], (card,), *rest[gap + 1 :])


def cleared(columns: Columns) -> Columns:
    """The columns once every discard has been made."""
    while True:
        best: dict[str, Card] = {}
        for card in [cards[-1] for cards in columns if cards]:
            rival = best.setdefault(card[1], card)
            if rival != card:
                columns = without(columns, card if ACE_HIGH[card] < ACE_HIGH[rival] else rival)
                break
        else:
            return columns


def gaps_in(columns: Columns) -> list[int]:
    return [place for place, cards in enumerate(columns) if not cards]


def movers(columns: Columns, options: Options) -> list[Card]:
    """The cards that can move to a gap."""
    if all(columns):
        return []
    tops = [cards[-1] for cards in columns if len(cards) > 1]
    return [card for card in tops if rank(card) == "A" or not options["aces_only"]]


def dealt_on(columns: Columns, stock: Cards, options: Options) -> tuple[Columns, Cards]:
    """The columns and stock after a draw or, if there can be none, a deal. Top card first."""
    if not all(columns) and not options["no_draw"]:
        return moved(columns, stock[0], gaps_in(columns)[0]), stock[1:]
    return tuple(cards + stock[place : place + 1] for place, cards in enumerate(columns)), stock[4:]


def is_won(columns: Columns, stock: Cards, options: Options) -> bool:
    aces_up = all(len(cards) == 1 and rank(cards[0]) == "A" for cards in columns)
    return aces_up and not (stock and options["whole_stock"])


class Planner:
    """Finds the best plan that makes every discard and fills every gap it can.

    The order of a stock given to it means nothing. Once the budget is spent it looks no further
    than the discards that are on offer.
    """

    def __init__(self, options: Options, budget: Budget) -> None:
        self.options = options
        self.budget = budget
        self.is_thorough = True  # it has never had to stop short
        self._plans: dict[tuple[Columns, Cards], Plan] = {}
        self._count = 0

    def best(self, columns: Columns, stock: Cards) -> Thinking[Plan]:
        columns = cleared(columns)
        if is_won(columns, stock, self.options):
            return Plan(1, columns)
        if (columns, stock) not in self._plans:
            if self._count % TABLES_A_STEP == 0:
                yield
                self.is_thorough = self.budget.spend()
            self._count += 1
            self._plans[columns, stock] = yield from self._search(columns, stock)
        return self._plans[columns, stock]

    def _search(self, columns: Columns, stock: Cards) -> Thinking[Plan]:
        if not self.is_thorough:
            return Plan(chance(columns, stock), columns)
        plans = []
        for card in movers(columns, self.options):
            for gap in gaps_in(columns):
                plans.append((yield from self.best(moved(columns, card, gap), stock)))
        if plans:
            return max(plans, key=lambda plan: plan.merit)
        if len(stock) > LAST_CARDS:
            return Plan(chance(columns, stock), columns)
        return Plan((yield from self._over_every_order(columns, stock)), columns)

    def _over_every_order(self, columns: Columns, stock: Cards) -> Thinking[float]:
        if not stock:
            return 0
        is_draw = not all(columns) and not self.options["no_draw"]
        chances = []
        for turned in permutations(stock, 1 if is_draw else len(stock)):
            order = turned + tuple(card for card in stock if card not in turned)
            chances.append((yield from self.best(*dealt_on(columns, order, self.options))).chance)
        return fsum(chances) / len(chances)
