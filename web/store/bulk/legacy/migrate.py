"""The migration at start: what earlier formats stored is merged in, and then deleted."""

from contextlib import suppress

from game.core.json_checks import expect, parse_json
from game.search import Job
from game.search.jobs import run_to_end
from web.store.bulk.all_data import prepare_to_write, read_all, writes_for
from web.store.bulk.legacy import format_1, format_2
from web.store.bulk.legacy.old_data import OldData
from web.store.bulk.merge import merged
from web.store.formats.game_format import GAME_PREFIX, by_head, head_of
from web.store.storage import (
    FORMAT_1,
    FORMAT_2,
    LANGUAGE,
    SCREEN_CACHE,
    Changes,
    Items,
    Storage,
    checksum,
    compressed_if_smaller,
    to_json,
)
from web.store.store import Store

MIGRATED = "migrated"  # It holds the checksums of the old items, until they have all been deleted.
TAKEN_IN = FORMAT_2 + "taken-in"  # Format 2 noted here what it had read from format 1.


def import_items(old: OldData, items: Items) -> Job[None]:
    """Items of either format. Where both have an entry, that of format 2 stands."""
    yield from format_1.import_items(old, items)
    second = {key: text for key, text in items.items() if key.startswith(FORMAT_2)}
    yield from format_2.import_items(
        old, {key.removeprefix(FORMAT_2): second[key] for key in second}
    )


def migrate(store: Store) -> None:
    storage = store.storage
    storage.free(storage.keys(FORMAT_1 + SCREEN_CACHE) + storage.keys(FORMAT_2 + SCREEN_CACHE))
    items = storage.items(FORMAT_1) | storage.items(FORMAT_2)
    checksums = {key: checksum(text) for key, text in items.items()}
    done = _already_migrated(storage)
    left = {key: text for key, text in items.items() if done.get(key) != checksums[key]}
    changes = _changes(store, dict(format_2.without_broken_restore(left))) if left else {}
    note = {MIGRATED: to_json(checksums)} if items else {}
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
    old = OldData(store.clock.today())
    run_to_end(import_items(old, items))
    stored = run_to_end(read_all(store))
    found = old.contents(store.records.device.read_id(), stored.contents.facts)
    after = merged(found, stored.contents, prefers_there=True)
    prepare_to_write(store, after)
    store.storage.problems += old.importer.problems.values()
    changes = run_to_end(writes_for(stored, after))
    return changes | {LANGUAGE: language} if language else changes


def _make_room(storage: Storage, items: Items, changes: Changes) -> None:
    """On a full device the old items are compressed, and then the games moved one at a time."""
    for key, text in items.items():
        with suppress(OSError):
            storage.put_now(key, compressed_if_smaller(text))
    new_games = by_head({key: text for key, text in changes.items() if text}, GAME_PREFIX)
    for head, own in new_games.items():
        with suppress(OSError):
            for key, text in own.items():
                storage.put_now(key, compressed_if_smaller(text))
            for key in items:
                if head_of(key.removeprefix(FORMAT_2)) == head:
                    storage.put_now(key, None)
            storage.unqueue(own.__contains__)
