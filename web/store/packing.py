"""A saved game as JSON, and as stored items.

A long game's moves are filed in full pages that never change, so a save writes only a small
head. A page is written before the head that names it, and removed after.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, cast, get_args

from game.core import saves
from game.core.cards import PLACE
from game.core.reading import expect, field, parse_json
from game.family.people import humans
from game.family.record.results import VERDICTS
from game.family.saved import SavedGame
from game.family.shelving import Listing, Progress
from game.family.stints import Stints, up_to, with_sitters
from game.games import checked_id, find_game
from game.search import Thinking
from game.words import msg
from web.store.fields import (
    count_in,
    one_of,
    parse_day,
    parse_help,
    parse_id,
    parse_seats,
    parse_stints,
)
from web.store.storage import Items, checksum, compact

GAME = "game:"
PAGE = 100  # moves


class Packed(NamedTuple):
    """A game that can be moved about, compared and reseated without being played through."""

    listing: Listing
    details: Mapping[str, Any]
    moves: Sequence[saves.Entry]

    @property
    def sitters(self) -> list[str]:
        """The people who are at the table, or have been."""
        stints: Stints = self.details.get("stints", ())
        return humans([*self.listing.seats, *(stint.who for stint in stints)])

    def with_sitter(self, old: str, new: str) -> "Packed":
        def new_id(sitter: str) -> str:
            return new if sitter == old else sitter

        listing = self.listing._replace(seats=tuple(map(new_id, self.listing.seats)))
        details = dict(self.details)
        if "stints" in details:
            details["stints"] = with_sitters(details["stints"], new_id)
        return Packed(listing, details, self.moves)

    def to_data(self) -> dict[str, Any]:
        listing = self.listing._asdict()
        del listing["seed"]  # the save has it
        save = {**self.details["save"], "moves": self.moves}
        return {**listing, **self.details, "save": save}

    def head(self, pages: Sequence[str]) -> str:
        """With `moves` as those that come after these pages."""
        return compact({**self.to_data(), "pages": " ".join(pages)})

    def to_items(self) -> dict[str, str]:
        key, full = key_of(self.listing), len(self.moves) // PAGE
        pages = dict(page(n, self.moves[n * PAGE : (n + 1) * PAGE]) for n in range(full))
        head = self._replace(moves=self.moves[full * PAGE :]).head(list(pages))
        return {**{f"{key}:{name}": text for name, text in pages.items()}, key: head}


def key_of(game: Listing) -> str:
    return f"{GAME}{game.game}:{game.match_id}"


def is_head(key: str) -> bool:
    return key.startswith(GAME) and key.count(":") == 2


def head_of(key: str) -> str:
    return ":".join(key.split(":")[:3])


def by_head(items: Items, start: str) -> dict[str, dict[str, str]]:
    """Each game's head and pages, among the items whose keys start so."""
    games: dict[str, dict[str, str]] = {}
    for key, text in items.items():
        if key.startswith(start):
            games.setdefault(head_of(key), {})[key] = text
    return games


def page(number: int, moves: Sequence[saves.Entry]) -> tuple[str, str]:
    """Its name and its text."""
    text = compact({"moves": moves})
    return f"{number}.{checksum(text)}", text


def packed(saved: SavedGame, first: int = 1, day: str = "") -> Packed:
    details = {
        "help": list(saved.help),
        "seconds": round(saved.seconds),
        "is_counted": saved.is_counted,
        "arranged": [" ".join(saved.arranged.get(seat, ())) for seat in range(len(saved.seats))],
        "save": saves.heading(saved.record),
        **_extras(saved.verdict, saved.stints, is_open=saved.is_open, is_chosen=saved.is_chosen),
    }
    moves = [saves.entry(step) for step in saved.record.steps[first:]]
    return Packed(saved.listing._replace(day=day), details, moves)


def _extras(verdict: str, stints: Stints, *, is_open: bool, is_chosen: bool) -> dict[str, Any]:
    """Most games have none, and store none."""
    extras = {"verdict": verdict, "stints": stints, "is_open": is_open, "is_chosen": is_chosen}
    return {name: value for name, value in extras.items() if value}


def listing_in(data: Mapping[str, Any]) -> Listing:
    if not (seats := parse_seats(data.get("seats"))):
        raise ValueError(msg("Its game or its seats do not match its moves."))
    return Listing(
        checked_id(data.get("game")),
        parse_id(data.get("match_id")),
        seats,
        cast(Progress, one_of(data.get("progress"), "progress", get_args(Progress))),
        count_in(data, "moves"),
        parse_day(data.get("daily"), may_be_blank=True),
        count_in(data, "stamp"),
        field(field(data, "save", dict), "seed", str),
        parse_day(data.get("day", ""), may_be_blank=True),
    )


def gathered(key: str, get: Callable[[str], str | None]) -> dict[str, Any]:
    """A head, with the moves of its pages put back in."""
    head = expect(parse_json(get(key) or ""), dict)
    names, save = expect(head.get("pages", ""), str, "“pages”").split(), field(head, "save", dict)
    moves = []
    for number, name in enumerate(names):
        text = get(f"{key}:{name}")
        if text is None or name != f"{number}.{checksum(text)}":
            raise ValueError(msg("Page {n} of its moves is missing or damaged.", n=number + 1))
        moves += field(expect(parse_json(text), dict), "moves", list)
    if len(moves) != len(names) * PAGE:
        raise ValueError(msg("Its pages do not hold the right number of moves."))
    return {**head, "save": {**save, "moves": moves + field(save, "moves", list)}}


def unchecked(data: Mapping[str, Any]) -> Packed:
    """Only for what the device already holds, which is checked when it is opened."""
    listing = listing_in(data)
    details = {
        "help": list(parse_help(data.get("help"))),
        "seconds": count_in(data, "seconds"),
        "is_counted": field(data, "is_counted", bool),
        "arranged": field(data, "arranged", list),
        "save": {name: value for name, value in data["save"].items() if name != "moves"},
        **_extras(
            one_of(data.get("verdict", ""), "verdict", VERDICTS),
            parse_stints(data.get("stints", []), len(listing.seats)),
            is_open=expect(data.get("is_open", False), bool, "“is_open”"),
            is_chosen=expect(data.get("is_chosen", False), bool, "“is_chosen”"),
        ),
    }
    return Packed(listing, details, data["save"]["moves"])


def replaying(data: Mapping[str, Any]) -> Thinking[SavedGame]:
    listing, details, _ = unchecked(data)
    record = yield from saves.replaying(data["save"], find_game)
    if record.game.id != listing.game or len(listing.seats) != record.deal.players:
        raise ValueError(msg("Its game or its seats do not match its moves."))
    hands = (expect(hand, str, "“arranged”").split() for hand in details["arranged"])
    orders = (tuple(dict.fromkeys(card for card in hand if card in PLACE)) for hand in hands)
    return SavedGame(
        record,
        listing.seats,
        listing.match_id,
        tuple(details["help"]),
        details["seconds"],
        details["is_counted"],
        {seat: order for seat, order in enumerate(orders) if order},
        listing.daily,
        listing.stamp,
        details.get("verdict", ""),
        up_to(details.get("stints", ()), record.cursor),
        details.get("is_open", False),
        details.get("is_chosen", False),
    )
