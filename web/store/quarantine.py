"""Things that were set aside, and can now be read: by a newer version, say."""

from typing import NamedTuple

from game.family.shelving import in_progress_at
from game.search.thinking import finished
from web.store.contents import Contents, changing, prepare_for, reading
from web.store.intake import Intake
from web.store.kinds import HOLDER
from web.store.legacy import migrate
from web.store.legacy.old_data import OldData
from web.store.merge import merged
from web.store.storage import ASIDE, FORMAT_1, FORMAT_2, bundles
from web.store.store import Store


class Find(NamedTuple):
    bundle: str  # the start of its keys
    contents: Contents  # with whatever of it must go back aside


def readable(store: Store) -> list[Find]:
    found = []
    for bundle, items in bundles(store.storage.items(ASIDE)).items():
        if all(key.startswith((FORMAT_1, FORMAT_2)) for key in items):
            old = OldData(store.calendar.today())
            finished(migrate.taking(old, items))
            contents = old.contents(store.records.device.read_id(), {})
        else:
            intake = Intake()
            finished(intake.taking(items))
            contents = intake.contents
        if any(contents._replace(aside={})):
            found.append(Find(bundle, contents))
    return found


def bring_back(store: Store, find: Find) -> None:
    """A game is added beside any in its place. A choice replaces the one here."""
    stored = finished(reading(store))
    here = stored.contents
    rest = {key: text for key, text in here.aside.items() if not key.startswith(find.bundle)}
    after = merged(here._replace(aside=rest), find.contents, prefers_there=True)
    prepare_for(store, after)
    store.storage.put(finished(changing(stored, after)))
    store.records.forget()


def bring_back_unasked(store: Store) -> None:
    for find in readable(store):
        if not _is_in_the_way(finished(reading(store)).contents, find.contents):
            bring_back(store, find)


def _is_in_the_way(here: Contents, found: Contents) -> bool:
    """Facts never are: they are simply added."""
    games = [game.listing for game in here.games.values() if game.listing.progress == "under-way"]
    return any(
        match_id in here.games or in_progress_at(game.listing.place, games)
        for match_id, game in found.games.items()
    ) or any(
        here.parts()[part].get(key, value) != value
        for part in ("settings", "habits", "mixes")
        for key, value in found.parts()[part].items()
        if key != HOLDER
    )
