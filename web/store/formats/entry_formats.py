"""Settings, game preferences, named rules, the evening and score pads, as JSON and back."""

import re
from collections.abc import Mapping
from typing import Any

from game.core import OptionValue, checked_deal
from game.core.errors import unknown_value_error
from game.core.json_checks import expect, read_field
from game.core.options import rule_set_id
from game.family.evening import Evening
from game.family.game_prefs import GamePrefs
from game.games import checked_pad_id, find_game, find_pad_game
from game.words import msg
from web.store.formats.field_checks import (
    check_name,
    one_of,
    parse_day,
    parse_id,
    parse_int,
    parse_seats,
    read_count,
)
from web.store.formats.pad_format import pad_data, parse_pad
from web.store.keyed_entries import EntryFormat

# The first of each is the default.
SETTING_VALUES = {
    "theme": ("auto", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("red", "blue", "gold", "plum", "photo"),
    "letters": ("local", "english"),  # The letters on court cards.
    "speed": ("normal", "slow", "fast", "instant"),
    "sound": ("on", "off"),
    **dict.fromkeys(("score", "moves", "clock"), ("on", "off")),
    **dict.fromkeys(("flat", "forced"), ("off", "on")),
}
# Older formats have these too. They give a person's needs until they choose, in needs.py.
STORED_SETTING_VALUES = {
    **SETTING_VALUES,
    "suits": ("two", "four"),
    "faces": ("normal", "large"),
    "handed": ("right", "left"),
    "voice": ("off", "on"),
}
HOLDER = "holder"  # This setting says who has the device.
LATEST = "latest"  # The key of the one evening that is kept.
GRADES = ("any", "winnable", "easy", "medium", "hard")
ORDERS = ("", "suit", "rank", "melds")


def _setting(name: str, value: object) -> str:
    if name == HOLDER:
        return parse_id(value)
    if name not in STORED_SETTING_VALUES:
        raise unknown_value_error(msg("setting"), name, SETTING_VALUES)
    return one_of(value, name, STORED_SETTING_VALUES[name])


def _prefs(key: str, value: object) -> GamePrefs:
    game_id, data = checked_pad_id(key.partition(" ")[0]), expect(value, dict)
    seats, options = parse_seats(data.get("seats")), read_field(data, "options", dict)
    if seats or options:
        checked_deal(find_pad_game(game_id), players=len(seats) or None, options=options, seed=0)
    return GamePrefs(
        seats,
        options,
        one_of(data.get("grade"), "grade", GRADES),
        one_of(data.get("order"), "order", ORDERS),
        read_field(data, "chores", bool),
        read_field(data, "is_new", bool),
        _seeds(data.get("had", [])),
        {
            _pool_key(game_id, key): _seeds(seeds)
            for key, seeds in expect(data.get("proved", {}), dict, "“proved”").items()
        },
        expect(data.get("is_open", False), bool, "“is_open”"),
    )


def _prefs_as_json(prefs: GamePrefs) -> dict[str, object]:
    data = prefs._asdict()
    data["chores"] = data.pop("plays_auto_moves")
    return data


def _seeds(value: object) -> tuple[int, ...]:
    return tuple(parse_int(seed, "“seed”") for seed in expect(value, list, "“seeds”"))


def _pool_key(game_id: str, key: str) -> str:
    """Format 2 spelled out the rules in a key, as in "easy draw=3 split_runs" or "easy book"."""
    grade, _, rules = key.partition(" ")
    if re.fullmatch("[0-9a-f]*", rules):
        return key
    game = find_game(game_id)
    spelled = {
        option.name if value is True else f"{option.name}={value}": (option.name, value)
        for option in game.options
        for value in option.values
    }
    options = game.with_defaults(dict(spelled[word] for word in rules.split() if word in spelled))
    return f"{grade} {rule_set_id(game.options, options)}"


def _evening(key: str, value: object) -> Evening:
    data = expect(value, dict)
    return Evening(
        parse_id(data.get("id")),
        parse_day(data.get("day")),
        read_count(data, "clock"),
        tuple(map(parse_id, read_field(data, "party", list))),
        read_field(data, "is_over", bool),
    )


def _named_rules(key: str, value: object) -> Mapping[str, OptionValue]:
    game_id, _, name = key.partition(" ")
    check_name(name)
    checked_deal(find_game(game_id), options=(options := expect(value, dict)), seed=0)
    return options


SETTINGS = EntryFormat("settings", msg("A setting"), _setting, str)
PREFS = EntryFormat("habits", msg("A game’s last choices"), _prefs, _prefs_as_json)
EVENING = EntryFormat("evening", msg("An evening"), _evening, Evening._asdict)
NAMED_RULES = EntryFormat("mixes", msg("A mix of rules"), _named_rules, dict)
PADS = EntryFormat("pads", msg("A score pad"), parse_pad, pad_data)
ENTRY_FORMATS: dict[str, EntryFormat[Any]] = {
    kind.name: kind for kind in (SETTINGS, PREFS, EVENING, NAMED_RULES, PADS)
}
