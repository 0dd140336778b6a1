"""Backups round-trip, survive re-saving, and are restored wholly or not at all."""

import json
from itertools import count

import pytest
from hypothesis import given, settings

from game import Match
from game.search.jobs import run_to_end
from tests.engine.fuzz import damaged
from tests.store.shelves import Shelf, Watched, add_person, checked, contents_of, opened, restore
from tests.store.test_fixtures import fixture
from tests.store.test_store import FURNISHED
from web.store.bulk.backup import MAX_BYTES, check_backup_job, make_backup
from web.store.bulk.restore import restore_job
from web.store.reports import BadBackupError
from web.store.storage import DEVICE, PREFIX, QUARANTINE, SCREEN_CACHE

OLD = json.loads(fixture("v1/backup.json"))
BACKUP = make_backup(restore(opened(), json.dumps(OLD)))
DATA = json.loads(BACKUP)
PRETTY = json.dumps(DATA, indent="\t", ensure_ascii=False).replace("\n", "\r\n")


def backup_of(store):
    """Without what says which device it is from."""
    data = json.loads(make_backup(store))
    facts = [fact for fact in data["facts"] if fact.get("into") != data["device"]]
    return data | {"device": DATA["device"], "facts": facts}


def without_counter(items):
    return {key: text for key, text in items.items() if key != PREFIX + DEVICE}


def restored(content):
    return backup_of(restore(opened(), content))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [BACKUP, PRETTY], ids=["as written", "re-saved"])
def test_a_backup_restores_the_same_however_it_was_saved_again(text, encoding):
    assert restored(text.encode(encoding)) == DATA


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"", "empty"),
        (BACKUP[:900].encode(), "cut off"),
        (BACKUP.encode("utf-16")[:901], "cut off"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(128, 256)), "not text"),
        (b"name,score\n", "not JSON"),
        (b'{"name": "another app"}', "not a Square Deal backup"),
        (b"[]", "not a Square Deal backup"),
        (Match.start("war").save().encode(), "not a Square Deal backup"),
        (json.dumps(DATA | {"format": 4}).encode(), "newer version"),
        (json.dumps(DATA | {"facts": 1}).encode(), "“facts” must be a list"),
        (b'{"a":' * 500, "nested"),
        (b" " * (MAX_BYTES + 1), "larger than 50 MB"),
    ],
    ids=count(),
)
def test_a_bad_file_is_refused_with_its_cause(content, named):
    with pytest.raises(BadBackupError, match=named):
        checked(content)


def test_a_bad_entry_in_a_backup_costs_no_other_and_travels_on():
    recent = [*OLD["results"]["recent"], {**OLD["results"]["recent"][0], "game": "snap"}]
    content = json.dumps(OLD | {"results": OLD["results"] | {"recent": recent}}).encode()
    assert "Unknown game: 'snap'" in str(*checked(content).problems)
    once = restored(content)
    assert once | {"aside": {}} == DATA
    assert [json.loads(it)["recent"] for it in once["aside"].values()] == [recent[-1:]]
    assert restored(json.dumps(once)) == once


def test_a_check_tells_how_far_it_has_got():
    run_to_end(check_backup_job(BACKUP.encode(), (shares := []).append))
    assert shares == sorted(shares)
    assert (len(shares) > 100, shares[0] < 0.01, shares[-1] > 0.99) == (True, True, True)


SMALL = DATA | {"games": {key: it for key, it in DATA["games"].items() if it["game"] == "aces-up"}}
CONTENT = json.dumps(SMALL)
BEFORE = contents_of(opened(Shelf(FURNISHED)))


@pytest.mark.parametrize("replace", [False, True])
def test_a_kill_at_any_write_of_a_restore_or_of_its_undoing_leaves_the_old_or_the_new(replace):
    restore(opened(shelf := Watched(FURNISHED)), CONTENT, replace=replace)
    *during, last = shelf.states
    assert len(during) > 8
    for state in during:
        opened(undoing := Watched(state))
        assert without_counter(undoing) == without_counter(FURNISHED)
        for again in undoing.states:
            opened(again)
            assert without_counter(again) == without_counter(FURNISHED)
    assert contents_of(opened(last)) == contents_of(opened(shelf)) != BEFORE


@pytest.mark.parametrize("replace", [False, True])
@pytest.mark.parametrize("lasting", [1, 10**9], ids=["once", "from then on"])
def test_a_failure_at_any_write_of_a_restore_changes_all_or_nothing(replace, lasting):
    restore(opened(shelf := Watched(FURNISHED)), CONTENT, replace=replace)
    for call in range(1, shelf.calls + 1):
        store = opened(failing := Watched(FURNISHED, failing=range(call, call + lasting)))
        try:
            restore(store, CONTENT, replace=replace)
        except BadBackupError as error:
            assert "storage is full or switched off" in str(error)
        else:  # it has tried once more, with its items compressed
            assert lasting == 1
            assert backup_of(opened(Shelf(failing))) == backup_of(opened(Shelf(shelf)))
            continue
        assert contents_of(store) == BEFORE
        opened(next_visit := Shelf(failing))
        assert without_counter(next_visit) == without_counter(FURNISHED)


@pytest.mark.parametrize("replace", [False, True])
def test_a_restore_with_too_little_room_changes_nothing(replace):
    refused = 0
    for spare in range(0, 30_000, 1500):
        store = opened(shelf := Watched(FURNISHED))
        shelf.room = shelf.used + spare
        try:
            restore(store, BACKUP, replace=replace)
        except BadBackupError:
            refused += 1
            assert without_counter(shelf) == without_counter(FURNISHED)
        assert not store.storage.is_failing
    assert 5 < refused < 20


def test_what_another_tab_stores_during_a_restore_is_kept():
    work = restore_job(
        store := opened(shelf := Shelf(FURNISHED)), checked(CONTENT.encode()), replace=False
    )
    for _ in range(7):
        next(work)
    add_person(opened(shelf), "Cy")
    run_to_end(work)
    assert "cy" in store.people


def test_replacing_leaves_just_the_backup_and_no_picture_of_the_old_table():
    store = opened(Shelf(FURNISHED))
    store.storage.put_optional(SCREEN_CACHE + "klondike", "{}")
    assert backup_of(restore(store, BACKUP, replace=True)) == DATA
    assert not store.storage.keys(SCREEN_CACHE)


SMALL_OLD = OLD | {"games": {"aces-up": OLD["games"]["aces-up"]}}


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given((damaged(SMALL) | damaged(SMALL_OLD)).map(lambda it: it.encode(errors="replace")))
def test_any_file_restores_soundly_or_is_a_bad_backup(content):
    try:
        once = restored(content)
    except BadBackupError as error:
        assert "Nothing has been changed" in str(error)
    else:
        assert restored(json.dumps(once)) == once


def test_replacing_keeps_what_was_set_aside_here():
    store = opened(Shelf({PREFIX + "mixes": "damaged text"}))
    assert (
        "damaged text" in restore(store, CONTENT, replace=True).storage.items(QUARANTINE).values()
    )


def test_no_restore_begins_while_older_writes_wait_for_room():
    """They would be written over it later."""
    store = opened(shelf := Watched(FURNISHED))
    shelf.room = shelf.used + 50_000
    store.storage.put({f"{QUARANTINE}0:large": "x" * 50_001})
    with pytest.raises(BadBackupError, match="storage is full"):
        restore(store, CONTENT)
    assert without_counter(shelf) == without_counter(FURNISHED)
