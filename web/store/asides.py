"""Things that were set aside, and can now be read: by a newer version, say."""

from typing import NamedTuple

from game.family.shelving import in_progress_at
from game.search.thinking import finished
from web.store import format_1
from web.store.contents import Contents, reading, rewrite
from web.store.intake import Intake
from web.store.kinds import HOLDER
from web.store.merging import merged
from web.store.storage import ASIDE, OLD, bundles
from web.store.store import Store


class Find(NamedTuple):
    bundle: str  # the start of its keys
    contents: Contents  # with whatever of it must go back aside


def readable(store: Store) -> list[Find]:
    found = []
    for bundle, items in bundles(store.storage.items(ASIDE)).items():
        intake = Intake(store.calendar.today())
        is_old = all(key.startswith(OLD) for key in items)
        finished(format_1.taking(intake, items) if is_old else intake.taking(items))
        if any(intake.contents._replace(aside={})):
            found.append(Find(bundle, intake.contents))
    return found


def bring_back(store: Store, find: Find) -> None:
    """A game is added beside any in its place. A name or a choice replaces the one here."""
    here = finished(reading(store))
    rest = {key: text for key, text in here.aside.items() if not key.startswith(find.bundle)}
    after = merged(here._replace(aside=rest), find.contents, is_newer=True)
    rewrite(store, here, after)


def bring_back_unasked(store: Store) -> None:
    for find in readable(store):
        if not _is_in_the_way(finished(reading(store)), find.contents):
            bring_back(store, find)


def _is_in_the_way(here: Contents, found: Contents) -> bool:
    """Results never are: they are simply added."""
    games = [it.listing for it in here.games.values() if it.listing.progress == "under-way"]
    return any(
        match_id in here.games or in_progress_at(game.listing.place, games)
        for match_id, game in found.games.items()
    ) or any(
        here.parts()[part].get(key, value) != value
        for part in ("settings", "habits", "people", "mixes")
        for key, value in found.parts()[part].items()
        if key != HOLDER
    )
