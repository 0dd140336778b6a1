"""House rules: what a game lets players vary, and the values in force."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.words import msg

OptionValue = bool | int | str


class Option(NamedTuple):
    """The first value is the book's. Deal codes store indexes, so add new values at the end."""

    name: str
    values: tuple[OptionValue, ...] = (False, True)
    # A variant can be chosen within any preset, and does not count as a house rule.
    is_variant: bool = False
    # This is False if its value changes neither which moves are legal nor which ones win.
    changes_play: bool = True

    def allows(self, value: object) -> bool:
        # In Python True == 1, but "draw: True" is a mistake.
        return any(type(value) is type(known) and value == known for known in self.values)


class Options(Mapping[str, OptionValue]):
    """The value of every option of a game, and the version of the rules that the match uses."""

    def __init__(self, values: Mapping[str, OptionValue], version: int = 1) -> None:
        self._values, self.version = dict(values), version

    def __getitem__(self, name: str) -> OptionValue:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return repr(self._values)

    def number(self, name: str) -> int:
        return int(self._values[name])


def rule_set_id(known: Iterable[Option], values: Mapping[str, OptionValue]) -> str:
    """Return the one name of a set of rules: a hex digit for the index of each option's value.

    Trailing zeros are dropped, so that adding an option changes no stored name. The book's rules
    are the empty string.
    """
    indexes = (option.values.index(values[option.name]) for option in known)
    return "".join(f"{index:x}" for index in indexes).rstrip("0")


def options_from_id(known: Sequence[Option], rule_set: str) -> Options:
    try:
        digits = zip(known, rule_set.ljust(len(known), "0"), strict=True)
        return Options({option.name: option.values[int(digit, 16)] for option, digit in digits})
    except (IndexError, ValueError) as error:
        raise ValueError(msg("Its rules need a newer version of Square Deal.")) from error


def rules_of_play(known: Iterable[Option], values: Mapping[str, OptionValue]) -> Options:
    """Return the options with the book's value for each one that only affects the score."""
    unscored = {option.name: option.values[0] for option in known if not option.changes_play}
    return Options({**values, **unscored})
