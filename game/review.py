"""Looking back over a record: the moves that mattered, and the one that lost a deal."""

import sys
from typing import Any, NamedTuple

from game.advice import advising, usual_budget
from game.core import Game, Move, Record
from game.core.moves import form_of
from game.games import player_of, solver_of
from game.search import Advice, Budget, Solution, Thinking
from game.search.thinking import for_a_while, within
from game.words import Message

MOST_SLIPS = 3
SECONDS_EACH = 3  # for the solver, on each earlier position that it tries


class Slip(NamedTuple):
    number: int  # of the move
    better: Advice
    cost: float


class LastChance(NamedTuple):
    """The latest position proved winnable, and whether the next was proved lost."""

    moves: int
    line: tuple[str, ...]
    is_certain: bool


def slip_at(record: Record[Any], number: int) -> Thinking[Slip | None]:
    """Whether a move was much worse than the best, judged on what its player could know."""
    step, player = record.steps[number], player_of(record.game.id)
    view = record.view(step.seat, number - 1)
    if player is None or len(view.moves) < 2:
        return None
    best = yield from advising(view, "expert", number, usual_budget(view.game))
    if best.move is None or not {best.move, step.move} <= best.worth.keys():
        return None
    cost = best.worth[best.move] - best.worth[step.move]
    return Slip(number, best, cost) if cost >= player.matters else None


def worst(slips: list[Slip]) -> list[Slip]:
    """The few that cost most, in the order played."""
    return sorted(sorted(slips, key=lambda slip: -slip.cost)[:MOST_SLIPS], key=lambda it: it.number)


class Inquiry:
    """The solver at work on one position, a while at a time."""

    def __init__(self, record: Record[Any], moves: int) -> None:
        solver = solver_of(record.game.id)
        assert solver, "only a solitaire can be solved"
        self.seconds, self.budget = 0.0, Budget(sys.maxsize)
        self.thinking = solver.solve(record.steps[moves].state, self.budget)

    def going_on(self, seconds: float) -> Thinking["Solution | Inquiry"]:
        """Think for so long. Gives the solution or, if there is none yet, the inquiry itself."""
        self.seconds += seconds
        return (yield from for_a_while(seconds, self.thinking)) or self

    def ending(self, seconds: float = 0) -> Thinking[Solution]:
        """Think for so long, and then settle for whatever verdict there is."""
        return within(seconds, self.thinking, self.budget)


def solving(record: Record[Any], moves: int, seconds: float) -> Thinking[Solution]:
    return Inquiry(record, moves).ending(seconds)


def last_chance(record: Record[Any], seconds: float) -> Thinking[LastChance | Solution]:
    """The last winnable position before now or, if none is found, the verdict on the deal.

    Every position before a winnable one is winnable too, so halving finds it. The
    seconds are for each position tried.
    """
    found: LastChance | None = None
    low, high, beyond = 0, record.cursor, Solution("unknown")
    while low <= high:
        middle = (low + high + 1) // 2
        solution = yield from solving(record, middle, seconds)
        if solution.verdict == "winnable":
            found, low = LastChance(middle, solution.moves, False), middle + 1
        else:
            beyond, high = solution, middle - 1
    return found._replace(is_certain=beyond.verdict == "lost") if found else beyond


def describe(game: Game[Any], text: str) -> Message:
    """A move as something to do: "Lay off the 4 of clubs on meld 2."."""
    move = Move.split(text)
    number = next((int(part) for part in move.parts if part.isdigit()), 0)
    words = game.words.moves[form_of(move, game.forms)]
    return words.filled(cards=move.cards, number=number, letter=move.letter)
