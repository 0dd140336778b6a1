"""Things that were set aside, and can now be read: by a newer version, say."""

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
    bundle: str  # the start of its keys
    contents: AllData  # with whatever of it must go back aside


def readable_bundles(store: Store) -> list[ReadableBundle]:
    found = []
    for bundle, items in bundles(store.storage.items(QUARANTINE)).items():
        if all(key.startswith((FORMAT_1, FORMAT_2)) for key in items):
            old = OldData(store.clock.today())
            run_to_end(migrate.import_items(old, items))
            contents = old.contents(store.records.device.read_id(), {})
        else:
            intake = Importer()
            run_to_end(intake.import_items(items))
            contents = intake.contents
        if any(contents._replace(aside={})):
            found.append(ReadableBundle(bundle, contents))
    return found


def bring_back(store: Store, find: ReadableBundle) -> None:
    """A game is added beside any in its place. A choice replaces the one here."""
    stored = run_to_end(read_all(store))
    here = stored.contents
    rest = {key: text for key, text in here.aside.items() if not key.startswith(find.bundle)}
    after = merged(here._replace(aside=rest), find.contents, prefers_there=True)
    prepare_to_write(store, after)
    store.storage.put(run_to_end(writes_for(stored, after)))
    store.records.forget()


def bring_back_unasked(store: Store) -> None:
    for find in readable_bundles(store):
        if not _is_in_the_way(run_to_end(read_all(store)).contents, find.contents):
            bring_back(store, find)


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
