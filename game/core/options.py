"""House rules: what a game lets players vary, and the values in force."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

Value = bool | int | str


class Option(NamedTuple):
    """The first value is the book's. Deal codes store indexes, so add new values at the end."""

    name: str
    values: tuple[Value, ...] = (False, True)
    is_variant: bool = False  # a choice within any preset, and so no house rule
    changes_play: bool = True  # False if the same moves are legal, and win, whatever its value

    def allows(self, value: object) -> bool:
        # In Python True == 1, but "draw: True" is a mistake.
        return any(type(value) is type(known) and value == known for known in self.values)


class Options(Mapping[str, Value]):
    """The value of every option of a game, and the version of the rules that the match uses."""

    def __init__(self, values: Mapping[str, Value], version: int = 1) -> None:
        self._values, self.version = dict(values), version

    def __getitem__(self, name: str) -> Value:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return repr(self._values)

    def number(self, name: str) -> int:
        return int(self._values[name])
