"""Entries kept a line each, as `[key, value]`, so that a damaged one costs no others."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.json_checks import expect, parse_json
from game.words import Message, Text, cause_of, msg
from web.store.storage import Storage, StorageReadError, describe_problem, quarantined, to_json

T = TypeVar("T")


class EntryFormat(NamedTuple, Generic[T]):
    name: str  # This is also the key that the entries are stored under.
    what: Message  # What the player is told that one entry is.
    parse: Callable[[str, Any], T]
    dump: Callable[[T], object]

    def text_of(self, entries: Mapping[str, T]) -> str:
        return "\n".join(to_json([key, self.dump(value)]) for key, value in entries.items())

    def read_line(self, line: str) -> tuple[str, T]:
        key, value = split_line(line)
        return key, self.parse(key, value)


def split_line(line: str) -> tuple[str, object]:
    pair = expect(parse_json(line), list)
    if len(pair) != 2:
        raise ValueError(msg("It is not a name and a value."))
    return expect(pair[0], str, msg("A name")), pair[1]


def set_lines_aside(storage: Storage, key: str, what: Message, bad: Mapping[str, Text]) -> None:
    """`bad` has the cause for each line that cannot be read."""

    def without_them(text: str | None) -> str | None:
        return "\n".join(line for line in (text or "").split("\n") if line not in bad) or None

    storage.put(quarantined({key: "\n".join(bad)}))
    storage.update(key, without_them)
    storage.problems.append(describe_problem(what, next(iter(bad.values()))))


class KeyedEntries(Generic[T]):
    """Each use reads the device afresh, so tabs build on each other's work."""

    def __init__(self, storage: Storage, kind: EntryFormat[T]) -> None:
        self._storage, self.kind = storage, kind
        self._text: str | None = None  # The text as it was last read.
        self._entries: Mapping[str, T] = {}
        self._lines: dict[str, tuple[str, T]] = {}  # Each line that was last read, with its entry.

    def read(self) -> Mapping[str, T]:
        text = self._storage.get(self.kind.name)
        if text != self._text:
            self._entries, bad = self._parse(text)
            self._text = text
            if bad:
                set_lines_aside(self._storage, self.kind.name, self.kind.what, bad)
        return self._entries

    def last_known(self) -> Mapping[str, T]:
        """Read the entries or, if the device cannot be read, return those last read."""
        try:
            return self.read()
        except StorageReadError:
            return self._entries

    def write(self, name: str, value: T) -> None:
        self.change(name, lambda old: value)

    def remove(self, name: str) -> None:
        self.change(name, lambda old: None)

    def change(self, name: str, new_value: Callable[[T | None], T | None]) -> None:
        """The new value is worked out from the one that is stored when the write is made."""

        def edit(text: str | None) -> str | None:
            entries, bad = self._parse(text)
            value = new_value(entries.get(name))
            if value is None:
                entries.pop(name, None)
            else:
                entries[name] = value
            return "\n".join(filter(None, [self.kind.text_of(entries), *bad])) or None

        self._storage.update(self.kind.name, edit)

    def _parse(self, text: str | None) -> tuple[dict[str, T], dict[str, Text]]:
        """Return the entries, and each line that cannot be read with the cause."""
        lines, bad = {}, {}
        for line in [] if text is None else text.split("\n"):
            try:
                lines[line] = self._lines.get(line) or self.kind.read_line(line)
            except ValueError as error:
                bad[line] = cause_of(error)
        self._lines = lines
        return dict(lines.values()), bad
