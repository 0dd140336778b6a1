"""The move from format 1.

Its keys are left as they are, so that a tab of that release can play on. Whatever has changed in
them is merged in, each time that this version comes to the front.
"""

from contextlib import suppress
from typing import Any

from game.core.reading import expect, parse_json
from game.search.thinking import finished
from web.store import format_1
from web.store.contents import Contents, reading, rewrite
from web.store.intake import Intake
from web.store.kinds import HOLDER, KINDS
from web.store.merging import merged
from web.store.packing import Packed
from web.store.storage import Items, checksum, compact
from web.store.store import Store


def take_in(store: Store, items: Items, note_key: str, digest: str) -> None:
    """Last it writes a note of what was read: the items' digest, and a checksum of each entry."""
    finished(format_1.taking(intake := Intake(store.calendar.today()), items))
    found, here, last = intake.contents, finished(reading(store)), set()
    with suppress(ValueError):  # without it everything is merged again, which does no harm
        last = {*map(str, expect(parse_json(store.storage.get(note_key) or ""), list))}
    now = {
        _checksum_of(name, *entry) for name, part in found.parts().items() for entry in part.items()
    }
    news: dict[str, Any] = {
        name: {key: it for key, it in part.items() if _checksum_of(name, key, it) not in last}
        for name, part in found.parts().items()
    }
    if HOLDER in here.settings:
        news["settings"].pop(HOLDER, None)
    stamp = store.stamp_after(it.listing for it in here.games.values())
    for match_id, game in news["games"].items():
        news["games"][match_id] = game._replace(listing=game.listing._replace(stamp=stamp))
    # A game that has moved on or been given up there, and has not been touched here, gives way.
    kept = {
        match_id: game
        for match_id, game in here.games.items()
        if game.listing.progress == "over"
        or _checksum_of("games", match_id, game) not in last - now
    }
    after = merged(here._replace(games=kept), Contents(**news), is_newer=True)
    rewrite(store, here, after)
    store.storage.put({note_key: compact([digest, *sorted(now)])})
    store.storage.troubles += [it for key, it in intake.troubles.items() if key in news["aside"]]


def _checksum_of(part: str, key: str, value: Any) -> str:
    if isinstance(value, Packed):
        value = {**value.to_data(), "stamp": 0, "seconds": 0}
    elif part == "results":
        value = value._replace(stamp=0)  # its place among the last 200
    elif part in KINDS:
        value = KINDS[part].dump(value)
    return checksum(compact([part, key, value]))
