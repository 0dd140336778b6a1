"""Writes deal_numbers.py: `python -m game.games.klondike.ai.grade`.

A deal is as hard as a casual player finds it. That player never looks ahead or at a hidden card,
mostly plays what it sees, and has its own luck each time. Only deals that the solver wins are kept.
"""

from collections.abc import Mapping
from itertools import count
from pathlib import Path
from textwrap import wrap

from game.core.deal import checked_deal
from game.core.options import Value
from game.core.record import Record
from game.games.klondike.ai.board import Board
from game.games.klondike.ai.maze import Maze
from game.games.klondike.ai.packing import ALL, MOVED_AT, UP_AT, is_onward, is_won
from game.games.klondike.ai.search import Search
from game.games.klondike.ai.solver import FIRST_TRY
from game.games.klondike.ai.winnable import LISTS
from game.games.klondike.rules import GAME
from game.search.thinking import Budget, Dice, think_through

TRIES = 12
GRADES = {"easy": range(7, TRIES + 1), "medium": range(2, 5), "hard": range(1)}  # by tries won
WANTED, USUAL_WANTED = {"book": 150, "classic": 100, "classic, draw 3": 100}, 30  # of each grade
OVERLOOKED = 0.02  # how often the casual player draws although a card could move
PATIENCE = 60  # turns of the stock without a move, after which it gives up


def wins_casually(maze: Maze, dice: Dice) -> bool:
    """The maze has no turns of its own, so only the talon's top card is in play."""
    covers = maze.in_columns - sum(column[0] for column in maze.columns if column)
    position, idle = maze.start, 0

    def appeal(after: int) -> float:
        change = after ^ position
        uncovers, goes_up = change >> MOVED_AT & covers, change >> UP_AT & ALL
        return (bool(uncovers) + bool(goes_up)) / 2 + dice.random()

    while not is_won(position) and idle < PATIENCE:
        plays = [after for after in maze.exits(position) if is_onward(position, after)]
        turned = maze.turned(position)
        if plays and (maze.is_strict or not turned or dice.random() > OVERLOOKED):
            position, idle = max(plays, key=appeal), 0
        elif turned:
            position, idle = turned[0], idle + 1
        else:
            break
    return is_won(position)


def grade_of(number: int, rules: Mapping[str, Value], wanted: list[str]) -> str | None:
    """A deal's grade, if it is one of those wanted and the deal is proved winnable."""
    board = Board(Record(checked_deal(GAME, options=rules, seed=number)).state)
    maze, dice, won = Maze(board, prunes=False, turns=False), Dice(number), 0
    for left in reversed(range(TRIES)):
        won += wins_casually(maze, dice)
        wanted = [it for it in wanted if won <= GRADES[it][-1] and won + left >= GRADES[it][0]]
        if not wanted:
            return None
    # The solver's own first try, so that the page can show the win at once.
    budget = Budget(FIRST_TRY)
    is_proved = think_through(Search(Maze(board)).run(budget, FIRST_TRY), budget)
    return wanted[0] if is_proved else None


def graded(rules: Mapping[str, Value], each: int) -> dict[str, list[int]]:
    """The first deals of each grade, counting from deal 1."""
    found: dict[str, list[int]] = {grade: [] for grade in GRADES}
    numbers = count(1)
    while wanted := [grade for grade in GRADES if len(found[grade]) < each]:
        number = next(numbers)
        if grade := grade_of(number, rules, wanted):
            found[grade].append(number)
    return found


def main() -> None:
    lines = ['"""Written by `python -m game.games.klondike.ai.grade`. Do not edit."""', ""]
    lines.append("NUMBERS = {")
    for name, rules in LISTS.items():
        lines.append(f'    "{name}": {{')
        for grade, numbers in graded(rules, WANTED.get(name, USUAL_WANTED)).items():
            rows = [f'            "{row} "' for row in wrap(" ".join(map(str, numbers)), 84)]
            lines += [f'        "{grade}": (', *rows, "        ),"]
            print(f"{name}: {len(numbers)} {grade} in the first {numbers[-1]} deals", flush=True)
        lines.append("    },")
    Path(__file__).with_name("deal_numbers.py").write_text("\n".join([*lines, "}", ""]))


if __name__ == "__main__":
    main()
