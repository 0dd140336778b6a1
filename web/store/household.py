"""Merging, claiming and removing, carried out on the device."""

from collections.abc import Callable
from contextlib import suppress

from game.search.thinking import finished
from web.store import seating
from web.store.contents import Contents, changing, reading
from web.store.kinds import PEOPLE
from web.store.storage import ASIDE
from web.store.store import Store
from web.store.upkeep import old_copy, refresh


def _rewrite(store: Store, change: Callable[[Contents], Contents]) -> None:
    """Each write is whole, and a change that is cut off is finished by asking for it again."""
    here = finished(reading(store))
    changes = finished(changing(here, change(here)))
    store.storage.drop_pictures()
    store.storage.put(changes)


def make_one(store: Store, person: str, into: str) -> None:
    _rewrite(store, lambda here: seating.made_one(here, person, into))


def claim(store: Store, guest: str, person: str, since: str = "") -> None:
    _rewrite(store, lambda here: seating.claimed(here, guest, person, since))


def remove(store: Store, person: str) -> None:
    refresh(store)
    storage = store.storage
    old, asides = old_copy(storage), storage.keys(ASIDE)
    _rewrite(store, lambda here: seating.without(here, person))
    # A name must not wait for room, and needs none to go.
    for key in (*asides, *storage.keys(ASIDE), PEOPLE.name) if storage.is_failing else ():
        with suppress(OSError):
            storage.put_now(key, storage.get(key))
    storage.free(old)  # it has their name too
