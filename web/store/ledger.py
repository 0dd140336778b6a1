"""Entries kept a line each, as `[key, value]`, so that a damaged one costs no others."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.reading import expect, parse_json
from game.words import Message, Text, cause_of, msg
from web.store.storage import Storage, aside, compact, trouble

T = TypeVar("T")


class Kind(NamedTuple, Generic[T]):
    name: str
    what: Message  # what the player is told that one entry is
    parse: Callable[[str, Any], T]
    dump: Callable[[T], object]
    page_of: Callable[[T], str] | None = None  # for entries too many to write all at once

    def key_for(self, value: T) -> str:
        return f"{self.name}:{self.page_of(value)}" if self.page_of else self.name

    def text_of(self, entries: Mapping[str, T]) -> str:
        return "\n".join(compact([key, self.dump(value)]) for key, value in entries.items())

    def read_line(self, line: str) -> tuple[str, T]:
        if len(pair := expect(parse_json(line), list)) != 2:
            raise ValueError(msg("It is not a name and a value."))
        key = expect(pair[0], str, msg("A name"))
        return key, self.parse(key, pair[1])

    def read_page(self, text: str) -> tuple[dict[str, T], dict[str, Text]]:
        """The entries, and each line that cannot be read, with the cause."""
        entries, bad = {}, {}
        for line in text.split("\n"):
            try:
                key, entries[key] = self.read_line(line)
            except ValueError as error:
                bad[line] = cause_of(error)
        return entries, bad


class Ledger(Generic[T]):
    """Each use reads the device afresh, so tabs build on each other's work."""

    def __init__(self, storage: Storage, kind: Kind[T]) -> None:
        self._storage, self.kind = storage, kind
        self._pages: dict[str, tuple[str, Mapping[str, T]]] = {}  # as last read or written

    def keys(self) -> list[str]:
        name = self.kind.name
        return self._storage.keys(f"{name}:") if self.kind.page_of else [name]

    def read(self, mentioning: str | None = None) -> Mapping[str, T]:
        """Every entry or, to save reading them all, the pages that have this text in quotes."""
        pages = [self.page(key) for key in self._keys(mentioning)]
        return pages[0] if len(pages) == 1 else {k: v for page in pages for k, v in page.items()}

    def page(self, key: str) -> Mapping[str, T]:
        if (text := self._storage.get(key)) is None:
            return {}
        if key not in self._pages or self._pages[key][0] != text:
            entries, bad = self.kind.read_page(text)
            self._pages[key] = text, entries
            if bad:
                self._storage.put({**aside({key: "\n".join(bad)}), key: self._text(key, entries)})
                self._storage.troubles.append(trouble(self.kind.what, next(iter(bad.values()))))
        return self._pages[key][1]

    def write(self, name: str, value: T) -> None:
        home = self.kind.key_for(value)
        pages = {home: {**self.page(home), name: value}}
        for key in self._keys(name):
            if key != home and name in (page := self.page(key)):
                pages[key] = {other: it for other, it in page.items() if other != name}
        self._storage.put({key: self._text(key, page) for key, page in pages.items()})

    def remove(self, name: str) -> None:
        for key in self._keys(name):
            rest = {other: it for other, it in self.page(key).items() if other != name}
            self._storage.put({key: self._text(key, rest)})

    def _keys(self, mentioning: str | None) -> list[str]:
        if mentioning is None:
            return self.keys()
        return [key for key in self.keys() if compact(mentioning) in (self._storage.get(key) or "")]

    def _text(self, key: str, entries: Mapping[str, T]) -> str | None:
        self._pages[key] = (text := self.kind.text_of(entries)), entries
        return text or None
