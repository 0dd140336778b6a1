"""Checks of the small values that stored entries share."""

import re
from collections.abc import Mapping
from typing import Any

from game.core.errors import unknown_value_error, wrong_type_error
from game.core.json_checks import expect
from game.family.people import COMPUTERS, MAX_NAME_CHARACTERS, is_guest, is_person
from game.family.record.results import HELP, all_help
from game.family.seat_changes import SeatPeriod, SeatPeriods
from game.words import Text, msg

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_SEED = re.compile(r"[0-9]{0,20}")


def one_of(value: object, name: str, allowed: tuple[str, ...]) -> str:
    if (text := expect(value, str, f"“{name}”")) not in allowed:
        raise unknown_value_error(msg("value for “{name}”", name=name), text, allowed)
    return text


def parse_id(value: object) -> str:
    if not isinstance(value, str) or not _ID.fullmatch(value):
        raise wrong_type_error(msg("An id"), msg("a few letters and digits"), value)
    return value


def parse_person_id(value: object) -> str:
    """Check the id of someone with a name, who is neither a guest nor a computer player."""
    person = parse_id(value)
    if is_guest(person) or not is_person(person):
        raise wrong_type_error(msg("An id"), msg("a person’s"), person)
    return person


def check_name(name: str) -> None:
    """A name that some release let in stays, whatever may be typed today."""
    if not 0 < len(name) <= MAX_NAME_CHARACTERS:
        raise ValueError(msg("A name is empty or far too long."))


def parse_optional_name(value: object) -> str:
    if name := expect(value, str, "“name”"):
        check_name(name)
    return name


def parse_day(value: object, *, may_be_blank: bool = False) -> str:
    if not isinstance(value, str) or not (_DAY.fullmatch(value) or (may_be_blank and not value)):
        raise wrong_type_error(msg("A day"), msg("a date"), value)
    return value


def parse_seed(value: object) -> str:
    if not _SEED.fullmatch(seed := expect(value, str, "“seed”")):
        raise ValueError(msg("{what} is out of range.", what="“seed”"))
    return seed


def parse_seats(value: object) -> tuple[str, ...]:
    if len(seats := expect(value, list, "“seats”")) > len(COMPUTERS):
        raise ValueError(msg("{what} is out of range.", what="“seats”"))
    return tuple("" if seat == "" else parse_id(seat) for seat in seats)


def parse_seat_periods(value: object, seats: int) -> SeatPeriods:
    stints = []
    for row in expect(value, list, "“stints”"):
        if len(expect(row, list, "“stints”")) != 3 or parse_int(row[0], "“stints”") >= seats:
            raise ValueError(msg("{what} is out of range.", what="“stints”"))
        stints.append(SeatPeriod(row[0], parse_seats([row[1]])[0], parse_int(row[2], "“stints”")))
    return tuple(stints)


def parse_help(value: object) -> tuple[str, ...]:
    for kind in (used := expect(value, list, "“help”")):
        if kind not in tuple(HELP):
            raise unknown_value_error(msg("kind of help"), kind, HELP)
    return all_help(used)


def parse_int(value: object, what: Text, *, is_signed: bool = False) -> int:
    number = expect(value, int, what)
    if abs(number) >= 10**15 or (number < 0 and not is_signed):
        raise ValueError(msg("{what} is out of range.", what=what))
    return number


def read_count(data: Mapping[str, Any], name: str) -> int:
    return parse_int(data.get(name), f"“{name}”")
