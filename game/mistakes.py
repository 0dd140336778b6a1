"""Finding the mistakes in a match record, and the move that lost a solitaire."""

import sys
from collections.abc import Iterable
from typing import Any, NamedTuple

from game.advice import advice_job, usual_budget
from game.core import Game, MatchRecord, Move
from game.core.moves import form_of
from game.games import player_of, solver_of
from game.search import Advice, Job, Solution, WorkBudget
from game.search.jobs import run_for, with_time_limit
from game.words import Message

MAX_MISTAKES = 3
SECONDS_PER_POSITION = 3  # The solver has this long for each earlier position that it tries.


class Judgement(NamedTuple):
    """A move beside Expert's, whose advice has the value of every move that it weighed."""

    move_number: int
    best: Advice
    cost: float
    is_mistake: bool


class Mistake(NamedTuple):
    move_number: int
    better_move: str
    reason: Message | None  # It is None for the move that lost a winnable deal.


class LastWinnablePosition(NamedTuple):
    """The latest position proved winnable, and whether the next was proved lost."""

    moves: int
    line: tuple[str, ...]
    is_certain: bool


def judge_move(record: MatchRecord[Any], number: int) -> Job[Judgement | None]:
    """Find how much worse a move was than the best, given what its player could know."""
    step, player = record.steps[number], player_of(record.game.id)
    view = record.view(step.seat, number - 1)
    if player is None or len(view.moves) < 2:
        return None
    best = yield from advice_job(view, "expert", number, usual_budget(view.game), is_hint=True)
    if best.move is None or not {best.move, step.move} <= best.move_values.keys():
        return None
    cost = best.move_values[best.move] - best.move_values[step.move]
    return Judgement(number, best, cost, cost >= player.mistake_threshold)


def worst_mistakes(
    judgements: Iterable[Judgement], winnable: LastWinnablePosition | Solution | None
) -> list[Mistake]:
    """Return the few that cost most, the worst first. Nothing is worse than losing the deal."""
    worst = {}
    if isinstance(winnable, LastWinnablePosition) and winnable.is_certain:
        worst[winnable.moves + 1] = Mistake(winnable.moves + 1, winnable.line[0], None)
    for number, best, _, is_mistake in sorted(judgements, key=lambda judged: -judged.cost):
        if is_mistake and best.move:
            worst.setdefault(number, Mistake(number, best.move, best.reason))
    return list(worst.values())[:MAX_MISTAKES]


class SolverRun:
    """A search of one position, which can be given more time again and again."""

    def __init__(self, record: MatchRecord[Any], moves: int) -> None:
        solver = solver_of(record.game.id)
        assert solver, "only a solitaire can be solved"
        self.seconds, self.budget = 0.0, WorkBudget(sys.maxsize)
        self.job = solver.solve(record.steps[moves].state, self.budget)

    def run_for(self, seconds: float) -> Job["Solution | SolverRun"]:
        """Search for so long. Return the solution or, if there is none yet, this run."""
        self.seconds += seconds
        return (yield from run_for(seconds, self.job)) or self

    def finish_within(self, seconds: float = 0) -> Job[Solution]:
        """Search for so long, and then return whatever verdict there is."""
        return with_time_limit(seconds, self.job, self.budget)


def solve_position(record: MatchRecord[Any], moves: int, seconds: float) -> Job[Solution]:
    return SolverRun(record, moves).finish_within(seconds)


def last_winnable_position(
    record: MatchRecord[Any], seconds: float
) -> Job[LastWinnablePosition | Solution]:
    """Find the last winnable position before now, or else the verdict on the deal.

    Every position before a winnable one is winnable too, so a binary search finds it. The seconds
    are for each position tried.
    """
    found: LastWinnablePosition | None = None
    low, high, beyond = 0, record.cursor, Solution("unknown")
    while low <= high:
        middle = (low + high + 1) // 2
        solution = yield from solve_position(record, middle, seconds)
        if solution.verdict == "winnable":
            found, low = LastWinnablePosition(middle, solution.moves, False), middle + 1
        else:
            beyond, high = solution, middle - 1
    return found._replace(is_certain=beyond.verdict == "lost") if found else beyond


def describe_move(game: Game[Any], text: str) -> Message:
    """Return a move as an instruction, such as "Lay off the 4 of clubs on meld 2."."""
    move = Move.split(text)
    number, second, third, *_ = *move.numbers, 0, 0, 0
    return game.words.moves[form_of(move, game.move_forms)].with_args(
        cards=move.cards,
        number=number,
        second=second,
        third=third,
        letter=move.letter,
        rank=move.rank if move.parts else "",
    )
