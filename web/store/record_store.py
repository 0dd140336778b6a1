"""The family's record on the device: adding facts, and keeping what is worked out from them."""

import json
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.family.record.coach_facts import JudgedHand, Puzzle, PuzzleClosed
from game.family.record.counting import outcomes_of
from game.family.record.facts import Fact, PersonDescribed, in_order, union
from game.family.record.puzzle_schedule import puzzles_of
from game.family.record.queries import FamilyRecord
from game.family.record.results import GameResult, corrected_among
from game.family.record.roster import Roster
from game.family.record.summary import VERSION, RecordSummary, summarize_job
from game.search import Job
from game.search.jobs import run_to_end
from web.store.fact_log import (
    CACHE,
    LOOSE,
    MOST_LOOSE,
    PEOPLE,
    PUZZLE,
    DeviceIdentity,
    FactLog,
    own_key,
    page_item,
    read_cache,
    write_cache,
)
from web.store.formats.summary_format import parse_summary, summary_data
from web.store.storage import Clock, Storage, checksum, to_json

SUMMARY = f"{CACHE}summary"


class _CachedSummary(NamedTuple):
    """A summary, and what it was worked out from."""

    basis: str  # See `_basis`.
    keys: frozenset[str]  # The keys of the results in it.
    summary: RecordSummary


def _basis(roster: Roster) -> str:
    """Return a checksum of all that a summary depends on besides the results."""
    ids = [fact.origin.id for fact in roster.facts if not isinstance(fact, PersonDescribed)]
    return checksum(to_json([VERSION, roster.device, ids]))


def _game_keys(keys: Sequence[str]) -> frozenset[str]:
    return frozenset(key for key in keys if not key.startswith((PEOPLE, PUZZLE)))


def _add_to_summary(
    summary: RecordSummary, fact: GameResult | JudgedHand, record: FamilyRecord
) -> None:
    if isinstance(fact, JudgedHand):
        alike = record.hands_like(fact, record.roster.owner_of(fact))
        is_repeat = any(hand.origin < fact.origin for hand in alike)
        summary.add_hand(fact, record.roster, is_repeat=is_repeat)
    elif fact.origin in corrected_among(record.results_with(fact.cards_id)):
        summary.note_origin(fact.origin)
    else:
        earlier = [result for result in record.results_of_deal(fact) if result.origin < fact.origin]
        summary.add(record.roster.resolve(fact), outcomes_of(earlier))


def _corrects(fact: Fact, summary: RecordSummary, record: FamilyRecord) -> bool:
    """Whether the fact takes the place of a result in the summary, which cannot be taken out."""
    if not (isinstance(fact, GameResult) and fact.is_real):
        return False
    return any(result.origin <= summary.last for result in record.results_with(fact.cards_id))


