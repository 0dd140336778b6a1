"""What a daily player keeps count of: form under each set of rules, a bank, and days in a row."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.family.results import Result, Results, options_of
from game.family.tallies import counted
from game.games import find_game

RECENT = 20  # games


class Form(NamedTuple):
    fewest_moves: int | None  # in a win without help
    winnable: int  # deals that were won, or proved winnable
    undecided: int  # losses whose deals were never proved either way
    recent: Sequence[Result]


def form_of(results: Sequence[Result]) -> Form:
    return Form(
        min((it.moves for it in results if it.winners and it.moves and not it.help), default=None),
        sum(bool(it.winners) or it.verdict == "winnable" for it in results),
        sum(not (it.winners or it.verdict) for it in results),
        results[-RECENT:],
    )


def is_for_money(result: Result) -> bool:
    game = find_game(result.game)
    is_scored = game.is_solitaire and result.scores and result.rules
    return bool(is_scored) and options_of(game, result.rules or "").get("scoring") == "vegas"


def bank(results: Iterable[Result]) -> int:
    """One person's Vegas scores, added up."""
    return sum(it.scores[0] for it in results if is_for_money(it))


def days_of(results: Results, game_id: str) -> dict[str, dict[str, Result]]:
    """By person and date, the best that was made of that day's deals."""
    days: dict[str, dict[str, Result]] = {}
    for person, played in counted(results).items():
        for result in (it for it in played if it.daily and it.game == game_id):
            own = days.setdefault(person, {})
            if result.daily not in own or not own[result.daily].winners:
                own[result.daily] = result
    return days


def streak(days: dict[str, Result], today: str) -> int:
    """Days won in a row, whenever each was played. Today cannot break it until it is over."""
    won, length = {day for day, it in days.items() if it.winners}, 0
    last = date.fromisoformat(today) - timedelta(today not in won)
    while (last - timedelta(length)).isoformat() in won:
        length += 1
    return length
