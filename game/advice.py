"""Computer players, hints and solvers: as jobs for the page, and as plain calls for the API."""

import sys
from collections.abc import Sequence
from typing import Any

from game.core import View
from game.core.errors import short_repr, unknown_value_error
from game.games import GAMES, info_of, player_of, setup_of, solver_of
from game.match import Match
from game.search import LEVELS, Advice, Job, Level, SeededRandom, Solution, WorkBudget, finished_job
from game.search.jobs import run_with_limit
from game.words import Reason, common, msg

SOLVER_SECONDS = 2.0


def usual_budget(game_id: str) -> WorkBudget:
    player = player_of(game_id)
    return WorkBudget(player.usual_work if player else 0)


def advice_job(
    view: View[Any], level: Level, seed: int, budget: WorkBudget, *, is_hint: bool = False
) -> Job[Advice]:
    if level not in LEVELS:
        raise unknown_value_error(msg("level"), level, LEVELS)
    if type(seed) is not int:
        raise ValueError(f"The seed must be a whole number, not {short_repr(seed)}.")
    if not view.moves:
        why = "the game is over" if view.outcome else f"it is seat {view.turn}'s turn"
        raise ValueError(f"This view has no move to make: {why}.")
    player = player_of(view.game)
    # A solitaire's only move may lead nowhere, and then a hint must say so.
    if len(view.moves) == 1 and view.players > 1:
        return finished_job(Advice(view.moves[0], common.ONLY_MOVE()))
    assert player, "a game of luck never has a choice of moves"
    think = player.give_hint if is_hint and player.give_hint else player.think
    return think(view, _level_played(view, level), SeededRandom(seed), budget)


def deductions(view: View[Any], level: Level) -> Sequence[Reason]:
    """Return what a player of this level has worked out about the cards that it cannot see."""
    player = player_of(view.game)
    return player.deductions(view, _level_played(view, level)) if player else ()


def _level_played(view: View[Any], level: Level) -> Level:
    """A game's player is asked to be Gentle only if its set-up offers that level."""
    return "easy" if level == "gentle" and level not in setup_of(view.game).levels else level


def choose_move(
    view: View[Any],
    level: Level = "normal",
    seed: int = 0,
    *,
    work: int | None = None,
    seconds: float | None = None,
) -> str:
    """Return a computer player's move. The same view, level, seed and work give the same one."""
    return _advice(view, level, seed, work, seconds).move or view.moves[0]


def hint(view: View[Any], *, work: int | None = None, seconds: float | None = None) -> Advice:
    """Return Expert's move and the reason for it."""
    return _advice(view, "expert", 0, work, seconds, is_hint=True)


def solve(match: Match, seconds: float | None = None, *, work: int | None = None) -> Solution:
    """Find out whether a solitaire can still be won. With no limit given, it has two seconds."""
    if not isinstance(match, Match):
        raise ValueError(
            f"The solver needs a match, since it sees every card, not {short_repr(match)}."
        )
    state = match.record.state
    solver = solver_of(state.game)
    if solver is None:
        raise unknown_value_error(
            msg("solitaire"), state.game, [game for game in GAMES if info_of(game).is_solitaire]
        )
    _check_limits(work, seconds)
    if work is None and seconds is None:
        seconds = SOLVER_SECONDS
    budget = WorkBudget(sys.maxsize if work is None else work)
    return run_with_limit(solver.solve(state, budget), budget, seconds)


def _advice(
    view: View[Any],
    level: Level,
    seed: int,
    work: int | None,
    seconds: float | None,
    *,
    is_hint: bool = False,
) -> Advice:
    if not isinstance(view, View):
        raise ValueError(f"Advice needs a view, such as match.view(seat), not {short_repr(view)}.")
    _check_limits(work, seconds)
    budget = usual_budget(view.game) if work is None else WorkBudget(work)
    return run_with_limit(advice_job(view, level, seed, budget, is_hint=is_hint), budget, seconds)


def _check_limits(work: object, seconds: object) -> None:
    if work is not None and (type(work) is not int or work < 0):
        raise ValueError(f"The work must be a whole number of steps, not {short_repr(work)}.")
    if seconds is not None and not (isinstance(seconds, int | float) and seconds >= 0):
        raise ValueError(f"The seconds must be a number, 0 or more, not {short_repr(seconds)}.")