class RecordStore:
    def __init__(self, storage: Storage, calendar: Clock) -> None:
        self._storage, self._calendar = storage, calendar
        self.device, self.log = DeviceIdentity(storage, calendar), FactLog(storage)
        self._roster: tuple[object, Roster] | None = None
        self._record: tuple[object, FamilyRecord] | None = None
        self._cached: _CachedSummary | None = None
        self._is_summary_stored = True
        self._has_failed_to_tidy = False

    def add(self, fact: Fact) -> None:
        self._has_failed_to_tidy = False
        self.log.add(fact._replace(origin=self.device.next_origin()))

    def forget(self) -> None:
        """Trust only what is stored from here on."""
        self._roster = self._record = self._cached = None
        self.log.forget()

    def roster(self) -> Roster:
        return self._roster_of(self._storage.keys(PEOPLE))

    def _roster_of(self, keys: list[str]) -> Roster:
        source = self.device.read_id(), keys
        if not self._roster or self._roster[0] != source:
            facts = [fact for key in keys for fact in self.log.read(key)]
            self._roster = source, Roster(facts, source[0])
        return self._roster[1]

    def family_record(self) -> FamilyRecord:
        keys = self.log.keys()
        roster = self._roster_of([key for key in keys if key.startswith(PEOPLE)])
        if not self._record or self._record[0] != (roster, keys):
            find = partial(self.log.find, keys)
            record = FamilyRecord(roster, find, lambda: run_to_end(self._summary_job(record, keys)))
            self._record = (roster, keys), record
        return self._record[1]

    # Puzzles.

    def stored_puzzles(self) -> list[Puzzle]:
        facts = (fact for key in self._storage.keys(PUZZLE) for fact in self.log.read(key))
        return [fact for fact in facts if isinstance(fact, Puzzle)]

    def puzzles_of(self, person: str) -> list[Puzzle]:
        stored = self.stored_puzzles()
        return puzzles_of(person, stored, self.roster()) if stored else []

    def replace_puzzle(self, later: Puzzle | PuzzleClosed) -> None:
        """The later fact is written first, so that a kill loses no puzzle."""
        earlier = [own_key(puzzle) for puzzle in self.stored_puzzles() if puzzle.name == later.name]
        self.add(later)
        self._storage.put(dict.fromkeys(earlier))

    def close_puzzle(self, name: str) -> None:
        self.replace_puzzle(PuzzleClosed(name, self._calendar.today()))

    # The summary.

    def summary_job(self) -> Job[RecordSummary]:
        """Return the summary. It takes no steps unless the whole record must be gone through."""
        return self._summary_job(self.family_record(), self.log.keys())

    def _summary_job(self, record: FamilyRecord, all_keys: Sequence[str]) -> Job[RecordSummary]:
        basis, keys = _basis(record.roster), _game_keys(all_keys)
        # Taken out first, so that a failed read cannot leave it half brought up to date.
        in_memory, self._cached = self._cached, None
        summary = self._caught_up(in_memory, record, basis, keys)
        summary = summary or self._caught_up(self._stored_summary(), record, basis, keys)
        if summary is None:
            pages = []
            for key in sorted(keys):
                pages.append(self.log.read(key))
                self.log.index(key, pages[-1])
                yield
            summary = yield from summarize_job(union(*pages).values(), record.roster)
            self._is_summary_stored = not keys
        self._cached = _CachedSummary(basis, keys, summary)
        return summary

    def _caught_up(
        self, cached: _CachedSummary | None, record: FamilyRecord, basis: str, keys: frozenset[str]
    ) -> RecordSummary | None:
        """Bring a summary up to date. Return None unless all that it lacks is later results."""
        if cached is None or cached.basis != basis or not cached.keys <= keys:
            return None
        summary, missing = cached.summary, keys - cached.keys
        if not all(key.startswith(LOOSE) for key in missing):
            return None
        facts = in_order(fact for key in missing for fact in self.log.read(key))
        if any(_corrects(fact, summary, record) for fact in facts):
            return None
        for fact in facts:
            if isinstance(fact, PuzzleClosed):
                continue
            if not isinstance(fact, GameResult | JudgedHand) or fact.origin <= summary.last:
                return None
            _add_to_summary(summary, fact, record)
        return summary

    def _stored_summary(self) -> _CachedSummary | None:
        basis, _, text = read_cache(self._storage, SUMMARY).partition(" ")
        if basis != _basis(self.roster()):
            return None
        keys, data = json.loads(text)
        return _CachedSummary(basis, frozenset(keys), parse_summary(data))

    def _store_summary(self, cached: _CachedSummary) -> None:
        text = to_json([sorted(cached.keys), summary_data(cached.summary)])
        write_cache(self._storage, SUMMARY, f"{cached.basis} {text}")
        self._is_summary_stored = True

    # For when the page is idle.

    @property
    def needs_tidying(self) -> bool:
        if self._has_failed_to_tidy or self._storage.is_failing:
            return False
        is_stored = self._is_summary_stored and self.log.is_index_stored
        return not is_stored or len(self._storage.keys(LOOSE)) >= MOST_LOOSE

    def tidy_job(self) -> Job[None]:
        """Gather loose results into pages, and store the summary and the index."""
        try:
            while self.needs_tidying:
                yield from self.summary_job()
                keys, cached = self.log.keys(), self._cached
                if cached and cached.keys == _game_keys(keys) and not self._storage.is_failing:
                    self._gather(cached, keys)
                    self.log.store_index(self.log.keys())
                yield
        except OSError:
            self._has_failed_to_tidy = True  # It is tried again when there is another fact.

    def _gather(self, cached: _CachedSummary, keys: Sequence[str]) -> None:
        sources, facts = self.log.gathered(keys)
        if not facts:
            self._store_summary(cached)
            return
        key, text = page_item(facts)
        self._storage.put_now(key, text)
        gathered = cached._replace(keys=cached.keys.difference(sources) | {key})
        try:
            self._store_summary(gathered)
        except OSError:
            self._storage.put_now(key, None)
            raise
        self._cached = gathered
        self.log.index(key, facts)
        for source in sources:
            self._storage.put_now(source, None)
        self.log.forget()
