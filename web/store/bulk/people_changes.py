"""Merging, claiming, removing and starting afresh. Each is one new fact, and then some tidying."""

from collections.abc import Callable
from typing import NamedTuple

from game.family.people import is_guest
from game.family.record.facts import Fact, PeopleMerged, PersonRemoved, RecordReset
from game.family.record.guest_claims import claimable, claims_of, guests_facts
from game.family.record.results import GameResult
from game.search.jobs import run_to_end
from web.store.bulk.all_data import AllData, StoredData, read_all, writes_for
from web.store.bulk.merge import without_removed
from web.store.fact_log import PEOPLE, items_for
from web.store.store import Store


class ClaimResult(NamedTuple):
    taken: int  # games, finished or not, that are now the person's
    left: int  # games in which they played against the guest


def merge_people(store: Store, person: str, into: str) -> None:
    store.storage.clear_screen_cache()
    store.records.add(PeopleMerged(person, into))


def reset_record(store: Store, person: str, part: str) -> None:
    record = store.family_record
    known = dict(record.summary.counters)
    for fact in record.roster.facts:
        known[fact.origin.device] = max(fact.origin.counter, known.get(fact.origin.device, 0))
    store.storage.clear_screen_cache()
    store.records.add(RecordReset(record.roster.ids_of(person), part, known))


def claim(store: Store, guest: str, person: str, day: str = "") -> ClaimResult:
    """A guest's games, or only those of one day, apart from any in which the two met."""
    stored, roster = run_to_end(read_all(store)), store.roster
    found = claimable(stored.contents.facts.values(), roster, guest, person, day)
    for fact in claims_of(found.facts, guest, person):
        store.records.add(fact)
    games, taken, left = dict(stored.contents.games), found.games, found.met
    matches = {fact.match_id for fact in found.facts if isinstance(fact, GameResult)}
    for match_id, game in stored.contents.games.items():
        sitters = [roster.current_id(sitter) for sitter in game.players]
        is_in_progress = game.entry.progress != "over"
        if guest not in sitters or not (is_in_progress or match_id in matches):
            continue
        is_extra = game.entry.progress == "under-way" and match_id not in matches
        if person not in sitters:
            games[match_id] = game.with_player(guest, person)
            taken += 1 if is_extra else 0
        elif is_extra:
            left += 1
    habits = dict(stored.contents.habits)
    for key, habit in stored.contents.habits.items():
        if key.endswith(f" {guest}"):
            habits.setdefault(key.removesuffix(guest) + person, habit)
    _rewrite(store, stored, stored.contents._replace(games=games, habits=habits))
    _seat_at_evening(store, guest, person)
    return ClaimResult(taken, left)


def _seat_at_evening(store: Store, guest: str, person: str) -> None:
    evening = store.evenings.latest()
    if evening and guest in evening.party and person not in evening.party:
        party = [person if each == guest else each for each in evening.party]
        store.evenings.set_party([each for each in party if each])


def remove(store: Store, person: str) -> None:
    """The others keep their own games and results against this person."""
    if not is_guest(person):
        store.records.add(PersonRemoved(store.roster.ids_of(person)))
        erase_removed(store)
        return
    stored = run_to_end(read_all(store))
    theirs = guests_facts(stored.contents.facts.values(), store.roster, person)
    for fact in claims_of(theirs, person, ""):
        store.records.add(fact)
    games = {}
    for match_id, game in stored.contents.games.items():
        if game.players != [person]:
            games[match_id] = game.with_player(person, "")
    _rewrite(store, stored, stored.contents._replace(games=games))
    _seat_at_evening(store, person, "")
    erase_removed(store)


def erase_removed(store: Store) -> None:
    """Names go last: while one is left, the next start knows that there is more to do."""
    stored = run_to_end(read_all(store))
    after = without_removed(stored.contents)
    _rewrite(store, stored, after._replace(facts=stored.contents.facts))
    keep_only(store, stored, lambda fact: fact.origin.id in after.facts)
    # Even on a full device, a name must not stay in what was set aside.
    store.storage.free(key for key in stored.contents.aside if key not in after.aside)


def keep_only(store: Store, stored: StoredData, is_wanted: Callable[[Fact], bool]) -> None:
    """A page at a time, the emptiest first, so that it needs hardly any room."""
    kept = {key: list(filter(is_wanted, facts)) for key, facts in stored.fact_items.items()}
    changed = [key for key, facts in stored.fact_items.items() if kept[key] != facts]
    for key in sorted(changed, key=lambda key: (key.startswith(PEOPLE), len(kept[key]))):
        if kept[key]:
            store.storage.put({**dict(items_for(kept[key])), key: None})
        else:
            store.storage.free([key])


def _rewrite(store: Store, stored: StoredData, after: AllData) -> None:
    store.storage.clear_screen_cache()
    store.storage.put(run_to_end(writes_for(stored, after)))
