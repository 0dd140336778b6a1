"""Parsing JSON that may be damaged, and checking its fields. Every failure is a ValueError."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from game.core.errors import short_repr, wrong_type_error
from game.words import Message, Text, msg

T = TypeVar("T")

MAX_DEPTH = 12  # A backup, the most deeply nested thing that is written, has 8 levels.
THE_DATA, CUT_OFF = msg("It"), msg("It is cut off before its end.")

_TEXT = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_NOT_A_BRACKET = re.compile(r"[^\[\]{}]+")
_KINDS: dict[type, Message] = {
    dict: msg("an object"),
    list: msg("a list"),
    str: msg("text"),
    int: msg("a whole number"),
    bool: msg("true or false"),
}


class NewerVersionError(ValueError):
    """The data is in a format that only a later version can read."""


class _DepthLimitedDecoder(json.JSONDecoder):
    """Checks the depth first, since the parser recurses and a full stack kills Pyodide."""

    def decode(self, s: str, *_: object) -> Any:
        if not s.strip():
            raise ValueError(msg("It is empty."))
        depth = 0
        for bracket in _NOT_A_BRACKET.sub("", _TEXT.sub("", s)):
            depth += 1 if bracket in "[{" else -1
            if depth > MAX_DEPTH:
                raise ValueError(msg("It is nested more than {n} levels deep.", n=MAX_DEPTH))
        try:
            return super().decode(s)
        except ValueError as error:
            if depth > 0 and s.lstrip().startswith(("{", "[")):
                raise ValueError(CUT_OFF) from error
            line = getattr(error, "lineno", 1)
            raise ValueError(msg("It is not JSON: see line {n}.", n=line)) from error


def parse_json(text: str | bytes) -> Any:
    try:
        return json.loads(
            text.removeprefix("\ufeff") if isinstance(text, str) else text, cls=_DepthLimitedDecoder
        )
    except UnicodeDecodeError as error:
        raise ValueError(msg("It is not text, or is cut off before its end.")) from error


def expect(value: object, kind: type[T], what: Text = THE_DATA) -> T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise wrong_type_error(what, _KINDS[kind], value)
    return value


def read_field(data: Mapping[str, Any], name: str, kind: type[T]) -> T:
    if name not in data:
        raise ValueError(msg("“{name}” is missing.", name=name))
    return expect(data[name], kind, f"“{name}”")


def check_version(data: Mapping[str, Any], name: str, known: int) -> None:
    version = read_field(data, name, int)
    if version > known:
        newer = msg("It comes from a newer version of Square Deal (“{name}” {n}).")
        raise NewerVersionError(newer.with_args(name=name, n=short_repr(version)))
    if version < 1:
        raise ValueError(msg("“{name}” cannot be {value}.", name=name, value=short_repr(version)))
