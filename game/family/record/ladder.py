"""When a run of wins or losses shows that the computer players are at the wrong level."""

from itertools import count
from typing import NamedTuple

from game.family.people import humans, is_person
from game.family.record.results import Result
from game.games import layout_of

SHORTEST_RUN = 3
LUCK = 0.25  # a run counts only if equal players would have it no more often than this


class Run(NamedTuple):
    """The latest games of some people in one game, all won or all lost against one level."""

    level: str
    is_won: bool
    length: int
    last_match: str


class Rung(NamedTuple):
    level: str
    is_up: bool
    run: int


def run_key(result: Result) -> str:
    return " ".join([result.game, *sorted(humans(result.seats))])


def run_after(run: Run | None, result: Result) -> Run | None:
    levels = {seat for seat in result.seats if not is_person(seat)}
    is_won = any(is_person(result.seats[seat]) for seat in result.winners or ())
    # A win with help, or in a seat that changed hands, was not all their own.
    if len(levels) != 1 or result.stints or (is_won and result.help):
        return None
    level = levels.pop()
    goes_on = run is not None and (run.level, run.is_won) == (level, is_won)
    return Run(level, is_won, run.length + 1 if run and goes_on else 1, result.match_id)


def next_rung(run: Run | None, result: Result) -> Rung | None:
    """The level to offer after this match. A declined offer returns after another whole run."""
    ladder = layout_of(result.game).levels
    if run is None or run.last_match != result.match_id or run.level not in ladder:
        return None
    share = len(humans(result.seats)) / len(result.seats)
    chance = share if run.is_won else 1 - share
    needed = next(length for length in count(SHORTEST_RUN) if chance**length <= LUCK)
    place = ladder.index(run.level) + (1 if run.is_won else -1)
    if run.length % needed or not 0 <= place < len(ladder):
        return None
    return Rung(ladder[place], run.is_won, run.length)
