"""The saved games, each under its match id, saved at every move."""

import re
from collections.abc import Iterable
from typing import Any

from game.core import saves
from game.core.reading import expect, parse_json
from game.core.record import Step
from game.family.saved import SavedGame
from game.family.shelving import Listing, latest_first
from game.games import GAMES, find_game
from game.search.thinking import finished
from game.words import Message, cause_of, msg
from web.store import packing
from web.store.packing import GAME, PAGE, head_of, is_head, key_of
from web.store.storage import PICTURE, Storage, aside, trouble

IN_MEMORY = 4  # games kept loaded, to save replaying them
_CLOCKS = re.compile(r'"(seconds|stamp)":\d+')


class ChangedElsewhere(Exception):
    """Another tab has saved this game since this one read it."""


def called(game_id: str) -> Message:
    if game_id not in GAMES:
        return msg("A saved game")
    return msg("A saved game of {name}", name=find_game(game_id).words.name)


def listing_at(key: str, data: object) -> Listing:
    if key_of(listing := packing.listing_in(expect(data, dict))) != key:
        raise ValueError(msg("It is kept under another game’s name."))
    return listing


def set_aside(storage: Storage, key: str, error: ValueError) -> None:
    items = {key: storage.get(key) or "", **storage.items(f"{key}:")}
    storage.put({**aside(items), **dict.fromkeys(items)})
    storage.troubles.append(trouble(called(key.split(":")[1]), cause_of(error)))


class Slot:
    """Where one match is kept."""

    def __init__(self, storage: Storage, key: str) -> None:
        self._storage, self._key = storage, key
        self._head = storage.get(key)  # as this tab last read or wrote it
        self._saved: SavedGame | None = None
        self._pages: list[tuple[str, Step[Any]]] = []  # each page's name and last step

    @property
    def has_changed_elsewhere(self) -> bool:
        """A tab that is only looked at saves the time spent on it, which is no conflict."""
        now, then = self._storage.get(self._key) or "", self._head or ""
        return now != then and _CLOCKS.sub("", now) != _CLOCKS.sub("", then)

    def load(self) -> SavedGame | None:
        if self._saved and self._storage.get(self._key) == self._head:
            return self._saved
        self._head, self._saved, self._pages = self._storage.get(self._key), None, []
        if self._head is None:
            return None
        try:
            data = packing.gathered(self._key, self._storage.get)
            self._saved = finished(packing.replaying(data))
        except ValueError as error:
            set_aside(self._storage, self._key, error)
            self._head = None
        else:
            names, steps = data.get("pages", "").split(), self._saved.record.steps
            self._pages = list(zip(names, steps[PAGE::PAGE], strict=False))
        return self._saved

    def save(self, saved: SavedGame) -> None:
        if self.has_changed_elsewhere:
            raise ChangedElsewhere
        steps, last = saved.record.steps, self._saved
        if not last or last.record is not saved.record:
            self._storage.put_spare(PICTURE + saved.game_id, None)
        changes: dict[str, str | None] = {}
        while self._pages and not self._is_last_page_of(steps):
            changes[f"{self._key}:{self._pages.pop()[0]}"] = None
        while (first := 1 + len(self._pages) * PAGE) + PAGE <= len(steps):
            moves = [saves.entry(step) for step in steps[first : first + PAGE]]
            name, changes[f"{self._key}:{name}"] = packing.page(len(self._pages), moves)
            self._pages.append((name, steps[first + PAGE - 1]))
        self._head = packing.packed(saved, first).head([name for name, _ in self._pages])
        self._saved = saved
        self._storage.put({**changes, self._key: self._head})

    def _is_last_page_of(self, steps: list[Step[Any]]) -> bool:
        # A new move after an undo replaces every later step, so only the last need be compared.
        last = len(self._pages) * PAGE
        return last < len(steps) and steps[last] is self._pages[-1][1]


class Games:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._slots: dict[str, Slot] = {}  # the one used last is last
        self._listings: dict[str, tuple[str, Listing]] = {}

    def listed(self, game_id: str = "") -> list[Listing]:
        """Of one game or of all, the latest first."""
        keys = self._storage.keys(f"{GAME}{game_id}:" if game_id else GAME)
        return latest_first(filter(None, map(self._listing, filter(is_head, keys))))

    def slot(self, game: Listing) -> Slot:
        key = key_of(game)
        known = self._slots.pop(key, None)
        self._slots[key] = known or Slot(self._storage, key)
        if len(self._slots) > IN_MEMORY:
            del self._slots[next(iter(self._slots))]
        return self._slots[key]

    def forget(self) -> None:
        """Trust only what is stored from here on."""
        self._slots.clear()

    def keys_of(self, games: Iterable[Listing]) -> list[str]:
        """Each head before its pages."""
        heads = {key_of(game) for game in games}
        return [key for key in self._storage.keys(GAME) if head_of(key) in heads]

    def remove(self, games: Iterable[Listing]) -> None:
        keys = self._storage.keys(GAME)
        orphans = [key for key in keys if head_of(key) not in keys]  # of a removal cut short
        self._storage.put(dict.fromkeys(self.keys_of(games) + orphans))

    def _listing(self, key: str) -> Listing | None:
        if (text := self._storage.get(key)) is None:
            return None
        if key not in self._listings or self._listings[key][0] != text:
            try:
                self._listings[key] = text, listing_at(key, parse_json(text))
            except ValueError as error:
                set_aside(self._storage, key, error)
                return None
        return self._listings[key][1]
