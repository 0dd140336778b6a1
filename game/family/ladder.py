"""When a run of wins or losses shows that the computer players are at the wrong level."""

from itertools import count, takewhile
from typing import NamedTuple

from game.family.people import humans, is_person
from game.family.results import Result, Results, in_order
from game.games import layout_of

SHORTEST_RUN = 3
LUCK = 0.25  # a run counts only if equal players would have it no more often than this


class Rung(NamedTuple):
    level: str
    is_up: bool
    run: int


def next_rung(results: Results, match_id: str) -> Rung | None:
    """The level to offer after this match. A declined offer returns after another whole run."""
    if not (last := results.get(match_id)) or last.winners is None:
        return None
    ladder, people = layout_of(last.game).levels, set(humans(last.seats))
    levels = {seat for seat in last.seats if not is_person(seat)}
    if not people or len(levels) != 1 or (level := min(levels)) not in ladder:
        return None

    def has_won(result: Result) -> bool:
        return any(is_person(result.seats[seat]) for seat in result.winners or ())

    def is_alike(result: Result) -> bool:
        is_helped = has_won(result) and result.help  # then the win was not all their own
        is_same = {*result.seats} - people == levels and has_won(result) == has_won(last)
        return is_same and not (is_helped or result.stints)

    played = [
        it
        for _, it in in_order(results)
        if it.game == last.game and it.winners and set(humans(it.seats)) == people
    ]
    run, is_up = len([*takewhile(is_alike, played[::-1])]), has_won(last)
    share = len(people) / len(last.seats)
    needed = next(n for n in count(SHORTEST_RUN) if (share if is_up else 1 - share) ** n <= LUCK)
    place = ladder.index(level) + (1 if is_up else -1)
    if played[-1:] != [last] or not run or run % needed or not 0 <= place < len(ladder):
        return None
    return Rung(ladder[place], is_up, run)
