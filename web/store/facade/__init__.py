"""The one door through which the screens reach the store.

It answers their questions and carries out their requests, and hides keys, formats and the order of
writes. Rare work is imported only when it is wanted, so that no start waits for it.
"""

from web.store.back_photo import PHOTO_NAME, WITHOUT_PHOTO
from web.store.facade.store_facade import StoreFacade, is_family_data
from web.store.game_store import ChangedInAnotherTab
from web.store.reports import BadBackupError, Namesake, RestorePlan, StorageUse
from web.store.storage import StorageReadError

__all__ = [
    "PHOTO_NAME",
    "WITHOUT_PHOTO",
    "BadBackupError",
    "ChangedInAnotherTab",
    "Namesake",
    "RestorePlan",
    "StorageReadError",
    "StorageUse",
    "StoreFacade",
    "is_family_data",
]
