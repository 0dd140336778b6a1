"""What the screens may ask about backups, quarantined data and the use of storage."""

import json
from collections.abc import Callable

from game.search import Job
from web.store.reports import RestorePlan, StorageReport
from web.store.storage import QUARANTINE
from web.store.store import Store


class BackupsFacade:
    def __init__(self, store: Store) -> None:
        self._store = store

    def make(self) -> str:
        from web.store.bulk.backup import make_backup

        return make_backup(self._store)

    def check_size(self, size: int) -> None:
        from web.store.bulk.backup import check_size

        check_size(size)

    def plan_restore(self, content: bytes, report: Callable[[float], object]) -> Job[RestorePlan]:
        from web.store.bulk.restore import plan_restore

        return plan_restore(self._store, content, report)

    def storage_report(self) -> StorageReport:
        from web.store.bulk.storage_use import storage_report

        return storage_report(self._store)

    @property
    def has_quarantined(self) -> bool:
        return bool(self._store.storage.keys(QUARANTINE))

    def quarantined_json(self) -> str:
        return json.dumps(self._store.storage.items(QUARANTINE))

    def delete_quarantined(self) -> None:
        self._store.storage.free(self._store.storage.keys(QUARANTINE))

    def can_read_quarantined(self) -> bool:
        from web.store.bulk import quarantine

        return bool(quarantine.readable_bundles(self._store))

    def bring_back_quarantined(self) -> None:
        from web.store.bulk import quarantine

        for bundle in quarantine.readable_bundles(self._store):
            quarantine.bring_back(self._store, bundle)
