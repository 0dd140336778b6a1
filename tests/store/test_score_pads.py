"""Matches with real cards in the record, in backups, and as people change."""

import json
from itertools import count

import pytest

from game.family.evening import stars
from game.family.record.summary import summarize_job
from game.family.record.tallies import TallyKey
from game.search.jobs import run_to_end
from tests.store.shelves import (
    Shelf,
    Watched,
    add_person,
    add_result,
    contents_of,
    enter,
    opened,
    restore,
    start_pad,
    tidy,
    totals_in,
)
from web.store.bulk import people_changes
from web.store.bulk.backup import make_backup
from web.store.bulk.restore import plan_restore

THREE = ("ann", "bob", "cy")
ONE_HAND = TallyKey("hearts", "00000000001", is_real=True)


@pytest.fixture
def store():
    store = opened(Watched())
    for person in THREE:
        add_person(store, person.title())
    return store


def shelf_of(store):
    return store.storage._device


def hearts(store, answers, seats=THREE, hands=1):
    return enter(store, start_pad(store, "hearts", seats, hands=hands), answers)


def figures(store):
    """Played, won and best score, checked against a summary made from nothing."""
    summary = store.family_record.summary
    assert summary == run_to_end(summarize_job(contents_of(store).facts.values(), store.roster))
    return {
        person: (tally.played, tally.won, tally.best_score)
        for person, lines in summary.tallies.items()
        for tally in lines.values()
    }


def stars_of(store):
    return stars(THREE, store.family_record.evening_games(store.evenings.latest().id))


def test_a_result_has_a_line_of_its_own_and_no_time(store):
    add_result(store, "hearts", THREE, (1,), rules=ONE_HAND.rules, seconds=60)
    hearts(store, "0 1 5")
    lines = totals_in(store)["ann"]
    assert list(lines) == [ONE_HAND._replace(is_real=False), ONE_HAND]
    assert (lines[ONE_HAND].won, lines[ONE_HAND].best_time) == (1, None)
    assert stars_of(store) == {"ann": 1, "bob": 0, "cy": 0}


def test_it_neither_lengthens_nor_breaks_a_run_against_the_computer(store):
    add_result(store, "hearts", (*THREE, "easy"), (0,))
    runs = dict(store.family_record.summary.runs)
    hearts(store, "0 1 5")
    assert store.family_record.summary.runs == runs != {}


@pytest.mark.parametrize("is_gathered", [False, True])
def test_a_correction_takes_the_place_of_the_result(store, is_gathered, monkeypatch):
    pad = hearts(store, "0 1 5")
    assert figures(store)["ann"] == (1, 1, 1)
    if is_gathered:
        monkeypatch.setattr("web.store.fact_log.MOST_LOOSE", 1)
        monkeypatch.setattr("web.store.record_store.MOST_LOOSE", 1)
        tidy(store)
    enter(store, pad, "1:hearts.0=6")
    expected = {"ann": (1, 0, 6), "bob": (1, 0, 5), "cy": (1, 1, 2)}
    assert figures(store) == figures(opened(Shelf(shelf_of(store)))) == expected
    assert stars_of(store) == {"cy": 1, "ann": 0, "bob": 0}
    assert len(store.family_record.summary.latest["hearts"]) == 1


def test_undoing_the_end_takes_the_result_and_the_star_back(store):
    pad = enter(store, hearts(store, "0 1 5"), "undo")
    assert (figures(store), stars_of(store)) == ({}, dict.fromkeys(THREE, 0))
    enter(store, pad, "0")
    assert figures(store)["bob"] == (1, 1, 0)


def test_a_correction_stays_in_its_evening_but_a_match_played_on_does_not(store):
    pad, first = hearts(store, "0 1 5 finish", hands=2), store.evenings.latest().id
    store.evenings.set_over(True)
    later = opened(shelf_of(store), "2026-01-09")
    enter(later, pad, "1:hearts.0=6")
    [(result, starred)] = later.family_record.evening_games(first)
    assert (result.day, starred, later.evenings.tonight()) == ("2026-01-01", ["cy"], None)
    enter(later, pad, "undo undo 0 0")
    assert later.family_record.evening_games(first) == []
    assert stars_of(later)["ann"] == 1


