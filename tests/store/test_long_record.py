"""Years of results: the summary is always what the facts come to, and pages are seldom read."""

import pytest

from game.family.record.summary import summarize_job
from game.family.record.tallies import TallyKey
from game.search.jobs import run_to_end
from tests.store.findings import coach_hand, hands_in, hearts_for
from tests.store.history import add_history, findings
from tests.store.shelves import (
    Shelf,
    Watched,
    add_result,
    contents_of,
    finished_results,
    opened,
    restore,
    tidy,
    totals_in,
)
from web.store.bulk import people_changes, storage_use
from web.store.bulk.backup import make_backup
from web.store.fact_log import LOOSE, MOST_LOOSE, PAGE, items_for
from web.store.storage import PREFIX

BROWSER_LIMIT = 5_200_000  # characters


class Counting(Shelf):
    """Notes which pages of results are read."""

    pages_read = frozenset()

    def read(self, key):
        if key.startswith(PREFIX + PAGE):
            self.pages_read |= {key}
        return self.get(key)


@pytest.fixture(scope="module")
def half_a_year():
    add_history(opened(shelf := Shelf()), days=180, hands_a_day=3)
    return shelf


def from_nothing(store):
    return run_to_end(summarize_job(contents_of(store).facts.values(), store.roster))


def test_the_stored_summary_is_the_one_that_the_facts_give(half_a_year):
    store = opened(shelf := Counting(half_a_year))
    summary = store.family_record.summary
    assert not shelf.pages_read
    assert summary == from_nothing(store)
    assert sum(map(summary.played, summary.tallies)) > 1800
    assert len(summary.skills) == 4


def test_winning_a_deal_lost_months_ago_reads_one_page_and_mends_the_streak(half_a_year):
    results = finished_results(opened(Shelf(half_a_year)))
    loss = next(result for result in results if result.is_solitaire and not result.winners)
    store = opened(shelf := Counting(half_a_year))
    before = store.family_record.summary.played(loss.seats[0])
    add_result(store, loss.game, loss.seats, (0,), seed=loss.seed, rules=loss.rules)
    summary = store.family_record.summary
    assert (len(shelf.pages_read), summary.played(loss.seats[0])) == (1, before)
    assert summary == from_nothing(store)


@pytest.mark.parametrize("cache", ["summary", "index"])
@pytest.mark.parametrize("text", [None, "", "00000000{"])
def test_a_cache_that_is_lost_or_damaged_is_made_again_without_a_word(half_a_year, cache, text):
    store = opened(shelf := Shelf(half_a_year))
    store.storage.put({f"cache:{cache}": text})
    result = finished_results(store)[0]
    assert store.family_record.outcomes(result)
    assert totals_in(store) == totals_in(opened(Shelf(half_a_year)))
    tidy(store)
    assert (store.storage.problems, shelf.keys()) == ([], half_a_year.keys())


def test_recording_a_hand_reads_no_page(half_a_year):
    store = opened(shelf := Counting(half_a_year))
    before = hands_in(store)["ann"]
    coach_hand(store, hearts_for("ann"))
    assert (hands_in(store)["ann"], shelf.pages_read) == (before + 1, frozenset())


def test_a_judged_hand_takes_under_fifty_characters():
    days, hands_a_day = 100, 10
    items = items_for(findings(days, "2025-12-31", "0123456789ab", hands_a_day))
    assert sum(len(key) + len(text.stored) for key, text in items) < days * hands_a_day * 50


def with_loose_results(items):
    store = opened(shelf := Watched(items))
    for _ in range(MOST_LOOSE):
        add_result(store, "war", ("ann", "easy"), (0,))
    shelf.states.clear()
    return store, shelf


def test_a_kill_while_results_are_gathered_into_a_page_loses_and_doubles_none():
    store, shelf = with_loose_results({})
    tidy(store)
    assert not store.storage.keys(LOOSE)
    for state in shelf.states:
        add_result(found := opened(state), "war", ("ann", "easy"), (0,))
        tidy(found)
        assert totals_in(found)["ann"][TallyKey("war", "")].won == MOST_LOOSE + 1


def test_a_tab_follows_another_that_gathers_results():
    one, shelf = with_loose_results({})
    assert totals_in(other := opened(shelf))["ann"][TallyKey("war", "")].won == MOST_LOOSE
    tidy(one)
    add_result(one, "war", ("ann", "easy"), (0,))
    assert totals_in(other)["ann"][TallyKey("war", "")].won == MOST_LOOSE + 1


def test_with_no_room_for_a_page_the_results_stay_as_they_are():
    store, shelf = with_loose_results({})
    shelf.room, before = shelf.used + 100, dict(shelf)
    tidy(store)
    assert (shelf, store.records.needs_tidying) == (before, False)


def test_the_backup_of_a_device_that_ran_out_of_room_fits_on_an_empty_one(half_a_year):
    store = opened(shelf := Watched(half_a_year))
    shelf.room = shelf.used
    for _ in range(200):
        add_result(store, "war", ("ann", "easy"), (0,))
    assert store.storage.is_failing
    empty = restore(opened(Watched(room=shelf.room)), make_backup(store))
    assert (totals_in(empty), empty.storage.is_failing) == (totals_in(store), False)


def test_a_removal_needs_hardly_any_room(half_a_year):
    store = opened(shelf := Watched(half_a_year))
    shelf.room = shelf.used + 20_000
    people_changes.remove(store, "ann")
    assert not store.storage.is_failing
    assert "ann" not in totals_in(opened(Shelf(shelf)))


def test_deleting_a_year_takes_its_evenings_too(half_a_year):
    store = opened(Shelf(half_a_year))
    assert store.family_record.summary.evenings
    for use in storage_use.storage_report(store).uses:
        use.delete()
    assert (totals_in(store), store.family_record.summary.evenings) == ({}, [])
    assert not store.family_record.summary.skills


@pytest.mark.slow
def test_ten_years_of_ten_games_a_day_leave_a_third_of_the_room():
    add_history(opened(shelf := Shelf()), days=3653)
    assert sum(len(key) + len(text) for key, text in shelf.items()) < BROWSER_LIMIT * 2 / 3
