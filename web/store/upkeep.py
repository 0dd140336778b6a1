"""What is put right before the store is used. Little is imported unless there is work to do."""

from web.store.storage import (
    ASIDE,
    JOURNAL,
    OLD,
    PICTURE,
    Calendar,
    Items,
    KeyValues,
    Storage,
    checksum,
)
from web.store.store import Store

TAKEN_IN = "taken-in"  # what has been read from the keys of format 1


def open_store(device: KeyValues, calendar: Calendar) -> Store:
    refresh(store := Store(device, calendar))
    if store.storage.keys(ASIDE):
        from web.store import asides

        asides.bring_back_unasked(store)
    return store


def refresh(store: Store) -> None:
    """After another page, which may have been killed in a restore, or be an older version."""
    storage = store.storage
    if storage.get(JOURNAL) is not None:
        from web.store.journal import roll_back

        roll_back(storage)
    if (items := _old_items(storage)) and not _are_taken_in(storage, items):
        from web.store.moving import take_in

        take_in(store, items, TAKEN_IN, _digest(items))


def old_copy(storage: Storage) -> list[str]:
    """The keys of format 1 and the note of them, provided that all they hold is safely in."""
    is_in = _are_taken_in(storage, _old_items(storage)) and not storage.is_waiting(TAKEN_IN)
    return [*storage.keys(OLD), TAKEN_IN] if is_in else []


def _old_items(storage: Storage) -> Items:
    return {key: it for key, it in storage.items(OLD).items() if not key.startswith(OLD + PICTURE)}


def _digest(items: Items) -> str:
    return f"<{checksum(''.join(map(''.join, items.items())))}>"


def _are_taken_in(storage: Storage, items: Items) -> bool:
    return _digest(items) in (storage.get(TAKEN_IN) or "")