def test_a_page_killed_at_any_write_counts_the_match_once(store):
    pad = hearts(store, "0 1")
    shelf_of(store).states.clear()
    enter(store, pad, "5")
    assert len(shelf_of(store).states) > 2
    for state in shelf_of(store).states:
        after = opened(Shelf(state))
        if after.pads.load(pad.match_id).progress != "over":
            enter(after, pad, "0")
        assert {played for played, _, _ in figures(after).values()} == {1}
        assert sum(stars_of(after).values()) == 1


def test_results_and_pads_merge_in_any_order_and_any_number_of_times(store):
    over, going = hearts(store, "0 1 5"), enter(store, start_pad(store, "rummy", THREE), "0 1 K")
    early, other = make_backup(store), opened()
    assert restore(other, early).pads.all() == store.pads.all()
    enter(other, over, "1:hearts.0=6")
    going = enter(other, going, "A,2")
    for backup in (make_backup(other), early, make_backup(other)):
        restore(store, backup)
    assert figures(store) == figures(restore(other, early)) != {}
    assert figures(store)["cy"] == (1, 1, 2)
    assert store.pads.load(going.match_id) == going


def test_a_restore_says_what_becomes_of_each_pad(store):
    empty, pad = make_backup(store), hearts(store, "0 1")
    early = make_backup(store)
    enter(store, pad, "1:hearts.0=2")

    def told(device, backup, replace):
        plan = run_to_end(plan_restore(device, backup.encode(), lambda share: None))
        return [str(line) for line in plan.changes[replace] if "score pad" in str(line)]

    start = "The score pad of Hearts (Ann, Bob and Cy) will be"
    assert told(opened(), early, False) == [f"{start} added."]
    assert told(store, early, False) == []
    assert told(store, early, True) == [f"{start} as it was left there."]
    assert told(store, empty, True) == [f"{start} gone."]


def test_a_pad_that_ended_and_was_cleared_does_not_come_back(store):
    pad = hearts(store, "0 1")
    backup = make_backup(store)
    enter(store, pad, "5")
    for _ in range(6):
        hearts(store, "0 1 5")
    assert len(store.pads.all()) == 7
    store.clock.stamp = count(store.clock.stamp() + 2 * 24 * 3600).__next__
    start_pad(store, "war", THREE)
    assert len(store.pads.all()) == 6
    assert restore(store, backup).pads.load(pad.match_id) is None
    assert figures(store)["ann"][0] == 7


def test_a_claim_takes_the_guests_seat_and_its_later_corrections(store):
    over = hearts(store, "0 1 5", ("guest", "bob", "cy"))
    people_changes.claim(store, "guest", "ann")
    enter(store, over, "1:hearts.0=2")
    assert figures(store) == {"ann": (1, 1, 2), "bob": (1, 0, 5), "cy": (1, 0, 6)}


def test_a_pad_outlasts_one_of_its_players_but_not_all(store):
    pad = hearts(store, "0 1")
    people_changes.remove(store, "ann")
    people_changes.merge_people(store, "cy", "bob")
    assert enter(store, pad, "0").seats == ("", "bob", "guest")
    alone = start_pad(store, "klondike", ["bob"])
    people_changes.remove(store, "bob")
    assert store.pads.load(alone.match_id) is None


def test_a_plain_pads_name_is_one_line_however_it_is_typed(store):
    for name, points in (("Uno", 40), ("UNO", 10), ("Whist", 1)):
        pad = start_pad(store, "other", THREE[:2], name=name, fewest_wins=True)
        enter(store, pad, f"{','.join(str(points))} 2,0 finish")
    lines = totals_in(restore(opened(), make_backup(store)))["ann"]
    assert {key.name: (line.won, line.played, line.best_score) for key, line in lines.items()} == {
        "Uno": (1, 2, 10),
        "Whist": (1, 1, 1),
    }


@pytest.mark.parametrize(
    "damage",
    [
        {"seats": ["ann"]},
        {"game": "bridge"},
        {"entries": [[1, "dealer", "0"]]},
        {"dealer": 3},
        {"name": 5},
    ],
)
def test_a_damaged_pad_is_set_aside_and_costs_no_other(store, damage):
    hearts(store, "0 1")
    whole = enter(store, start_pad(store, "rummy", THREE), "0")
    shelf = Shelf(shelf_of(store))
    first, second = shelf["square-deal:3:pads"].split("\n")
    key, value = json.loads(first)
    shelf["square-deal:3:pads"] = "\n".join([json.dumps([key, value | damage]), second])
    after = opened(shelf)
    assert after.pads.all() == [whole]
    assert "A score pad could not be opened" in str(after.storage.problems[0])
