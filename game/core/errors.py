"""Errors that quote a bad value and say what is allowed."""

import reprlib
from collections.abc import Iterable

from game.words import Message, Text, msg, sentences


class _ShortRepr(reprlib.Repr):
    """Also shortens huge numbers, which Python would refuse to write out."""

    def repr_int(self, x: int, level: int) -> str:
        return super().repr_int(x, level) if x.bit_length() <= 128 else str(msg("a huge number"))


def short_repr(value: object) -> str:
    """Return a bad value in a form that an error can quote, however large or deep it is."""
    text = repr(value[:40]) if isinstance(value, str) else _ShortRepr().repr(value)
    return text if len(text) <= 40 else text[:40] + "…"


def unknown_value_error(what: Message, value: object, allowed: Iterable[object]) -> ValueError:
    choices = [repr(choice) for choice in allowed]
    advice = msg("Choose {choices:or}.", choices=choices) if choices else msg("There are none.")
    return ValueError(
        sentences(msg("Unknown {what}: {value}.", what=what, value=short_repr(value)), advice)
    )


def wrong_type_error(what: Text, kind: Text, value: object) -> ValueError:
    return ValueError(
        msg("{what} must be {kind}, not {value}.", what=what, kind=kind, value=short_repr(value))
    )
