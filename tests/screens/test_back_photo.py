"""A photo on the card backs: choosing it, keeping it and doing without it."""

import pytest

from tests.screens.rig import Visitor, name_of
from tests.store.shelves import Watched, opened, restore, stored
from web.store.bulk.backup import make_backup
from web.store.storage import PREFIX
from web.ui import photo_checks

PHOTO, KEY = "data:image/jpeg;base64," + "A" * 2000, PREFIX + "photo"


def choose(visitor, photo=PHOTO):
    visitor.host.file = photo
    has_one = visitor.offers("Choose another photo")
    return visitor.press("Choose another photo" if has_one else "Use your own photo")


def with_photo(storage=None):
    return choose(Visitor(storage, "#/settings"))


def chosen_back(visitor):
    backs = (node for node in visitor.all("option") if node.key.startswith("back:"))
    return [name_of(node) for node in backs if node.attributes["aria-pressed"] == "true"]


def test_a_photo_is_kept_while_a_colour_is_tried_and_until_it_is_removed():
    visitor = with_photo().reload()
    assert chosen_back(visitor) == ["Photo"]
    assert chosen_back(visitor.press("Plum").press("Photo")) == ["Photo"]
    assert KEY in visitor.press("Remove the photo", "Cancel").storage
    assert KEY not in visitor.press("Remove the photo", "Delete").storage
    assert chosen_back(visitor) == ["Red"]


def test_it_is_in_no_backup_and_no_restore_touches_it():
    visitor = with_photo()
    backup = make_backup(visitor.store)
    assert "AAAA" not in backup
    restore(visitor.own_store, backup, replace=True)
    assert PHOTO in visitor.storage[KEY]
    restore(opened(elsewhere := stored()), backup, replace=True)
    other = Visitor(elsewhere, "#/settings")
    assert (chosen_back(other), other.all("dialog")) == (["Red"], [])


def test_the_storage_page_lists_it_and_can_delete_it():
    visitor = with_photo().press("Storage")
    assert "3 kB" in visitor.text("listed")
    assert KEY not in visitor.press("Delete: The photo for the card backs", "Delete").storage


def test_with_no_room_the_earlier_photo_and_all_else_stay():
    visitor = with_photo(Watched(stored(), room=5000))
    before = dict(visitor.storage)
    assert "storage is full" in choose(visitor, PHOTO * 3).text("dialog")
    assert visitor.storage == before
    assert not visitor.app.store.is_failing
    assert visitor.press("Make room").heading() == "Storage"


def test_the_cached_screens_give_way_to_it():
    storage = Watched(stored() | {PREFIX + "picture:war": "x" * 4000}, room=5000)
    assert chosen_back(with_photo(storage)) == ["Photo"]


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (b"\0\0\0\x18ftypheic", "cannot open HEIC"),
        (b"\0\0\0\x0aftypmif1", "cannot open HEIC"),
        (b"II*\0", "cannot open TIFF"),
        (b"\xff\xd8\xff\xe0", "damaged"),
        (b"\0\0\0\x18ftypmp42", "not a picture"),
        (b"%PDF-1.7", "not a picture"),
    ],
)
def test_a_file_that_will_not_open_is_told_by_its_first_bytes(start, cause):
    visitor = with_photo()
    visitor.typed.update(photo_checks.RARE_SIGNATURES)
    choose(visitor, photo_checks.why_unreadable(start))
    assert cause in visitor.text("dialog")
    assert PHOTO in visitor.storage[KEY]


def test_a_file_at_the_limit_is_taken_and_one_past_it_is_not():
    assert not photo_checks.fault_in_size(30_000_000)
    assert "30 MB" in str(photo_checks.fault_in_size(30_000_001))
