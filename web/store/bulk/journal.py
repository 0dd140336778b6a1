"""Many writes as one. The journal holds the old items until the last write is done."""

import json

from web.store.fact_log import PAGE
from web.store.storage import JOURNAL, Changes, CompressedText, Storage, quarantined, to_json


def all_or_nothing(storage: Storage, changes: Changes) -> None:
    """Make every change, or make none and raise OSError."""
    storage.put({})
    if storage.is_failing:
        raise OSError("storage is full or blocked")
    before = {key: storage.get(key) for key in changes}
    storage.put_now(JOURNAL, CompressedText(to_json(before)))
    try:
        _replace(storage, changes)
    except OSError:
        _go_back(storage, before)
        raise


def roll_back(storage: Storage) -> None:
    """After a page that was killed half-way."""
    text = storage.get(JOURNAL)
    if text is None:
        return
    try:
        before = json.loads(text)
    except ValueError:
        storage.put({**quarantined({JOURNAL: text}), JOURNAL: None})
    else:
        _go_back(storage, before)


def _replace(storage: Storage, changes: Changes) -> None:
    # Removing first means that whatever once fitted beside the journal fits again.
    for key in changes:
        storage.put_now(key, None)
    for key, text in changes.items():
        if text is not None:
            storage.put_now(key, text)
    storage.put_now(JOURNAL, None)


def _go_back(storage: Storage, texts: Changes) -> None:
    before = {
        key: CompressedText(text) if text and key.startswith(PAGE) else text
        for key, text in texts.items()
    }
    try:
        _replace(storage, before)
    except OSError:
        # These writes wait, and the journal stays until they are made.
        storage.put({**before, JOURNAL: None})
