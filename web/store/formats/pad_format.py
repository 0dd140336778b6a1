"""A score pad as a JSON value, and back. Reading one does not import its game."""

from typing import cast, get_args

from game.core.json_checks import expect, read_field
from game.family.saved_game_index import Progress
from game.family.score_pad import MAX_ENTRIES, ScorePad
from game.games import checked_pad_id, info_of
from game.pad.standing import Entry
from game.words import msg
from web.store.formats.field_checks import (
    one_of,
    parse_id,
    parse_int,
    parse_optional_name,
    parse_seats,
    read_count,
)


def parse_pad(match_id: str, value: object) -> ScorePad:
    data = expect(value, dict)
    game_id, seats = checked_pad_id(data.get("game")), parse_seats(data.get("seats"))
    dealer = None if data.get("dealer") is None else parse_int(data["dealer"], "“dealer”")
    if len(seats) not in info_of(game_id).players or (dealer or 0) >= len(seats):
        raise ValueError(msg("{what} is out of range.", what="“seats”"))
    entries = read_field(data, "entries", list)
    if len(entries) > MAX_ENTRIES + len(seats):  # A full pad can still be finished.
        raise ValueError(msg("{what} is out of range.", what="“entries”"))
    return ScorePad(
        parse_id(match_id),
        game_id,
        seats,
        read_field(data, "rules", str),
        parse_optional_name(data.get("name")),
        dealer,
        tuple(map(_entry, entries)),
        None if data.get("draft") is None else _entry(data["draft"]),
        read_count(data, "stamp"),
        cast(Progress, one_of(data.get("progress"), "progress", get_args(Progress))),
        read_count(data, "hands_scored"),
    )


def _entry(value: object) -> Entry:
    match value:
        case [int(hand), str(key), str(taps), bool(is_joined)]:
            return Entry(hand, key, tuple(taps.split()), is_joined)
    raise ValueError(msg("It has too few parts, or too many."))


def pad_data(pad: ScorePad) -> dict[str, object]:
    data = pad._asdict()
    del data["match_id"]  # It is the key.
    data["entries"] = list(map(_entry_data, pad.entries))
    data["draft"] = pad.draft and _entry_data(pad.draft)
    return data


def _entry_data(entry: Entry) -> list[object]:
    return [entry.hand, entry.key, " ".join(entry.taps), entry.is_joined]
