"""Games in progress, one for each game, saved at every move.

A long game's moves are filed in full pages that never change, so a save writes only a small
head. A page is written before the head that names it, and removed after.
"""

import re
from collections.abc import Mapping
from typing import Any
from zlib import crc32

from game.core import saves
from game.core.cards import PLACE
from game.core.reading import check_version, expect, field, parse_json
from game.core.record import Step
from game.family.saved import SavedGame
from game.games import find_game
from game.words import msg
from web.store.documents import count_in, parse_help, parse_seats
from web.store.storage import FORMAT, LARGEST, PICTURE, Storage, compact

PAGE = 100  # moves
_SECONDS = re.compile(r'"seconds":\d+')


class ChangedElsewhere(Exception):
    """Another tab has saved this game since this one read it."""


def _about(saved: SavedGame) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "match_id": saved.match_id,
        "seats": saved.seats,
        "help": saved.help,
        "seconds": round(saved.seconds),
        "is_counted": saved.is_counted,
        "is_given_up": saved.record.is_given_up,
        "arranged": [" ".join(saved.arranged.get(seat, ())) for seat in range(len(saved.seats))],
    }


def to_data(saved: SavedGame) -> dict[str, Any]:
    return {**_about(saved), "save": saves.to_data(saved.record)}


def from_data(data: Mapping[str, Any], game_id: str) -> SavedGame:
    check_version(data, "format", FORMAT)
    record = saves.from_data(field(data, "save", dict), find_game)
    record.is_given_up = field(data, "is_given_up", bool)
    seats = parse_seats(field(data, "seats", list))
    if record.game.id != game_id or len(seats) != record.deal.players:
        raise ValueError(msg("Its game or its seats do not match its moves."))
    hands = (expect(hand, str, "“arranged”").split() for hand in field(data, "arranged", list))
    orders = (tuple(dict.fromkeys(card for card in hand if card in PLACE)) for hand in hands)
    return SavedGame(
        record,
        seats,
        field(data, "match_id", str),
        parse_help(field(data, "help", list)),
        count_in(data.get("seconds"), "“seconds”"),
        field(data, "is_counted", bool),
        {seat: order for seat, order in enumerate(orders) if order},
    )


class Slot:
    """Where one game's match is kept."""

    def __init__(self, storage: Storage, game_id: str) -> None:
        self._storage, self._game_id = storage, game_id
        self.key = f"game:{game_id}"
        self._head = storage.get(self.key)  # as this tab last read or wrote it
        self._saved: SavedGame | None = None
        self._pages: list[tuple[str, Step[Any]]] = []  # each page's name and last step

    @property
    def has_changed_elsewhere(self) -> bool:
        """A tab that is only looked at saves the time spent on it, which is no conflict."""
        now, then = self._storage.get(self.key) or "", self._head or ""
        return now != then and _SECONDS.sub("", now) != _SECONDS.sub("", then)

    def is_under_way(self) -> bool:
        """A quick look for the shelf, without replaying anything."""
        return '"is_under_way":true' in (self._storage.get(self.key) or "")

    def load(self) -> SavedGame | None:
        if self._saved and self._storage.get(self.key) == self._head:
            return self._saved
        self._head, self._saved, self._pages = self._storage.get(self.key), None, []
        if self._head is not None:
            try:
                self._saved = self._replay(parse_json(self._head, LARGEST))
            except ValueError as cause:
                name = find_game(self._game_id).words.name
                keys = [self.key, *self._storage.keys(f"{self.key}:")]
                self._storage.set_aside(keys, msg("The saved game of {name}", name=name), cause)
                self._head = None
        return self._saved

    def forget(self) -> None:
        """Trust only what is stored, the next time it is loaded."""
        self._saved = None

    def save(self, saved: SavedGame) -> None:
        if self.has_changed_elsewhere:
            raise ChangedElsewhere
        steps, last, stale = saved.record.steps, self._saved, []
        if not last or last.record is not saved.record:
            self._storage.put_spare(PICTURE + self._game_id, None)
        if not last or last.match_id != saved.match_id:
            stale, self._pages = self._storage.keys(f"{self.key}:"), []
        while self._pages and not self._is_last_page_of(steps):
            stale.append(f"{self.key}:{self._pages.pop()[0]}")
        changes: dict[str, str | None] = dict.fromkeys(stale)
        while (first := 1 + len(self._pages) * PAGE) + PAGE <= len(steps):
            text = compact({"moves": [saves.entry(step) for step in steps[first : first + PAGE]]})
            name = _page_name(len(self._pages), text)
            changes[f"{self.key}:{name}"] = text
            self._pages.append((name, steps[first + PAGE - 1]))
        moves = [saves.entry(step) for step in steps[first:]]
        head = {
            **_about(saved),
            "is_under_way": saved.is_under_way,
            "pages": " ".join(name for name, _ in self._pages),
            "save": {**saves.heading(saved.record), "moves": moves},
        }
        self._head, self._saved = compact(head), saved
        self._storage.put({**changes, self.key: self._head})

    def _is_last_page_of(self, steps: list[Step[Any]]) -> bool:
        # A new move after an undo replaces every later step, so a page's last step vouches for it.
        last = len(self._pages) * PAGE
        return last < len(steps) and steps[last] is self._pages[-1][1]

    def _replay(self, head: dict[str, Any]) -> SavedGame:
        check_version(head, "format", FORMAT)
        names, save = field(head, "pages", str).split(), field(head, "save", dict)
        moves = []
        for number, name in enumerate(names):
            text = self._storage.get(f"{self.key}:{name}")
            if text is None or _page_name(number, text) != name:
                raise ValueError(msg("Page {n} of its moves is missing or damaged.", n=number + 1))
            moves += field(parse_json(text, LARGEST), "moves", list)
        if len(moves) != len(names) * PAGE:
            raise ValueError(msg("Its pages do not hold the right number of moves."))
        whole = {**head, "save": {**save, "moves": moves + field(save, "moves", list)}}
        saved = from_data(whole, self._game_id)
        self._pages = list(zip(names, saved.record.steps[PAGE::PAGE], strict=False))
        return saved


def _page_name(number: int, text: str) -> str:
    return f"{number}.{crc32(text.encode(errors='replace')):x}"
