"""Bringing back data that was set aside as unreadable, once a newer version can read it."""

from typing import NamedTuple

from game.family.saved_game_index import in_progress_at
from game.search.jobs import run_to_end
from web.store.bulk.all_data import AllData, prepare_to_write, read_all, writes_for
from web.store.bulk.importer import Importer
from web.store.bulk.legacy import migrate
from web.store.bulk.legacy.old_data import OldData
from web.store.bulk.merge import merged
from web.store.formats.entry_formats import HOLDER
from web.store.storage import FORMAT_1, FORMAT_2, QUARANTINE, bundles
from web.store.store import Store


class ReadableBundle(NamedTuple):
    key_prefix: str
    contents: AllData  # It includes whatever must go back into quarantine.


def readable_bundles(store: Store) -> list[ReadableBundle]:
    found = []
    for bundle, items in bundles(store.storage.items(QUARANTINE)).items():
        if all(key.startswith((FORMAT_1, FORMAT_2)) for key in items):
            old = OldData(store.clock.today())
            run_to_end(migrate.import_items(old, items))
            contents = old.contents(store.records.device.read_id(), {})
        else:
            importer = Importer()
            run_to_end(importer.import_items(items))
            contents = importer.contents
        if any(contents._replace(aside={})):
            found.append(ReadableBundle(bundle, contents))
    return found


def bring_back(store: Store, bundle: ReadableBundle) -> None:
    """A game is added beside any in its place. A choice replaces the one here."""
    stored = run_to_end(read_all(store))
    here = stored.contents
    rest = {key: text for key, text in here.aside.items() if not key.startswith(bundle.key_prefix)}
    after = merged(here._replace(aside=rest), bundle.contents, prefers_there=True)
    prepare_to_write(store, after)
    store.storage.put(run_to_end(writes_for(stored, after)))
    store.records.forget()


def bring_back_unasked(store: Store) -> None:
    for bundle in readable_bundles(store):
        if not _is_in_the_way(run_to_end(read_all(store)).contents, bundle.contents):
            bring_back(store, bundle)


def _is_in_the_way(here: AllData, found: AllData) -> bool:
    """Facts never are: they are simply added."""
    games = [game.entry for game in here.games.values() if game.entry.progress == "under-way"]
    return any(
        match_id in here.games or in_progress_at(game.entry.slot, games)
        for match_id, game in found.games.items()
    ) or any(
        here.parts()[part].get(key, value) != value
        for part in ("settings", "habits", "mixes")
        for key, value in found.parts()[part].items()
        if key != HOLDER
    )
