"""Storage that may be full, blocked or shared, behind calls that never fail.

What cannot be written waits in memory, in order, so that play goes on and whatever is on the
device is always a state that once was whole.
"""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Protocol
from zlib import crc32

from game.words import Message, Text, msg, sentences

APP = "square-deal:"  # static hosts put many apps on one origin
FORMAT = 2
PREFIX = f"{APP}{FORMAT}:"  # out of sight of an older version that is still open in another tab
OLD = "1:"  # stands for the keys of format 1, which had no number
ASIDE, PICTURE, JOURNAL, LANGUAGE = "aside:", "picture:", "journal", "language"
_SET_ASIDE = msg("It has been set aside untouched (see Settings), and all else is as it was.")

Items = Mapping[str, str]
Changes = Mapping[str, str | None]  # None is a removal


class Calendar(Protocol):
    def today(self) -> str: ...
    def stamp(self) -> int:
        """Seconds since 1970."""


class KeyValues(Protocol):
    """localStorage, or something like it. Any call may raise OSError."""

    def read(self, key: str) -> str | None: ...
    def write(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


compact = json.JSONEncoder(separators=(",", ":")).encode


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):x}"


def aside(items: Items) -> dict[str, str]:
    """Items that cannot be read, under the keys that set them aside as one bundle."""
    bundle = checksum(compact(sorted(items.items())))
    return {f"{ASIDE}{bundle}:{key}": text for key, text in items.items()}


def bundles(items: Items, start: str = ASIDE) -> dict[str, dict[str, str]]:
    """What has been set aside, under its own keys again."""
    found: dict[str, dict[str, str]] = {}
    for key, text in items.items():
        if key.startswith(start):
            bundle, _, own = key.removeprefix(start).partition(":")
            found.setdefault(f"{start}{bundle}:", {})[own] = text
    return found


def trouble(what: Message, cause: Text) -> Message:
    return sentences(msg("{what} could not be opened.", what=what), cause, _SET_ASIDE)


def _name(key: str) -> str:
    return APP + key.removeprefix(OLD) if key.startswith(OLD) else PREFIX + key


def _key(name: str) -> str | None:
    if name.startswith(PREFIX):
        return name.removeprefix(PREFIX)
    is_old = name.startswith(APP) and not name.removeprefix(APP)[:1].isdigit()
    return OLD + name.removeprefix(APP) if is_old else None


class Storage:
    def __init__(self, device: KeyValues) -> None:
        self._device = device
        self._waiting: dict[str, str | None] = {}
        self.troubles: list[Message] = []  # for the player to read

    @property
    def is_failing(self) -> bool:
        return bool(self._waiting)

    def is_waiting(self, key: str) -> bool:
        return key in self._waiting

    def get(self, key: str) -> str | None:
        if key in self._waiting:
            return self._waiting[key]
        try:
            return self._device.read(_name(key))
        except OSError:
            return None

    def keys(self, start: str = "") -> list[str]:
        keys = set(self._waiting)
        with suppress(OSError):
            keys.update(filter(None, map(_key, self._device.names())))
        wanted = (key for key in keys if key.startswith(start))
        return sorted(key for key in wanted if self._waiting.get(key, "") is not None)

    def items(self, start: str = "") -> dict[str, str]:
        return {key: text for key in self.keys(start) if (text := self.get(key)) is not None}

    def taken_by_others(self) -> int:
        """The characters that other pages at this address have stored."""
        with suppress(OSError):
            others = (name for name in self._device.names() if _key(name) is None)
            return sum(len(name) + len(self._device.read(name) or "") for name in others)
        return 0

    def put(self, changes: Changes) -> None:
        """Write in the order given. Removals come last, once nothing refers to them."""
        for key, text in changes.items():
            self._waiting.pop(key, None)
            self._waiting[key] = text
        if not self._flush():
            self.drop_pictures()
            self._flush()

    def put_now(self, key: str, text: str | None) -> None:
        """Ahead of anything that waits. This alone may raise OSError."""
        if text is None:
            self._device.remove(_name(key))
        else:
            self._device.write(_name(key), text)

    def put_spare(self, key: str, text: str | None) -> None:
        """Write or remove, straight away, something that can be done without."""
        self._waiting.pop(key, None)
        with suppress(OSError):
            self.put_now(key, None)
            if text is not None and not self.is_failing:
                self.put_now(key, text)

    def free(self, keys: Iterable[str]) -> None:
        """Remove at once, to make room for whatever waits."""
        for key in keys:
            self.put_spare(key, None)
        self._flush()

    def drop_pictures(self) -> None:
        for key in self.keys(PICTURE) + self.keys(OLD + PICTURE):
            self.put_spare(key, None)

    def _flush(self) -> bool:
        try:
            for key, text in sorted(self._waiting.items(), key=lambda item: item[1] is None):
                self.put_now(key, text)
                del self._waiting[key]
        except OSError:
            return False
        return True
