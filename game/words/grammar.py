"""What a translation may say beyond plain text. docs/translating.md shows each in use."""

import re
from functools import cache
from string import Formatter
from typing import NamedTuple


class Piece(NamedTuple):
    """Some text, and the blank after it: {blank:form.variant}, or {blank:?one/many}."""

    text: str
    blank: str | None
    form: str
    variant: str


@cache
def pieces_of(template: str) -> list[Piece]:
    found = []
    for text, blank, spec, _ in Formatter().parse(template):
        form, _, variant = (
            (spec, "", "") if spec and spec[0] == "?" else (spec or "").partition(".")
        )
        found.append(Piece(text, blank, form, variant))
    return found


@cache
def variants_of(translation: str) -> dict[str, str]:
    """By name, with the plain one under "". So "dama | acc: damę" has two."""
    plain, *others = re.split(r" *\| (\w+): ?", translation)
    return {"": plain, **dict(zip(others[::2], others[1::2], strict=True))}


class Join(NamedTuple):
    """A word that changes before certain sounds: "de + a e i o u = d’"."""

    word: str
    starts: tuple[str, ...]
    becomes: str


def joins_in(rules: str) -> list[Join]:
    found = re.findall(r"(\w+) \+ ([\w ]+) = ([^;\s]+)", rules)
    return [Join(word, tuple(starts.split()), becomes) for word, starts, becomes in found]


def joined(before: str, after: str, joins: list[Join]) -> str:
    """`before`, with its last word as the first rule that fits would have it."""
    head, _, last = before.removesuffix(" ").rpartition(" ")
    start = re.sub(r"^\W+", "", after).lower()
    for word, starts, becomes in joins:
        if last == word and before.endswith(" ") and start.startswith(starts):
            return f"{head}{' ' * bool(head)}{becomes}{' ' * becomes[-1].isalpha()}"
    return before
