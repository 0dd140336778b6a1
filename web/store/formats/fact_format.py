"""A fact as a JSON object, and back. Fields that have their default are left out."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from game.core.errors import unknown_value_error, wrong_type_error
from game.core.json_checks import expect, parse_json, read_field
from game.core.options import options_from_id
from game.family.people import is_guest, is_person
from game.family.record.coach_facts import JudgedHand, Puzzle, PuzzleClosed
from game.family.record.fact_origin import FactOrigin
from game.family.record.facts import (
    EarlierTotal,
    Fact,
    GamesClaimed,
    PeopleMerged,
    PersonDescribed,
    PersonRemoved,
    RecordReset,
)
from game.family.record.results import VERDICTS, GameResult
from game.games import checked_id, checked_pad_id, find_pad_game
from game.words import msg
from web.store.formats.coach_format import parse_closed_puzzle, parse_judged_hand, parse_puzzle
from web.store.formats.field_checks import (
    check_name,
    one_of,
    parse_day,
    parse_help,
    parse_id,
    parse_int,
    parse_optional_name,
    parse_person_id,
    parse_seat_periods,
    parse_seats,
    parse_seed,
    read_count,
)
from web.store.storage import to_json

Data = Mapping[str, Any]

A_FACT = msg("Part of the family’s record")
# The counts in a total from format 1.
COUNTS = ("played", "won", "helped", "streak", "best_streak")
BESTS = ("best_score", "best_time")
_NOT_STORED = ("origin", "extra", "off_record", "off_bank")
_RESULT_FIELDS = {"kind", *GameResult._fields}


def parse_person(value: object) -> str:
    """Check a person's id, or a guest's with its device."""
    person, at, device = expect(value, str, msg("An id")).partition("@")
    if not is_person(parse_id(person)) or is_guest(person) != bool(at):
        raise wrong_type_error(msg("An id"), msg("a person’s"), value)
    return f"{person}@{parse_id(device)}" if at else person


def _ids(data: Data) -> tuple[str, ...]:
    return tuple(map(parse_person, read_field(data, "ids", list)))


def _numbers(data: Data, name: str) -> dict[str, int]:
    return {
        parse_id(key): parse_int(number, f"“{name}”")
        for key, number in read_field(data, name, dict).items()
    }


def _described(data: Data, origin: FactOrigin) -> PersonDescribed:
    traits = read_field(data, "traits", dict)
    for name, value in traits.items():
        check_name(expect(value, str, f"“{name}”"))
    return PersonDescribed(parse_person(data.get("person")), traits, origin)


def _merged(data: Data, origin: FactOrigin) -> PeopleMerged:
    person, into = (parse_person_id(data.get(name)) for name in ("person", "into"))
    return PeopleMerged(person, into, origin)


def _removed(data: Data, origin: FactOrigin) -> PersonRemoved:
    return PersonRemoved(_ids(data), origin)


def _claimed(data: Data, origin: FactOrigin) -> GamesClaimed:
    person = "" if data.get("person") == "" else parse_person(data.get("person"))
    return GamesClaimed(
        parse_id(data.get("guest")), person, read_field(data, "results", str), origin
    )


def _fresh_start(data: Data, origin: FactOrigin) -> RecordReset:
    return RecordReset(_ids(data), read_field(data, "part", str), _numbers(data, "known"), origin)


def parse_earlier_total(data: Data, origin: FactOrigin) -> EarlierTotal:
    given = read_field(data, "figures", dict)
    figures = {name: read_count(given, name) for name in COUNTS}
    for name in BESTS:
        if given.get(name) is not None:
            figures[name] = parse_int(given[name], f"“{name}”", is_signed=True)
    return EarlierTotal(
        read_field(data, "series", str),
        parse_id(data.get("person")),
        checked_id(data.get("game")),
        figures,
        _numbers(data, "beaten"),
        _numbers(data, "places"),
        parse_day(data.get("until"), may_be_blank=True),
        origin,
    )


@cache
def _checked_rules(game_id: str, rules: str) -> str:
    if rules:
        options_from_id(find_pad_game(game_id).options, rules)
    return rules


def parse_result(data: Data, origin: FactOrigin) -> GameResult:
    is_real = expect(data.get("is_real", False), bool, "“is_real”")
    game_id = (checked_pad_id if is_real else checked_id)(data.get("game"))
    seats = parse_seats(data.get("seats"))
    winners, rules, evening = data.get("winners"), data.get("rules"), data.get("evening", "")
    places = [] if winners is None else expect(winners, list, "“winners”")
    if not seats or not all(type(seat) is int and 0 <= seat < len(seats) for seat in places):
        raise ValueError(msg("Its winners do not match its seats."))
    scores = expect(data.get("scores", []), list, "“scores”")
    return GameResult(
        game_id,
        parse_id(data.get("match_id")),
        parse_day(data.get("day")),
        seats,
        None if winners is None else tuple(places),
        tuple(parse_int(score, "“scores”", is_signed=True) for score in scores),
        parse_int(data.get("seconds", 0), "“seconds”"),
        parse_help(data["help"]) if "help" in data else (),
        None if rules is None else _checked_rules(game_id, expect(rules, str, "“rules”")),
        parse_seed(data.get("seed", "")),
        parse_int(data.get("moves", 0), "“moves”"),
        parse_day(data.get("daily", ""), may_be_blank=True),
        one_of(data.get("verdict", ""), "verdict", VERDICTS),
        parse_seat_periods(data.get("stints", []), len(seats)),
        parse_int(data.get("stopped_after", 0), "“stopped_after”"),
        "" if evening == "" else parse_id(evening),
        expect(data.get("is_abandoned", False), bool, "“is_abandoned”"),
        is_real,
        parse_optional_name(data["name"]) if "name" in data else "",
        {name: value for name, value in data.items() if name not in _RESULT_FIELDS},
        origin,
    )


_KINDS: dict[str, tuple[type, Callable[[Data, FactOrigin], Fact]]] = {
    "result": (GameResult, parse_result),
    "earlier-total": (EarlierTotal, parse_earlier_total),
    "described": (PersonDescribed, _described),
    "merged": (PeopleMerged, _merged),
    "removed": (PersonRemoved, _removed),
    "claimed": (GamesClaimed, _claimed),
    "fresh-start": (RecordReset, _fresh_start),
    "hand": (JudgedHand, parse_judged_hand),
    "puzzle": (Puzzle, parse_puzzle),
    "puzzle-closed": (PuzzleClosed, parse_closed_puzzle),
}
_KIND_NAMES = {fact_type: name for name, (fact_type, _) in _KINDS.items()}


def parse_fact(value: object) -> Fact:
    data = expect(value, dict)
    kind, origin = read_field(data, "kind", str), read_field(data, "origin", list)
    if kind not in _KINDS:
        raise unknown_value_error(msg("value for “{name}”", name="kind"), kind, _KINDS)
    if len(origin) != len(FactOrigin._fields):
        raise ValueError(msg("It has too few parts, or too many."))
    counter, device, fact_id = origin
    checked = FactOrigin(parse_int(counter, "“origin”"), parse_id(device), parse_id(fact_id))
    return _KINDS[kind][1](data, checked)


def fact_data(fact: Fact) -> dict[str, Any]:
    defaults = fact._field_defaults
    fields = {
        name: value
        for name, value in fact._asdict().items()
        if name not in _NOT_STORED and (name not in defaults or value != defaults[name])
    }
    extra = fact.extra if isinstance(fact, GameResult) else {}
    return {"kind": _KIND_NAMES[type(fact)], "origin": fact.origin, **fields, **extra}


def fact_line(fact: Fact) -> str:
    return to_json(fact_data(fact))


def read_fact(line: str) -> Fact:
    return parse_fact(parse_json(line))
