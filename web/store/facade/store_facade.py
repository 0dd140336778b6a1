"""The store as the screens see it: upkeep, settings and the record, and its other parts."""

from contextlib import suppress

from game.family.record.queries import FamilyRecord
from game.family.record.summary import RecordSummary
from game.search import Job
from game.words import Message
from web.store import recovery
from web.store.back_photo import BackPhoto
from web.store.facade.backups_facade import BackupsFacade
from web.store.facade.coach_facade import CoachFacade
from web.store.facade.evenings_facade import EveningsFacade
from web.store.facade.games_facade import GamesFacade
from web.store.facade.pads_facade import PadsFacade
from web.store.facade.people_facade import PeopleFacade
from web.store.storage import (
    LANGUAGE,
    PREFIX,
    SCREEN_CACHE,
    Clock,
    KeyValueStore,
    StorageReadError,
    to_json,
)
from web.store.store import Store


def is_family_data(storage_key: str) -> bool:
    """Whether a key of localStorage holds something that the screens may be showing."""
    return storage_key.startswith(PREFIX) and not storage_key.startswith(PREFIX + SCREEN_CACHE)


class StoreFacade:
    def __init__(self, device: KeyValueStore, clock: Clock) -> None:
        self._store = Store(device, clock)
        self._storage = self._store.storage
        self._has_started = False
        self.people = PeopleFacade(self._store)
        self.games = GamesFacade(self._store)
        self.pads = PadsFacade(self._store)
        self.evenings = EveningsFacade(self._store)
        self.coach = CoachFacade(self._store)
        self.backups = BackupsFacade(self._store)
        self.back_photo = BackPhoto(self._storage)

    # Upkeep.

    def bring_up_to_date(self, *, is_game_on_table: bool) -> None:
        """Migrate and repair what is stored, and count deals of the day that have been left."""
        if self._has_started:
            recovery.take_back_a_broken_restore(self._store)
        else:
            recovery.at_start(self._store)
            self._has_started = True
        if not is_game_on_table:
            self._store.count_abandoned()

    def forget_unsaved(self) -> None:
        self._store.games.forget()
        self._store.records.forget()

    def tidy_job(self) -> Job[None] | None:
        """Return the work that is due while the page is idle, if there is any."""
        with suppress(StorageReadError):
            if self._store.records.needs_tidying:
                return self._store.records.tidy_job()
        return None

    @property
    def is_empty(self) -> bool:
        return self._store.is_empty

    @property
    def is_failing(self) -> bool:
        """Whether something is waiting to be written, because storage is full or switched off."""
        return self._storage.is_failing

    def take_problems(self) -> list[Message]:
        """Return what could not be opened since this was last called."""
        problems, self._storage.problems = self._storage.problems, []
        return problems

    def cache_screen(self, game_id: str, html: str, size: str, language: str, needs: str) -> None:
        screen = {"size": size, "lang": language, "needs": needs, "html": html}
        self._storage.put_optional(SCREEN_CACHE + game_id, to_json(screen))

    # Settings.

    @property
    def settings(self) -> dict[str, str]:
        return self._store.setting_values

    def is_on(self, setting: str) -> bool:
        return self.settings[setting] == "on"

    def change_setting(self, name: str, value: str) -> None:
        self._store.settings.write(name, value)

    def switch_setting(self, name: str, is_on: bool) -> None:
        self.change_setting(name, "on" if is_on else "off")

    def set_language(self, tag: str) -> None:
        self._storage.put({LANGUAGE: tag})

    # The family's record.

    @property
    def family_record(self) -> FamilyRecord:
        return self._store.family_record

    def summary_job(self) -> Job[RecordSummary]:
        return self._store.records.summary_job()
