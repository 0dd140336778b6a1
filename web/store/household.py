"""Merging, claiming and removing, carried out on the device."""

from contextlib import suppress

from game.search.thinking import finished
from web.store import seating
from web.store.contents import reading, rewrite
from web.store.kinds import PEOPLE
from web.store.storage import ASIDE
from web.store.store import Store
from web.store.upkeep import old_copy, refresh


def make_one(store: Store, person: str, into: str) -> None:
    rewrite(store, here := finished(reading(store)), seating.made_one(here, person, into))


def claim(store: Store, guest: str, person: str, since: str = "") -> None:
    rewrite(store, here := finished(reading(store)), seating.claimed(here, guest, person, since))


def remove(store: Store, person: str) -> None:
    refresh(store)
    storage = store.storage
    old, asides = old_copy(storage), storage.keys(ASIDE)
    rewrite(store, here := finished(reading(store)), seating.without(here, person))
    # Even on a full device the name goes now: these items only shrink, so they skip the queue.
    for key in (*asides, *storage.keys(ASIDE), PEOPLE.name) if storage.is_failing else ():
        with suppress(OSError):
            storage.put_now(key, storage.get(key))
    storage.free(old)  # it has their name too
