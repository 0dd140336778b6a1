"""A saved game as JSON, and as stored items.

A long game's moves are filed in full pages that never change, so a save writes only a small
head. A page is written before the head that names it, and removed after.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, cast, get_args

from game.core import saves
from game.core.cards import PACK_INDEX
from game.core.json_checks import expect, parse_json, read_field
from game.family.people import humans
from game.family.record.results import VERDICTS
from game.family.saved_game import SavedGame
from game.family.saved_game_index import Progress, SavedGameEntry
from game.family.seat_changes import SeatPeriods, periods_up_to, with_new_ids
from game.games import checked_id, find_game
from game.search import Job
from game.words import msg
from web.store.formats.field_checks import (
    one_of,
    parse_day,
    parse_help,
    parse_id,
    parse_seat_periods,
    parse_seats,
    read_count,
)
from web.store.storage import Items, checksum, to_json

GAME_PREFIX = "game:"
PAGE_MOVES = 100


class PackedGame(NamedTuple):
    """A game that can be moved about, compared and reseated without being played through."""

    entry: SavedGameEntry
    details: Mapping[str, Any]
    moves: Sequence[saves.MoveEntry]

    @property
    def players(self) -> list[str]:
        """The people who are at the table, or have been."""
        stints: SeatPeriods = self.details.get("stints", ())
        return humans([*self.entry.seats, *(stint.who for stint in stints)])

    def with_player(self, old: str, new: str) -> "PackedGame":
        def new_id(player: str) -> str:
            return new if player == old else player

        entry = self.entry._replace(seats=tuple(map(new_id, self.entry.seats)))
        details = dict(self.details)
        if "stints" in details:
            details["stints"] = with_new_ids(details["stints"], new_id)
        return PackedGame(entry, details, self.moves)

    def to_data(self) -> dict[str, Any]:
        entry = self.entry._asdict()
        del entry["seed"]  # The save holds the seed.
        save = {**self.details["save"], "moves": self.moves}
        return {**entry, **self.details, "save": save}

    def head(self, pages: Sequence[str]) -> str:
        """Return the text of the head, given that `moves` are only those after these pages."""
        return to_json({**self.to_data(), "pages": " ".join(pages)})

    def to_items(self) -> dict[str, str]:
        key, full = key_of(self.entry), len(self.moves) // PAGE_MOVES
        pages = dict(
            page(index, self.moves[index * PAGE_MOVES : (index + 1) * PAGE_MOVES])
            for index in range(full)
        )
        head = self._replace(moves=self.moves[full * PAGE_MOVES :]).head(list(pages))
        return {**{f"{key}:{name}": text for name, text in pages.items()}, key: head}


def key_of(game: SavedGameEntry) -> str:
    return f"{GAME_PREFIX}{game.game}:{game.match_id}"


def is_head(key: str) -> bool:
    return key.startswith(GAME_PREFIX) and key.count(":") == 2


def head_of(key: str) -> str:
    return ":".join(key.split(":")[:3])


def by_head(items: Items, start: str) -> dict[str, dict[str, str]]:
    """Group the items whose keys have this start into each game's head and pages."""
    games: dict[str, dict[str, str]] = {}
    for key, text in items.items():
        if key.startswith(start):
            games.setdefault(head_of(key), {})[key] = text
    return games


def page(number: int, moves: Sequence[saves.MoveEntry]) -> tuple[str, str]:
    """Return the name and the text of a page."""
    text = to_json({"moves": moves})
    return f"{number}.{checksum(text)}", text


def pack_game(saved: SavedGame, first: int = 1, day: str = "") -> PackedGame:
    details = {
        "help": list(saved.help),
        "seconds": round(saved.seconds),
        "is_counted": saved.is_counted,
        "arranged": [" ".join(saved.arranged.get(seat, ())) for seat in range(len(saved.seats))],
        "save": saves.header_of(saved.record),
        **_extras(saved.verdict, saved.stints, is_open=saved.is_open, is_chosen=saved.is_chosen),
    }
    moves = [saves.move_entry(step) for step in saved.record.steps[first:]]
    return PackedGame(saved.entry._replace(day=day), details, moves)


