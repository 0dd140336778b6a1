"""Settings, people, habits and results, as JSON objects and back."""

from collections.abc import Mapping
from typing import Any

from game.core import checked_deal
from game.core.deal import unknown
from game.core.reading import expect, field
from game.family.deals import Habit
from game.family.people import LONGEST_SPELLING, People
from game.family.results import HELP, Result, Results, Tally
from game.games import checked_id, find_game
from game.words import Text, msg

# The first of each is the default.
CHOICES = {
    "theme": ("auto", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("red", "blue", "gold", "plum"),
    "suits": ("two", "four"),
    "faces": ("normal", "large"),
    "handed": ("right", "left"),
    "speed": ("normal", "slow", "fast", "instant"),
    "sound": ("on", "off"),
}
GRADES = ("any", "easy", "medium", "hard")
ORDERS = ("", "suit", "rank")

Settings = Mapping[str, str]
DEFAULTS: Settings = {name: values[0] for name, values in CHOICES.items()}
Habits = Mapping[str, Habit]


def _one_of(data: Mapping[str, Any], name: str, allowed: tuple[str, ...]) -> str:
    value = expect(data.get(name, allowed[0]), str, f"“{name}”")
    if value not in allowed:
        raise unknown(msg("value for “{name}”", name=name), value, allowed)
    return value


def parse_settings(data: Mapping[str, Any]) -> Settings:
    return {name: _one_of(data, name, allowed) for name, allowed in CHOICES.items()}


def parse_habits(data: Mapping[str, Any]) -> Habits:
    habits = {}
    for game_id, item in field(data, "games", dict).items():
        checked_id(game_id)
        habit = expect(item, dict, f"“{game_id}”")
        seats, options = parse_seats(field(habit, "seats", list)), field(habit, "options", dict)
        if seats or options:
            checked_deal(find_game(game_id), players=len(seats) or None, options=options, seed=0)
        habits[game_id] = Habit(
            seats,
            options,
            _one_of(habit, "grade", GRADES),
            _one_of(habit, "order", ORDERS),
            field(habit, "chores", bool),
            field(habit, "is_new", bool),
        )
    return habits


def dump_habits(habits: Habits) -> dict[str, Any]:
    return {"games": {game_id: habit._asdict() for game_id, habit in habits.items()}}


def parse_people(data: Mapping[str, Any]) -> People:
    """A name that some release let in stays, whatever may be typed today."""
    names = field(data, "names", dict)
    for name in names.values():
        if not 0 < len(expect(name, str, msg("A name"))) <= LONGEST_SPELLING:
            raise ValueError(msg("A name is empty or far too long."))
    return names


def dump_people(people: People) -> dict[str, Any]:
    return {"names": dict(people)}


def parse_seats(seats: list[object]) -> tuple[str, ...]:
    return tuple(expect(seat, str, msg("A seat")) for seat in seats)


def dump_results(results: Results) -> dict[str, Any]:
    earlier = {
        person: {game: tally._asdict() for game, tally in games.items()}
        for person, games in results.earlier.items()
    }
    return {"earlier": earlier, "recent": [result._asdict() for result in results.recent]}


def parse_results(data: Mapping[str, Any]) -> Results:
    earlier = {
        person: {
            checked_id(game): _tally(expect(tally, dict, msg("A total")))
            for game, tally in expect(games, dict, msg("A person's totals")).items()
        }
        for person, games in field(data, "earlier", dict).items()
    }
    recent = (_result(expect(item, dict, msg("A result"))) for item in field(data, "recent", list))
    return Results(earlier, tuple(recent))


def parse_help(used: list[object]) -> tuple[str, ...]:
    for kind in used:
        if kind not in tuple(HELP):
            raise unknown(msg("kind of help"), kind, HELP)
    return tuple(kind for kind in HELP if kind in used)


def count_in(value: object, what: Text) -> int:
    number = expect(value, int, what)
    if not 0 <= number < 10**9:
        raise ValueError(msg("{what} is out of range.", what=what))
    return number


def _tally(data: Mapping[str, Any]) -> Tally:
    counts = (count_in(data.get(name), f"“{name}”") for name in Tally._fields[:5])
    played, won, helped, streak, best_streak = counts
    best_score, best_time = (
        None if data.get(name) is None else count_in(data[name], f"“{name}”")
        for name in ("best_score", "best_time")
    )
    beaten = {who: count_in(n, "“beaten”") for who, n in field(data, "beaten", dict).items()}
    return Tally(played, won, helped, streak, best_streak, best_score, best_time, beaten)


def _result(data: Mapping[str, Any]) -> Result:
    return Result(
        field(data, "match_id", str),
        checked_id(field(data, "game", str)),
        field(data, "day", str),
        parse_seats(field(data, "seats", list)),
        tuple(count_in(seat, msg("A winner")) for seat in field(data, "winners", list)),
        tuple(count_in(score, msg("A score")) for score in field(data, "scores", list)),
        field(data, "is_low_best", bool),
        count_in(data.get("seconds"), "“seconds”"),
        parse_help(field(data, "help", list)),
    )
