"""Errors that quote a bad value and say what is allowed."""

import reprlib
from collections.abc import Iterable

from game.words import Message, Text, msg, sentences


class _Brief(reprlib.Repr):
    """Stops at a few levels and items. Python refuses to write out a huge number at all."""

    def repr_int(self, x: int, level: int) -> str:
        return super().repr_int(x, level) if x.bit_length() <= 128 else str(msg("a huge number"))


def brief(value: object) -> str:
    """A bad value as an error may quote it, however large or deep it is."""
    text = repr(value[:40]) if isinstance(value, str) else _Brief().repr(value)
    return text if len(text) <= 40 else text[:40] + "…"


def unknown(what: Message, value: object, allowed: Iterable[object]) -> ValueError:
    choices = [repr(choice) for choice in allowed]
    advice = msg("Choose {choices:or}.", choices=choices) if choices else msg("There are none.")
    return ValueError(sentences(msg("Unknown {what}: {it}.", what=what, it=brief(value)), advice))


def wrong_kind(what: Text, kind: Text, value: object) -> ValueError:
    return ValueError(
        msg("{what} must be {kind}, not {it}.", what=what, kind=kind, it=brief(value))
    )
