"""Reading JSON that anyone may have damaged. Only ValueError comes out."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from game.core.errors import brief, wrong_kind
from game.words import Message, Text, msg

T = TypeVar("T")

DEEPEST = 12  # levels of nesting; a backup, the deepest thing written, has 8
IT, CUT_OFF = msg("It"), msg("It is cut off before its end.")

_TEXT = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_NOT_A_BRACKET = re.compile(r"[^\[\]{}]+")
_KINDS: dict[type, Message] = {
    dict: msg("an object"),
    list: msg("a list"),
    str: msg("text"),
    int: msg("a whole number"),
    bool: msg("true or false"),
}


class TooNew(ValueError):
    """Data in a format that only a later version knows."""


class _Shallow(json.JSONDecoder):
    """Looks at the depth first: the parser recurses, and running out of stack kills Pyodide."""

    def decode(self, s: str, *_: object) -> Any:
        if not s.strip():
            raise ValueError(msg("It is empty."))
        depth = 0
        for bracket in _NOT_A_BRACKET.sub("", _TEXT.sub("", s)):
            depth += 1 if bracket in "[{" else -1
            if depth > DEEPEST:
                raise ValueError(msg("It is nested more than {n} levels deep.", n=DEEPEST))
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
            text.removeprefix("\ufeff") if isinstance(text, str) else text, cls=_Shallow
        )
    except UnicodeDecodeError as error:
        raise ValueError(msg("It is not text, or is cut off before its end.")) from error


def expect(value: object, kind: type[T], what: Text = IT) -> T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise wrong_kind(what, _KINDS[kind], value)
    return value


def field(data: Mapping[str, Any], name: str, kind: type[T]) -> T:
    if name not in data:
        raise ValueError(msg("“{name}” is missing.", name=name))
    return expect(data[name], kind, f"“{name}”")


def check_version(data: Mapping[str, Any], name: str, known: int) -> None:
    version = field(data, name, int)
    if version > known:
        newer = msg("It comes from a newer version of Square Deal (“{name}” {n}).")
        raise TooNew(newer.filled(name=name, n=brief(version)))
    if version < 1:
        raise ValueError(msg("“{name}” cannot be {it}.", name=name, it=brief(version)))
