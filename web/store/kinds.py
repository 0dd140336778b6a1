"""Settings, habits, named rules and the latest evening, as JSON values and back."""

from collections.abc import Mapping
from typing import Any

from game.core import Value, checked_deal
from game.core.errors import unknown
from game.core.reading import expect, field
from game.family.evening import Evening
from game.family.habit import Habit
from game.games import checked_id, find_game
from game.words import msg
from web.store.fields import check_name, count_in, one_of, parse_day, parse_id, parse_seats, whole
from web.store.ledger import Kind

# The first of each is the default.
CHOICES = {
    "theme": ("auto", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("red", "blue", "gold", "plum"),
    "suits": ("two", "four"),
    "faces": ("normal", "large"),
    "letters": ("local", "english"),  # of the courts
    "handed": ("right", "left"),
    "speed": ("normal", "slow", "fast", "instant"),
    "sound": ("on", "off"),
    "voice": ("off", "on"),
    **dict.fromkeys(("score", "moves", "clock"), ("on", "off")),
    **dict.fromkeys(("flat", "forced"), ("off", "on")),
}
HOLDER = "holder"  # the setting that says who has the device
LATEST = "latest"  # the key of the one evening that is kept
GRADES = ("any", "winnable", "easy", "medium", "hard")
ORDERS = ("", "suit", "rank")


def _setting(name: str, value: object) -> str:
    if name == HOLDER:
        return parse_id(value)
    if name not in CHOICES:
        raise unknown(msg("setting"), name, CHOICES)
    return one_of(value, name, CHOICES[name])


def _habit(key: str, value: object) -> Habit:
    game_id, data = checked_id(key.partition(" ")[0]), expect(value, dict)
    seats, options = parse_seats(data.get("seats")), field(data, "options", dict)
    if seats or options:
        checked_deal(find_game(game_id), players=len(seats) or None, options=options, seed=0)
    return Habit(
        seats,
        options,
        one_of(data.get("grade"), "grade", GRADES),
        one_of(data.get("order"), "order", ORDERS),
        field(data, "chores", bool),
        field(data, "is_new", bool),
        _seeds(data.get("had", [])),
        {name: _seeds(it) for name, it in expect(data.get("proved", {}), dict, "“proved”").items()},
        expect(data.get("is_open", False), bool, "“is_open”"),
    )


def _seeds(value: object) -> tuple[int, ...]:
    return tuple(whole(seed, "“seed”") for seed in expect(value, list, "“seeds”"))


def _evening(key: str, value: object) -> Evening:
    data = expect(value, dict)
    return Evening(
        parse_id(data.get("id")),
        parse_day(data.get("day")),
        count_in(data, "clock"),
        tuple(map(parse_id, field(data, "party", list))),
        field(data, "is_over", bool),
    )


def _mix(key: str, value: object) -> Mapping[str, Value]:
    game_id, _, name = key.partition(" ")
    check_name(name)
    checked_deal(find_game(game_id), options=(options := expect(value, dict)), seed=0)
    return options


SETTINGS = Kind("settings", msg("A setting"), _setting, str)
HABITS = Kind("habits", msg("A game’s last choices"), _habit, Habit._asdict)
EVENING = Kind("evening", msg("An evening"), _evening, Evening._asdict)
MIXES = Kind("mixes", msg("A mix of rules"), _mix, dict)
KINDS: dict[str, Kind[Any]] = {kind.name: kind for kind in (SETTINGS, HABITS, EVENING, MIXES)}
