"""The score pads on the device, and the results that they put into the record."""

from game.family.people import fresh_id, humans
from game.family.record.results import GameResult
from game.family.score_pad import ScorePad, displaced_by, pads_to_delete
from web.store.evening_store import EveningStore
from web.store.formats import entry_formats
from web.store.keyed_entries import KeyedEntries
from web.store.record_store import RecordStore
from web.store.storage import Clock, Storage, stamp_after


class PadStore:
    def __init__(
        self, storage: Storage, clock: Clock, records: RecordStore, evenings: EveningStore
    ) -> None:
        self.entries = KeyedEntries(storage, entry_formats.PADS)
        self._storage, self._clock = storage, clock
        self._records, self._evenings = records, evenings

    def all(self) -> list[ScorePad]:
        """Return them with today's ids at their seats, the latest first."""
        pads = sorted(self.entries.read().values(), key=lambda pad: pad.stamp, reverse=True)
        return list(map(self._with_current_ids, pads))

    def load(self, match_id: str) -> ScorePad | None:
        pad = self.entries.read().get(match_id)
        return self._with_current_ids(pad) if pad else None

    def _with_current_ids(self, pad: ScorePad) -> ScorePad:
        return pad._replace(seats=self._records.roster().at_table(pad.seats))

    def start(self, new: ScorePad) -> ScorePad:
        """Store it under an id of its own, in place of any unfinished pad of the same game."""
        pads = self.all()
        pad = new._replace(match_id=fresh_id(), stamp=self._stamp())
        self.entries.write(pad.match_id, pad)
        for old in (*displaced_by(new, pads), *pads_to_delete(pads, self._clock.stamp())):
            self.remove(old.match_id)
        return pad

    def save(self, pad: ScorePad) -> None:
        """Write any result first. If the page dies after that, the last tap is made again."""
        was, pad = pad.progress, pad.edited(self._stamp())
        if "over" in (was, pad.progress):
            self._record_result(pad)
        if was != pad.progress:
            self._storage.clear_screen_cache()  # The cached shelf lists the pads in progress.
        self.entries.write(pad.match_id, pad)

    def remove(self, match_id: str) -> None:
        self._storage.clear_screen_cache()
        self.entries.remove(match_id)

    def _stamp(self) -> int:
        return stamp_after(self._clock, (pad.stamp for pad in self.entries.read().values()))

    def _record_result(self, pad: ScorePad) -> None:
        result = pad.result(self._clock.today())
        earlier = self._records.family_record().results_with(pad.match_id)
        if earlier and _ending_of(earlier[-1]) == _ending_of(result):
            return
        ended = [old for old in earlier if old.winners is not None]
        # A correction stays in the evening that the match ended in, unless play has gone on since.
        if ended and result.moves <= ended[-1].moves:
            result = result._replace(day=ended[-1].day, evening=ended[-1].evening)
        elif len(pad.seats) > 1:
            result = result._replace(evening=self._evenings.id_for_result(humans(pad.seats)))
        self._records.add(result)


def _ending_of(result: GameResult) -> object:
    return result.winners, result.scores, result.stopped_after
