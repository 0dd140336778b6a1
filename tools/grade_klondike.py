"""Grading Klondike's deals.

A deal is as hard as a casual player finds it. That player never looks ahead or at a hidden card,
mostly plays what it sees, and has its own luck each time. Only deals that the solver wins are kept.
"""

from collections.abc import Iterator, Mapping
from itertools import count

from game.core.deal import checked_deal
from game.core.options import Value
from game.core.record import Record
from game.games.klondike.ai.bits import ALL
from game.games.klondike.ai.board import Board
from game.games.klondike.ai.model import MOVED_AT, UP_AT, Model, is_onward, is_won
from game.games.klondike.ai.search import Search
from game.games.klondike.ai.solver import FIRST_TRY
from game.games.klondike.rules import GAME
from game.search.thinking import Budget, Dice, think_through

# The rules that have lists of their own, as changes to the book's. ai/winnable.py picks by name.
LISTS: Mapping[str, Mapping[str, Value]] = {
    "classic": GAME.classic,
    "classic, draw 3": {**GAME.classic, "draw": 3},
    "unlimited": {"redeals": "unlimited"},
    "unlimited, draw 3": {"redeals": "unlimited", "draw": 3},
    "book": {},
    "book, draw 3": {"draw": 3},
    "strict": {"strict_draw": True},
    "strict, draw 3": {"strict_draw": True, "draw": 3},
}
TRIES = 12
WINS = {"easy": range(7, TRIES + 1), "medium": range(2, 5), "hard": range(1)}  # of those tries
WANTED, USUAL_WANTED = {"book": 150, "classic": 100, "classic, draw 3": 100}, 30  # of each grade
OVERLOOKED = 0.02  # how often the casual player draws although a card could move
PATIENCE = 60  # turns of the stock without a move, after which it gives up


def wins_casually(model: Model, dice: Dice) -> bool:
    """The model has no turns of its own, so only the talon's top card is in play."""
    covers = model.in_columns - sum(column[0] for column in model.columns if column)
    position, idle = model.start, 0

    def appeal(after: int) -> float:
        change = after ^ position
        uncovers, goes_up = change >> MOVED_AT & covers, change >> UP_AT & ALL
        return (bool(uncovers) + bool(goes_up)) / 2 + dice.random()

    while not is_won(position) and idle < PATIENCE:
        plays = [after for after in model.children(position) if is_onward(position, after)]
        turned = model.turned(position)
        if plays and (model.is_strict or not turned or dice.random() > OVERLOOKED):
            position, idle = max(plays, key=appeal), 0
        elif turned:
            position, idle = turned[0], idle + 1
        else:
            break
    return is_won(position)


def grade_of(number: int, rules: Mapping[str, Value], wanted: list[str]) -> str | None:
    """A deal's grade, if it is one of those wanted and the deal is proved winnable."""
    board = Board(Record(checked_deal(GAME, options=rules, seed=number)).state)
    model, dice, won = Model(board, prunes=False, turns=False), Dice(number), 0
    for left in reversed(range(TRIES)):
        won += wins_casually(model, dice)
        wanted = [it for it in wanted if won <= WINS[it][-1] and won + left >= WINS[it][0]]
        if not wanted:
            return None
    # The solver's own first try, so that the page can show the win at once.
    budget = Budget(FIRST_TRY)
    is_proved = think_through(Search(Model(board)).run(budget, FIRST_TRY), budget)
    return wanted[0] if is_proved else None


def graded(rules: Mapping[str, Value], each: int) -> dict[str, list[int]]:
    """The first deals of each grade, counting from deal 1."""
    found: dict[str, list[int]] = {grade: [] for grade in WINS}
    numbers = count(1)
    while wanted := [grade for grade in WINS if len(found[grade]) < each]:
        number = next(numbers)
        if grade := grade_of(number, rules, wanted):
            found[grade].append(number)
    return found


def lists() -> Iterator[tuple[str, dict[str, list[int]]]]:
    for name, rules in LISTS.items():
        yield name, graded(rules, WANTED.get(name, USUAL_WANTED))
