"""Backups round-trip, survive re-saving, and change nothing when they are bad.

The fixtures were written by the release that each is named for. They are never regenerated.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Match
from tests.browser.rig import Shelf
from tests.engine.fuzz import damaged
from tests.engine.tables import play_out
from tests.store.shelves import Watched, add_person, seated
from web.store.backup import LARGEST, BadBackup, changes, make_backup, read_backup, restore
from web.store.storage import PICTURE
from web.store.store import Store

FIXTURES = Path(__file__).parent / "fixtures/v1"
BACKUP = (FIXTURES / "backup.json").read_text(encoding="utf-8")
DATA = json.loads(BACKUP)


def restored(content):
    store = Store(Shelf())
    restore(store, read_backup(store, content))
    return json.loads(make_backup(store, DATA["day"]))


def fingerprint(match):
    state = match.record.state
    piles = sorted((name, cards) for name, cards in state.piles.items() if cards)
    return sha256(repr((piles, state.turn, state.scores)).encode()).hexdigest()[:12]


@pytest.mark.parametrize("game", DATA["games"])
def test_a_version_1_save_opens_as_it_was_and_plays_on(game):
    match = Match.load((FIXTURES / f"{game}.json").read_text(encoding="utf-8"))
    assert fingerprint(match) == json.loads((FIXTURES / "positions.json").read_text())[game]
    before = match.record.cursor
    assert play_out(match, ["easy"]).record.cursor > before


def test_a_version_1_device_opens_whole():
    store = Store(Shelf(json.loads((FIXTURES / "local-storage.json").read_text(encoding="utf-8"))))
    assert json.loads(make_backup(store, DATA["day"])) == DATA
    assert not store.storage.troubles
    assert len(DATA["games"]) == 9


PRETTY = json.dumps(DATA, indent="\t", ensure_ascii=False).replace("\n", "\r\n")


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
        (Match.start("war").save().encode(), "not a Square Deal backup"),
        (json.dumps(DATA | {"format": 2}).encode(), "newer version"),
        (json.dumps(DATA | {"people": {"format": 1}}).encode(), "in “people”. “names” is missing"),
        (b'{"a":' * 500, "nested"),
        (b" " * (LARGEST + 1), "larger than 20 MB"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_with_its_cause(content, named):
    with pytest.raises(BadBackup, match=named):
        read_backup(Store(Shelf()), content)


def test_restoring_says_what_it_will_change():
    store = Store(Shelf())
    add_person(store, "Zed")
    backup = read_backup(store, BACKUP.encode())
    said = " ".join(map(str, changes(store, backup)))
    assert "Names that will go: Zed." in said
    assert said.count("will be added") == len(DATA["games"])
    restore(store, backup)
    assert changes(store, read_backup(store, BACKUP.encode())) == []


@pytest.mark.parametrize("spare", [0, 300, 3000])
def test_a_restore_with_too_little_room_changes_nothing(spare):
    store = Store(shelf := Watched())
    store.keep(seated(Match.start("klondike", seed=1), add_person(store, "Zed")), DATA["day"])
    before, everything = dict(shelf), make_backup(store, DATA["day"])
    shelf.room = sum(map(len, shelf.values())) + spare
    with pytest.raises(BadBackup, match="storage is full"):
        restore(store, read_backup(store, BACKUP.encode()))
    assert (shelf, make_backup(store, DATA["day"])) == (before, everything)
    assert not store.storage.is_failing


def test_a_restore_leaves_no_picture_of_the_old_table():
    store = Store(Shelf())
    store.storage.put_spare(PICTURE + "klondike", "{}")
    restore(store, read_backup(store, BACKUP.encode()))
    assert not store.storage.keys(PICTURE)


SMALL = DATA | {"games": {"aces-up": DATA["games"]["aces-up"]}}


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(damaged(SMALL).map(lambda text: text.encode(errors="replace")) | st.binary())
def test_any_file_restores_soundly_or_is_a_bad_backup(content):
    try:
        once = restored(content)
    except BadBackup as error:
        assert "Nothing has been changed" in str(error)
    else:
        assert restored(json.dumps(once).encode()) == once
