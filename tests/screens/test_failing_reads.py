"""Whichever read the browser refuses, nothing that was stored is lost or written over."""

import json

import pytest

from game import Match
from game.family.record.tallies import TallyKey
from tests.engine.tables import play
from tests.screens.deals import STOCK
from tests.screens.rig import Visitor
from tests.store.shelves import (
    Shelf,
    add_person,
    add_result,
    contents_of,
    opened,
    stored,
    tidy,
    totals_in,
)
from tests.store.test_migration import small
from web.store.bulk.backup import make_backup
from web.store.storage import StorageReadError


class Flaky(Shelf):
    """Refuses the one read that it is told to."""

    def __init__(self, items, failing=0):
        super().__init__(items)
        self.failing, self.reads = failing, 0

    def _count(self):
        self.reads += 1
        if self.reads == self.failing:
            raise OSError("refused")

    def read(self, key):
        self._count()
        return self.get(key)

    def names(self):
        self._count()
        return list(self)


class Patient(Visitor):
    """Meets an error as the page does, with a screen that says what has happened."""

    def do(self, action, *args):
        return self._guarded(super().do, action, *args)

    def tick(self):
        return self._guarded(super().tick)

    def _guarded(self, action, *args):
        try:
            return action(*args)
        except StorageReadError as error:
            self.app.recover(error)
            self.app.paint()
            return self

    def _check_words(self):
        """It would make reads of its own."""


@pytest.fixture(scope="module")
def furnished():
    shelf = stored(play(Match.start("klondike", seed=1, options={"scoring": "vegas"}), "draw"))
    store = opened(shelf)
    add_person(store, "Bob")
    store.named_rules.write("hearts Ours", {"passing": True})
    for number in range(25):
        add_result(store, "war", ("id-Ann", "bob" if number % 2 else "guest"), (0,))
        if number == 22:
            tidy(store)
    return shelf


def press(*names):
    return [
        lambda visitor, name=name: visitor.offers(name) and visitor.press(name) for name in names
    ]


def go(route):
    return [lambda visitor: visitor.go(route).settle()]


def draw(visitor):
    if visitor.app.screen.felt:
        visitor.tap(STOCK).settle()


def restore_a_backup(visitor):
    add_result(store := opened(), "war", (add_person(store, "Cy"), "easy"), (0,))
    visitor.host.file = make_backup(store).encode()


ERRANDS = {
    "play": [*go("#/klondike"), draw, *press("Menu", "Give up", "Give up", "New deal")],
    "add someone": press("New face", "Lion"),
    "claim": [*go("#/family"), *press("Claim these games from Guest", "Bob", "Claim")],
    "merge": [*go("#/family"), *press("Merge Bob", "Merge")],
    "settings": [*go("#/hearts/new"), *press("Bob", "Flat on the table", "Deal")],
    "restore": [
        restore_a_backup,
        *go("#/settings"),
        *press("Restore a backup"),
        lambda visitor: visitor.settle(),
        *press("Restore"),
    ],
}


def run(errand, shelf):
    visitor = Patient(shelf)
    for step in errand:
        step(visitor)
    visitor.settle()
    return shelf


@pytest.mark.slow
@pytest.mark.parametrize("errand", ERRANDS)
def test_a_read_that_throws_loses_nothing(furnished, errand):
    before = contents_of(opened(Shelf(furnished)))
    whole = run(ERRANDS[errand], Flaky(furnished))
    assert contents_of(opened(Shelf(whole)))._replace(aside={}) != before._replace(aside={})
    for failing in range(1, whole.reads + 1):
        store = opened(Shelf(run(ERRANDS[errand], Flaky(furnished, failing))))
        after = contents_of(store)
        assert before.facts.items() <= after.facts.items(), failing
        for part, entries in before.parts().items():
            assert entries.keys() <= after.parts()[part].keys(), failing
        assert totals_in(store)["id-Ann"][TallyKey("war", "")].won == 25, failing
        assert (after.aside, store.storage.problems) == ({}, []), failing


@pytest.mark.slow
@pytest.mark.parametrize("version", ["v1", "v2"])
def test_a_read_that_throws_during_a_migration_loses_nothing(version):
    def everything(shelf):
        store = opened(Shelf(shelf))
        return store.people, totals_in(store), contents_of(store)._replace(facts={})

    Patient(whole := Flaky(small(version)), "#/settings")
    for failing in range(1, whole.reads + 1):
        Patient(shelf := Flaky(small(version), failing), "#/settings")
        assert everything(shelf) == everything(whole), failing


def test_with_storage_switched_off_a_game_is_played_and_can_be_backed_up():
    class SwitchedOff(Shelf):
        def refuse(self, *args):
            raise OSError("denied")

        read = write = remove = names = refuse

    visitor = Visitor(SwitchedOff(), "#/klondike?deal=7").settle().press("Play on")
    visitor.tap(STOCK).press("Menu", "Give up", "Give up").go("#/settings").press("Save a backup")
    assert len(json.loads(visitor.host.downloads[-1])["facts"]) == 1
