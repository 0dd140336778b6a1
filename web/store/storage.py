"""Storage that may be full, blocked or shared with another tab.

A write never fails: what cannot be written waits in memory, in order, so that play goes on and the
device always holds a state that once was whole. A read that fails raises `Unreadable`, so that
nothing is ever taken for absent and written over.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Protocol

from game.words import Message, Text, msg, sentences

APP = "square-deal:"  # Static hosts put many apps on one origin, so every key has this prefix.
FORMAT = 3
PREFIX = f"{APP}{FORMAT}:"
FORMAT_1, FORMAT_2 = "1:", "2:"  # A key that starts with one of these belongs to that format.
QUARANTINE, SCREEN_CACHE, JOURNAL, LANGUAGE, DEVICE = (
    "aside:",
    "picture:",
    "journal",
    "language",
    "device",
)
ZIPPED = "zlib:"  # A stored text that starts with this is compressed.
MAX_ITEM_LENGTH = 20_000_000  # In characters, once the item is uncompressed.
_SET_ASIDE = msg("It has been set aside untouched (see Settings), and all else is as it was.")

Items = Mapping[str, str]
Changes = Mapping[str, str | None]  # None is a removal
Edit = Callable[[str | None], str | None]  # It turns an item's text into its new text.


class Clock(Protocol):
    def today(self) -> str: ...
    def stamp(self) -> int:
        """Seconds since 1970."""


def stamp_after(clock: Clock, stamps: Iterable[int]) -> int:
    """Return the time now or, if the clock has been put back, one later than all of these."""
    return max([clock.stamp(), *(stamp + 1 for stamp in stamps)])


class KeyValueStore(Protocol):
    """localStorage, or something like it. Any call may raise OSError."""

    def read(self, key: str) -> str | None: ...
    def write(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class StorageReadError(OSError):
    """The browser would not say what it holds."""


class CompressedText(str):
    """Text that is stored compressed, and read back as it was."""

    stored: str

    def __init__(self, text: str) -> None:
        content = zlib.compress(text.encode(errors="surrogatepass"), zlib.Z_BEST_COMPRESSION)
        self.stored = ZIPPED + b64encode(content).decode()


def compressed_if_smaller(text: str) -> str:
    """Return the text, marked to be stored compressed if that saves room."""
    compressed = CompressedText(text)
    return compressed if len(compressed.stored) < len(text) else text


def uncompressed(stored: str) -> str:
    """Text that is damaged comes back as it is stored, for its reader to set aside."""
    if stored.startswith(ZIPPED):
        with suppress(ValueError, zlib.error):
            inflater = zlib.decompressobj()
            content = inflater.decompress(b64decode(stored.removeprefix(ZIPPED)), MAX_ITEM_LENGTH)
            if inflater.eof:
                return content.decode(errors="surrogatepass")
    return stored


to_json = json.JSONEncoder(separators=(",", ":")).encode


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):x}"


def quarantined(items: Items) -> dict[str, str]:
    """Return unreadable items under the keys that set them aside as one bundle."""
    bundle = checksum(to_json(sorted(items.items())))
    return {f"{QUARANTINE}{bundle}:{key}": text for key, text in items.items()}


def bundles(items: Items, start: str = QUARANTINE) -> dict[str, dict[str, str]]:
    """Return what has been set aside, by bundle, under its own keys again."""
    found: dict[str, dict[str, str]] = {}
    for key, text in items.items():
        if key.startswith(start):
            bundle, _, own = key.removeprefix(start).partition(":")
            found.setdefault(f"{start}{bundle}:", {})[own] = text
    return found


def describe_problem(what: Message, cause: Text) -> Message:
    return sentences(msg("{what} could not be opened.", what=what), cause, _SET_ASIDE)


def _name(key: str) -> str:
    if key.startswith(FORMAT_1):  # The names of format 1 have no number in them.
        return APP + key.removeprefix(FORMAT_1)
    return APP + key if key.startswith(FORMAT_2) else PREFIX + key


def _key(name: str) -> str | None:
    if name.startswith(PREFIX):
        return name.removeprefix(PREFIX)
    if name.startswith(APP + FORMAT_2):
        return name.removeprefix(APP)
    is_format_1 = name.startswith(APP) and not name.removeprefix(APP)[:1].isdigit()
    return FORMAT_1 + name.removeprefix(APP) if is_format_1 else None


class _PendingEdits:
    """Changes to one item that wait. They are made to whatever it holds when they are written."""

    def __init__(self) -> None:
        self.edits: list[Edit] = []
        self._base: str | None = None
        self._result: str | None = None
        self._applied = 0

    def applied_to(self, base: str | None) -> str | None:
        if base != self._base:
            self._base, self._result, self._applied = base, base, 0
        for edit in self.edits[self._applied :]:
            self._result = edit(self._result)
        self._applied = len(self.edits)
        return self._result


class Storage:
    def __init__(self, device: KeyValueStore) -> None:
        self._device = device
        self._waiting: dict[str, str | _PendingEdits | None] = {}
        self._has_worked = False
        self.problems: list[Message] = []  # These are for the player to read.
        # Called before anything is written. It may change what waits, or raise OSError.
        self.before_writing: Callable[[], None] = lambda: None

    @property
    def is_failing(self) -> bool:
        return bool(self._waiting)

    def is_waiting(self, key: str) -> bool:
        return key in self._waiting

    # Reading.

    def get(self, key: str) -> str | None:
        if key not in self._waiting:
            return self.get_stored(key)
        waiting = self._waiting[key]
        return (
            waiting.applied_to(self.get_stored(key))
            if isinstance(waiting, _PendingEdits)
            else waiting
        )

    def get_stored(self, key: str) -> str | None:
        """Return what the device holds, whatever is waiting to be written."""
        try:
            return self._read(key)
        except OSError as error:
            self._raise_unless_switched_off(error)
            return None

    def keys(self, start: str = "") -> list[str]:
        wanted = _name(start) if start else APP
        keys = {key for name in self._names() if name.startswith(wanted) and (key := _key(name))}
        keys.update(self._waiting)
        present = (key for key in keys if self._waiting.get(key, "") is not None)
        return sorted(key for key in present if key.startswith(start))

    def items(self, start: str = "") -> dict[str, str]:
        return {key: text for key in self.keys(start) if (text := self.get(key)) is not None}

    def sizes(self) -> dict[str | None, int]:
        """Return the characters that each item takes. Under None is all that other pages store."""
        sizes: dict[str | None, int] = {None: 0}
        with suppress(OSError):
            for name in self._device.names():
                key = _key(name)
                sizes[key] = sizes.get(key, 0) + len(name) + len(self._device.read(name) or "")
        return sizes

    def _read(self, key: str) -> str | None:
        stored = self._device.read(_name(key))
        self._has_worked = True
        return None if stored is None else uncompressed(stored)

    def _names(self) -> list[str]:
        try:
            return self._device.names()
        except OSError as error:
            self._raise_unless_switched_off(error)
            return []

    def _raise_unless_switched_off(self, error: OSError) -> None:
        """Storage from which nothing at all can be read counts as empty, and play is in memory."""
        if not self._has_worked:
            with suppress(OSError):
                self._read(DEVICE)
        if self._has_worked:
            raise StorageReadError(str(error)) from error

    # Writing.

    def put(self, changes: Changes) -> None:
        """Write in the order given. Removals come last, once nothing refers to them."""
        self.queue(changes)
        if not self._flush():
            self.clear_screen_cache()
            self._flush()

    def queue(self, changes: Changes) -> None:
        for key, text in changes.items():
            self._waiting.pop(key, None)
            self._waiting[key] = text

    def unqueue(self, is_unwanted: Callable[[str], bool]) -> None:
        self._waiting = {key: text for key, text in self._waiting.items() if not is_unwanted(key)}

    def update(self, key: str, edit: Edit) -> None:
        """Change an item that another tab may change too, before or while this waits."""
        waiting = self._waiting.setdefault(key, _PendingEdits())
        if isinstance(waiting, _PendingEdits):
            waiting.edits.append(edit)
        else:
            self._waiting[key] = edit(waiting)
        self.put({})

    def put_now(self, key: str, text: str | None) -> None:
        """Write ahead of anything that is waiting. Only this write may raise OSError."""
        if text is None:
            self._device.remove(_name(key))
            return
        if text.startswith(ZIPPED):  # Otherwise it would not be read back as it is.
            text = CompressedText(text)
        self._device.write(_name(key), text.stored if isinstance(text, CompressedText) else text)

    def put_optional(self, key: str, text: str | None) -> None:
        """Write or remove, straight away, something that can be done without."""
        self._waiting.pop(key, None)
        with suppress(OSError):
            self.put_now(key, None)
            if text is not None and not self.is_failing:
                self.put_now(key, text)

    def free(self, keys: Iterable[str]) -> None:
        """Remove at once, to make room for whatever waits."""
        for key in keys:
            self.put_optional(key, None)
        self._flush()

    def clear_screen_cache(self) -> None:
        with suppress(StorageReadError):
            for key in self.keys(SCREEN_CACHE):
                self.put_optional(key, None)

    def _flush(self) -> bool:
        try:
            self.before_writing()
            for key, text in sorted(self._waiting.items(), key=lambda item: item[1] is None):
                if isinstance(text, _PendingEdits):
                    text = text.applied_to(self._read(key))
                self.put_now(key, text)
                del self._waiting[key]
        except OSError:
            return False
        return True