def _extras(verdict: str, stints: SeatPeriods, *, is_open: bool, is_chosen: bool) -> dict[str, Any]:
    """Return the rare fields that are set. Most games have none, and so store none."""
    extras = {"verdict": verdict, "stints": stints, "is_open": is_open, "is_chosen": is_chosen}
    return {name: value for name, value in extras.items() if value}


def parse_entry(data: Mapping[str, Any]) -> SavedGameEntry:
    if not (seats := parse_seats(data.get("seats"))):
        raise ValueError(msg("Its game or its seats do not match its moves."))
    return SavedGameEntry(
        checked_id(data.get("game")),
        parse_id(data.get("match_id")),
        seats,
        cast(Progress, one_of(data.get("progress"), "progress", get_args(Progress))),
        read_count(data, "moves"),
        parse_day(data.get("daily"), may_be_blank=True),
        read_count(data, "stamp"),
        read_field(read_field(data, "save", dict), "seed", str),
        parse_day(data.get("day", ""), may_be_blank=True),
    )


def read_with_pages(key: str, get: Callable[[str], str | None]) -> dict[str, Any]:
    """Read a head, and put the moves of its pages back in."""
    head = expect(parse_json(get(key) or ""), dict)
    names, save = (
        expect(head.get("pages", ""), str, "“pages”").split(),
        read_field(head, "save", dict),
    )
    moves = []
    for number, name in enumerate(names):
        text = get(f"{key}:{name}")
        if text is None or name != f"{number}.{checksum(text)}":
            raise ValueError(msg("Page {n} of its moves is missing or damaged.", n=number + 1))
        moves += read_field(expect(parse_json(text), dict), "moves", list)
    if len(moves) != len(names) * PAGE_MOVES:
        raise ValueError(msg("Its pages do not hold the right number of moves."))
    return {**head, "save": {**save, "moves": moves + read_field(save, "moves", list)}}


def unpack_unchecked(data: Mapping[str, Any]) -> PackedGame:
    """Unpack without replaying. It is only for stored games, which are checked when opened."""
    entry = parse_entry(data)
    details = {
        "help": list(parse_help(data.get("help"))),
        "seconds": read_count(data, "seconds"),
        "is_counted": read_field(data, "is_counted", bool),
        "arranged": read_field(data, "arranged", list),
        "save": {name: value for name, value in data["save"].items() if name != "moves"},
        **_extras(
            one_of(data.get("verdict", ""), "verdict", VERDICTS),
            parse_seat_periods(data.get("stints", []), len(entry.seats)),
            is_open=expect(data.get("is_open", False), bool, "“is_open”"),
            is_chosen=expect(data.get("is_chosen", False), bool, "“is_chosen”"),
        ),
    }
    return PackedGame(entry, details, data["save"]["moves"])


def replay_job(data: Mapping[str, Any]) -> Job[SavedGame]:
    entry, details, _ = unpack_unchecked(data)
    record = yield from saves.replay_job(data["save"], find_game)
    if record.game.id != entry.game or len(entry.seats) != record.deal.players:
        raise ValueError(msg("Its game or its seats do not match its moves."))
    hands = (expect(hand, str, "“arranged”").split() for hand in details["arranged"])
    orders = (tuple(dict.fromkeys(card for card in hand if card in PACK_INDEX)) for hand in hands)
    return SavedGame(
        record,
        entry.seats,
        entry.match_id,
        tuple(details["help"]),
        details["seconds"],
        details["is_counted"],
        {seat: order for seat, order in enumerate(orders) if order},
        entry.daily,
        entry.stamp,
        details.get("verdict", ""),
        periods_up_to(details.get("stints", ()), record.cursor),
        details.get("is_open", False),
        details.get("is_chosen", False),
    )
