"""The migration at start: what earlier formats stored is merged in, and then deleted."""

from contextlib import suppress

from game.core.reading import expect, parse_json
from game.search import Thinking
from game.search.thinking import finished
from web.store.contents import changing, prepare_for, reading
from web.store.legacy import format_1, format_2
from web.store.legacy.old_data import OldData
from web.store.merge import merged
from web.store.packing import GAME, by_head, head_of
from web.store.storage import (
    FORMAT_1,
    FORMAT_2,
    LANGUAGE,
    PICTURE,
    Changes,
    Items,
    Storage,
    checksum,
    compact,
    smallest,
)
from web.store.store import Store

MIGRATED = "migrated"  # the checksums of the old items, until they have all been deleted
TAKEN_IN = FORMAT_2 + "taken-in"  # format 2's note of what it had read from format 1


def taking(old: OldData, items: Items) -> Thinking[None]:
    """Items of either format. Where both have an entry, that of format 2 stands."""
    yield from format_1.taking(old, items)
    second = {key: text for key, text in items.items() if key.startswith(FORMAT_2)}
    yield from format_2.taking(old, {key.removeprefix(FORMAT_2): second[key] for key in second})


def migrate(store: Store) -> None:
    storage = store.storage
    storage.free(storage.keys(FORMAT_1 + PICTURE) + storage.keys(FORMAT_2 + PICTURE))
    items = storage.items(FORMAT_1) | storage.items(FORMAT_2)
    checksums = {key: checksum(text) for key, text in items.items()}
    done = _already_migrated(storage)
    left = {key: text for key, text in items.items() if done.get(key) != checksums[key]}
    changes = _changes(store, dict(format_2.before_its_restore(left))) if left else {}
    note = {MIGRATED: compact(checksums)} if items else {}
    storage.put({**changes, **note, **dict.fromkeys(items)})
    if storage.is_failing:
        _make_room(storage, items, changes)
        storage.put({})
    if not storage.is_failing:
        storage.put({MIGRATED: None})
    store.records.forget()


def _already_migrated(storage: Storage) -> dict[str, str]:
    with suppress(ValueError):
        return expect(parse_json(storage.get(MIGRATED) or ""), dict)
    return {}


def _changes(store: Store, items: dict[str, str]) -> dict[str, str | None]:
    language, taken_in = items.pop(FORMAT_2 + LANGUAGE, None), items.pop(TAKEN_IN, "")
    first = {key: text for key, text in sorted(items.items()) if key.startswith(FORMAT_1)}
    if f"<{checksum(''.join(map(''.join, first.items())))}>" in taken_in:
        items = {key: text for key, text in items.items() if key not in first}
    old = OldData(store.calendar.today())
    finished(taking(old, items))
    stored = finished(reading(store))
    found = old.contents(store.records.device.read_id(), stored.contents.facts)
    after = merged(found, stored.contents, prefers_there=True)
    prepare_for(store, after)
    store.storage.troubles += old.intake.troubles.values()
    changes = finished(changing(stored, after))
    return changes | {LANGUAGE: language} if language else changes


def _make_room(storage: Storage, items: Items, changes: Changes) -> None:
    """On a full device the old items are compressed, and then the games moved one at a time."""
    for key, text in items.items():
        with suppress(OSError):
            storage.put_now(key, smallest(text))
    new_games = by_head({key: text for key, text in changes.items() if text}, GAME)
    for head, own in new_games.items():
        with suppress(OSError):
            for key, text in own.items():
                storage.put_now(key, smallest(text))
            for key in items:
                if head_of(key.removeprefix(FORMAT_2)) == head:
                    storage.put_now(key, None)
            storage.unqueue(own.__contains__)
