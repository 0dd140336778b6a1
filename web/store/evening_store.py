"""The latest evening on the device. One begins by itself when two people sit down to a game."""

from collections.abc import Callable

from game.family.evening import Evening
from game.family.people import fresh_id, humans
from web.store.formats import entry_formats
from web.store.keyed_entries import KeyedEntries
from web.store.record_store import RecordStore
from web.store.storage import Clock, Storage


class EveningStore:
    def __init__(self, storage: Storage, calendar: Clock, records: RecordStore) -> None:
        self.entries = KeyedEntries(storage, entry_formats.EVENING)
        self._calendar, self._records = calendar, records

    def latest(self) -> Evening | None:
        evening = self.entries.read().get(entry_formats.LATEST)
        if evening is None:
            return None
        party = [self._records.roster().current_id(person) for person in evening.party]
        return evening._replace(party=tuple(humans(party)))

    def tonight(self) -> Evening | None:
        """Return the evening that is going on, if one is."""
        evening = self.latest()
        return evening if evening and evening.is_on(self._calendar.stamp()) else None

    def party(self) -> tuple[str, ...]:
        """Return tonight's players, or nobody if there are fewer than two."""
        evening = self.tonight()
        return evening.party if evening and len(evening.party) > 1 else ()

    def change(self, change: Callable[[Evening], Evening]) -> None:
        """Change tonight's evening, beginning one if none is going on."""
        evening = self.tonight() or Evening(fresh_id(), self._calendar.today(), 0)
        self.entries.write(
            entry_formats.LATEST, change(evening._replace(clock=self._calendar.stamp()))
        )

    def id_for_result(self, players: list[str]) -> str:
        """Return the id of the evening that a game has ended in. It works even if reads fail."""
        clock, evening = self._calendar.stamp(), self.entries.last_known().get(entry_formats.LATEST)
        if evening is None or not evening.is_on(clock):
            evening = Evening(fresh_id(), self._calendar.today(), clock, tuple(players))
        self.entries.write(entry_formats.LATEST, evening._replace(clock=clock))
        return evening.id

    def set_over(self, is_over: bool) -> None:
        if evening := self.latest():
            ended = evening._replace(clock=self._calendar.stamp(), is_over=is_over)
            self.entries.write(entry_formats.LATEST, ended)

    def set_party(self, party: list[str]) -> None:
        if evening := self.latest():
            self.entries.write(entry_formats.LATEST, evening._replace(party=tuple(party)))
