"""What a translation may say beyond plain text. docs/translating.md shows each in use."""

import re
from functools import cache
from string import Formatter
from typing import NamedTuple


class TemplatePiece(NamedTuple):
    """Some text, and the blank after it: {blank:form.variant}, or {blank:?one/many}."""

    text: str
    blank: str | None
    form: str
    variant: str


@cache
def pieces_of(template: str) -> list[TemplatePiece]:
    found = []
    for text, blank, spec, _ in Formatter().parse(template):
        form, _, variant = (
            (spec, "", "") if spec and spec[0] == "?" else (spec or "").partition(".")
        )
        found.append(TemplatePiece(text, blank, form, variant))
    return found


@cache
def variants_of(translation: str) -> dict[str, str]:
    """Split a translation into its variants, by name. The plain one has an empty name.

    For example, "dama | acc: damę" has two.
    """
    plain, *others = re.split(r" *\| (\w+): ?", translation)
    return {"": plain, **dict(zip(others[::2], others[1::2], strict=True))}


class ElisionRule(NamedTuple):
    """A word that changes before certain sounds: "de + a e i o u = d’"."""

    word: str
    starts: tuple[str, ...]
    becomes: str


def parse_elisions(rules: str) -> list[ElisionRule]:
    found = re.findall(r"(\w+) \+ ([\w ]+) = ([^;\s]+)", rules)
    return [ElisionRule(word, tuple(starts.split()), becomes) for word, starts, becomes in found]


def with_elision(before: str, after: str, rules: list[ElisionRule]) -> str:
    """Return `before`, with its last word changed by the first rule that fits `after`."""
    last_word = before.removesuffix(" ").rpartition(" ")[2]
    start = re.sub(r"^\W+", "", after).lower()
    for word, starts, becomes in rules:
        if last_word == word and before.endswith(" ") and start.startswith(starts):
            space = " " if becomes[-1].isalpha() else ""
            return before.removesuffix(f"{word} ") + becomes + space
    return before
