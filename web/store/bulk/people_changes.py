"""Merging, claiming, removing and resetting. Each adds one fact, and then tidies what is stored."""

from collections.abc import Callable

from game.family.people import humans, is_guest
from game.family.record.facts import EVERYTHING, Fact, PeopleMerged, PersonRemoved, RecordReset
from game.family.record.guest_claims import claimable, claims_of, guests_facts
from game.family.record.results import GameResult
from game.search.jobs import run_to_end
from web.store.bulk.all_data import AllData, StoredData, read_all, writes_for
from web.store.bulk.merge import without_removed
from web.store.fact_log import PEOPLE, items_for
from web.store.reports import ClaimResult
from web.store.store import Store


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
    for puzzle in store.records.puzzles_of(person):
        if part in (EVERYTHING, puzzle.game):
            store.records.close_puzzle(puzzle.name)


def claim(store: Store, guest: str, person: str, day: str = "") -> ClaimResult:
    """Give a person a guest's games, or only those of one day, apart from any in which they met."""
    stored, roster = run_to_end(read_all(store)), store.roster
    found = claimable(stored.contents.facts.values(), roster, guest, person, day)
    for fact in claims_of(found.facts, guest, person):
        store.records.add(fact)
    games, taken, left = dict(stored.contents.games), found.games, found.met
    matches = {fact.match_id for fact in found.facts if isinstance(fact, GameResult)}
    for match_id, game in stored.contents.games.items():
        players = [roster.current_id(player) for player in game.players]
        is_in_progress = game.entry.progress != "over"
        if guest not in players or not (is_in_progress or match_id in matches):
            continue
        is_extra = game.entry.progress == "under-way" and match_id not in matches
        if person not in players:
            games[match_id] = game.with_player(guest, person)
            taken += 1 if is_extra else 0
        elif is_extra:
            left += 1
    prefs = dict(stored.contents.habits)
    for key, game_prefs in stored.contents.habits.items():
        if key.endswith(f" {guest}"):
            prefs.setdefault(key.removesuffix(guest) + person, game_prefs)
    pads = dict(stored.contents.pads)
    for match_id, pad in stored.contents.pads.items():
        is_claimed = pad.progress != "over" or match_id in matches
        if is_claimed and person not in roster.at_table(pad.seats):
            pads[match_id] = pad.with_player(guest, person)
    _rewrite(store, stored, stored.contents._replace(games=games, habits=prefs, pads=pads))
    _seat_at_evening(store, guest, person)
    return ClaimResult(taken, left)


def _seat_at_evening(store: Store, guest: str, person: str) -> None:
    evening = store.evenings.latest()
    if evening and guest in evening.party and person not in evening.party:
        party = [person if member == guest else member for member in evening.party]
        store.evenings.set_party([member for member in party if member])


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
    pads = {
        match_id: pad.with_player(person, "")
        for match_id, pad in stored.contents.pads.items()
        if humans(pad.seats) != [person]
    }
    _rewrite(store, stored, stored.contents._replace(games=games, pads=pads))
    _seat_at_evening(store, person, "")
    erase_removed(store)


def erase_removed(store: Store) -> None:
    """Delete what belongs to removed people.

    Their names go last, since a name that is left tells the next start that there is more to do.
    """
    stored = run_to_end(read_all(store))
    after = without_removed(stored.contents)
    _rewrite(store, stored, after._replace(facts=stored.contents.facts))
    keep_only(store, stored, lambda fact: fact.origin.id in after.facts)
    # Even on a full device, a name must not stay in what was set aside.
    store.storage.free(key for key in stored.contents.aside if key not in after.aside)


def keep_only(store: Store, stored: StoredData, is_wanted: Callable[[Fact], bool]) -> None:
    """Delete all other facts. It goes by pages, the emptiest first, so it needs little room."""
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
