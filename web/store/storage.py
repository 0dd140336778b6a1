"""Storage that may be full, blocked or shared, behind calls that never fail.

What cannot be written waits in memory, in order, so that play goes on and whatever is on the
device is always a state that once was whole.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Generic, Protocol, TypeVar

from game.core.reading import check_version, parse_json
from game.words import Message, cause_of, msg, sentences

T = TypeVar("T")

PREFIX = "square-deal:"  # static hosts put many apps on one origin
FORMAT = 1
LARGEST = 8_000_000
ASIDE, PICTURE = "aside:", "picture:"
_SET_ASIDE = msg("It has been set aside untouched (see Settings), and all else is as it was.")


class KeyValues(Protocol):
    """localStorage, or something like it. Any call may raise OSError."""

    def read(self, key: str) -> str | None: ...
    def write(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


class Storage:
    def __init__(self, device: KeyValues) -> None:
        self._device = device
        self._waiting: dict[str, str | None] = {}  # None is a removal
        self.troubles: list[Message] = []  # for the player to read

    @property
    def is_failing(self) -> bool:
        return bool(self._waiting)

    def get(self, key: str) -> str | None:
        if key in self._waiting:
            return self._waiting[key]
        try:
            return self._device.read(PREFIX + key)
        except OSError:
            return None

    def keys(self, start: str = "") -> list[str]:
        names = list(self._waiting)
        with suppress(OSError):
            ours = (name for name in self._device.names() if name.startswith(PREFIX))
            names += [name.removeprefix(PREFIX) for name in ours]
        return sorted({key for key in names if key.startswith(start) and self.get(key) is not None})

    def put(self, changes: Mapping[str, str | None]) -> None:
        """Write in the order given. Removals come last, once nothing refers to them."""
        for key, text in changes.items():
            self._waiting.pop(key, None)
            self._waiting[key] = text
        if not self._flush():
            self.drop_pictures()
            self._flush()

    def put_spare(self, key: str, text: str | None) -> None:
        """Write or remove, straight away, something that can be done without."""
        self._waiting.pop(key, None)
        with suppress(OSError):
            self._device.remove(PREFIX + key)
            if text is not None and not self.is_failing:
                self._device.write(PREFIX + key, text)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Unless all that is put within can be stored, undo it and raise OSError."""
        waiting, self._waiting = self._waiting, {}
        before = {key: self.get(key) for key in self.keys() if not key.startswith(PICTURE)}
        self._waiting = dict(waiting)
        yield
        if self.is_failing:
            self._waiting = {}
            changed = [key for key in {*before, *self.keys()} if self.get(key) != before.get(key)]
            for key in changed:
                self.put_spare(key, None)  # first, so that what was there is sure to fit again
            self.put({key: before.get(key) for key in changed})
            self._waiting |= waiting
            raise OSError("storage is full or blocked")

    def drop_pictures(self) -> None:
        for key in self.keys(PICTURE):
            self.put_spare(key, None)

    def set_aside(self, keys: list[str], what: Message, cause: ValueError) -> None:
        """Move items that cannot be read out of the way, to the letter, and say so."""
        taken = {key.split(":")[1] for key in self.keys(ASIDE)}
        number = next(n for n in range(1, len(taken) + 2) if str(n) not in taken)
        copies = {f"{ASIDE}{number}:{key}": self.get(key) for key in keys}
        self.put({**copies, **dict.fromkeys(keys)})
        trouble = msg("{what} could not be opened.", what=what)
        self.troubles.append(sentences(trouble, cause_of(cause), _SET_ASIDE))

    def _flush(self) -> bool:
        try:
            for key, text in sorted(self._waiting.items(), key=lambda item: item[1] is None):
                if text is None:
                    self._device.remove(PREFIX + key)
                else:
                    self._device.write(PREFIX + key, text)
                del self._waiting[key]
        except OSError:
            return False
        return True


class Document(Generic[T]):
    """One stored JSON object. Each use reads it afresh, so tabs build on each other's work."""

    def __init__(
        self,
        storage: Storage,
        key: str,
        what: Message,
        parse: Callable[[Mapping[str, Any]], T],
        dump: Callable[[T], dict[str, Any]],
        blank: T,
    ) -> None:
        self._storage, self.key, self._what = storage, key, what
        self._parse, self._dump, self._blank = parse, dump, blank
        self._last: tuple[str | None, T] = (None, blank)

    def from_data(self, data: Mapping[str, Any]) -> T:
        check_version(data, "format", FORMAT)
        return self._parse(data)

    def to_data(self, value: T) -> dict[str, Any]:
        return {"format": FORMAT, **self._dump(value)}

    def read(self) -> T:
        text = self._storage.get(self.key)
        if text is None:
            return self._blank
        if text != self._last[0]:
            try:
                self._last = text, self.from_data(parse_json(text, LARGEST))
            except ValueError as cause:
                self._storage.set_aside([self.key], self._what, cause)
                return self._blank
        return self._last[1]

    def write(self, value: T) -> None:
        self.read()  # so that what cannot be read is set aside, not written over
        text = compact(self.to_data(value))
        self._last = text, value
        self._storage.put({self.key: text})
