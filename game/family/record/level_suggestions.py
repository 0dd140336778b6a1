"""Suggesting another level of computer player after a streak of wins or losses."""

from itertools import count
from typing import NamedTuple

from game.family.people import humans, is_person
from game.family.record.results import GameResult
from game.games import find_game, setup_of

MIN_STREAK = 3
MAX_CHANCE = 0.25  # A streak counts only if equal players would have it no more often than this.


class Streak(NamedTuple):
    """The latest games of some people in one game, all won or all lost against one level."""

    level: str
    is_won: bool
    length: int
    last_match: str


class LevelSuggestion(NamedTuple):
    level: str
    is_up: bool
    streak: int


def streak_key(result: GameResult) -> str:
    return " ".join([result.game, *sorted(humans(result.seats))])


def streak_after(streak: Streak | None, result: GameResult) -> Streak | None:
    levels = {seat for seat in result.seats if not is_person(seat)}
    is_won = any(is_person(result.seats[seat]) for seat in result.winners or ())
    # A win with help, or in a seat that changed hands, was not all their own.
    if len(levels) != 1 or result.stints or (is_won and result.help):
        return None
    level = levels.pop()
    goes_on = streak is not None and (streak.level, streak.is_won) == (level, is_won)
    return Streak(level, is_won, streak.length + 1 if streak and goes_on else 1, result.match_id)


def suggest_level(streak: Streak | None, result: GameResult) -> LevelSuggestion | None:
    """Return the level to offer after this match. A declined offer returns after another streak."""
    levels = setup_of(result.game).levels
    if streak is None or streak.last_match != result.match_id or streak.level not in levels:
        return None
    sides = find_game(result.game).sides(len(result.seats))
    with_people = [side for side in sides if humans([result.seats[seat] for seat in side])]
    if len(with_people) == len(sides):
        return None
    share = len(with_people) / len(sides)
    chance = share if streak.is_won else 1 - share
    needed = next(length for length in count(MIN_STREAK) if chance**length <= MAX_CHANCE)
    place = levels.index(streak.level) + (1 if streak.is_won else -1)
    if streak.length % needed or not 0 <= place < len(levels):
        return None
    return LevelSuggestion(levels[place], streak.is_won, streak.length)
