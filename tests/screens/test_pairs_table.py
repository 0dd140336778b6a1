"""Pairs at the table: a miss stays on show, and nothing does the remembering for a player."""

import pytest

from tests.engine.pairs_tables import pairs
from tests.screens.rig import name_of

PEOPLE = ["Ann", "Bob"]
MISS = {"AC", "2C"}


def at(place):
    return f"place.{place}/0"


def miss(visitor, seats=PEOPLE, **settings):
    return visitor.sit(pairs(), seats, **settings).settle().tap(at(1)).settle().tap(at(5))


@pytest.mark.parametrize(
    ("speed", "seconds"), [("instant", 2.2), ("fast", 2.2), ("normal", 2.2), ("slow", 3.74)]
)
def test_a_miss_stays_on_show_at_every_speed(visitor, speed, seconds):
    assert miss(visitor, speed=speed).wait(seconds - 0.05).faces() == MISS
    assert visitor.text("prompt") == "Remember where they are!"
    assert name_of(*visitor.all("turn")).startswith("Ann")
    assert not visitor.wait(0.1).faces()
    assert name_of(*visitor.all("turn")).startswith("Bob")


def test_so_does_a_computers_miss_at_the_instant_speed(visitor):
    visitor.sit(pairs(1, 5), speed="instant")
    while "did not" not in visitor.text("news") or not visitor.faces():
        visitor.tick()
    shown = visitor.faces()
    assert visitor.tap(at(24)).wait(1.6).faces() == shown
    assert visitor.settle().match("pairs").view(0).pile("turned") == ()


HASTE = {
    "a third card": lambda visitor: visitor.tap(at(9)),
    "a double tap": lambda visitor: visitor.hastily().tap(at(5)),
    "the felt": lambda visitor: visitor.tap(None),
    "a drag": lambda visitor: visitor.drag(at(9), at(11)),
    "keys": lambda visitor: visitor.key("escape").key("h").key("t").key("shift+t"),
    "the menu": lambda visitor: visitor.press("Menu").wait(9).press("Close"),
    "another app": lambda visitor: visitor.hide().wait(9).show(),
}


@pytest.mark.parametrize("haste", HASTE)
def test_nothing_wipes_a_miss_away_or_turns_a_third_card(visitor, haste):
    assert HASTE[haste](miss(visitor)).wait(0.5).faces() == MISS
    assert not visitor.settle().faces()
    assert visitor.moves("pairs") == ["turn 1", "turn 5"]


def test_a_miss_can_be_taken_back_and_that_counts_as_help(visitor):
    miss(visitor, ["Ann", "easy"]).press("Undo").settle()
    assert (visitor.faces(), visitor.saved("pairs").help) == ({"AC"}, ("undo",))


def test_the_guide_cannot_be_hurried_past_a_miss(visitor):
    visitor.go("#/pairs/guide").settle().press("Next").tap_what_glows().settle().tap_what_glows()
    assert not visitor.offers("Next")
    assert visitor.settle().offers("Next")


def test_a_pair_is_cheered_and_starred(visitor):
    visitor.sit(pairs(1), sound="on").tap(at(2))
    assert (len(visitor.all("won")), visitor.host.sounds[-1]) == (2, "cheer")


def test_nobody_taps_for_a_computer_or_skips_its_turns(visitor):
    visitor.sit(pairs(1, 5, players=6), speed="normal").tap(at(9))
    assert len(visitor.moves("pairs")) == 2
    while visitor.host.timers:
        assert not visitor.offers("Skip ahead")
        visitor.tick()


@pytest.mark.parametrize("flat", ["off", "on"])
def test_the_table_stays_as_it_is_when_the_turn_passes(visitor, flat):
    def places():
        felt = visitor.app.screen.felt
        return felt.quarter_turns, {item.key: item.box for item in felt.scene.items if item.label}

    visitor.sit(pairs(), PEOPLE, flat=flat).settle()
    before = places()
    visitor.tap(at(1), at(5)).settle()
    assert (places(), visitor.all("cover")) == (before, [])
    assert visitor.text("prompt").startswith("Bob")


def test_only_a_screen_reader_is_told_the_place_and_only_at_the_time(visitor):
    miss(visitor, ["Ann", "easy"]).settle()
    computers = visitor.moves("pairs")[2].split()[1]
    assert "Ann turned over the 2 of clubs in place 5." in visitor.host.heard
    assert any(
        line.startswith("Otter turned") and line.endswith(f"in place {computers}.")
        for line in visitor.host.heard
    )
    assert "place" not in visitor.text("news")
    log = visitor.press("What has happened").text("log")
    assert "turned over the 2 of clubs." in log
    assert "place" not in log
    visitor.press("Close").tap(at(visitor.match("pairs").moves()[0].split()[1]))
    assert len([line for line in visitor.host.heard if "in place" in line]) == 1


def test_a_card_that_has_gone_back_leaves_no_trace_in_its_place(visitor):
    def grid():
        return [(name_of(cell), cell.attributes.get("data-card")) for cell in visitor.all("cell")]

    visitor.sit(pairs(), PEOPLE).settle()
    before = grid()
    assert before[4] == ("Place 5, face-down card", None)
    visitor.tap(at(1), at(5))
    assert grid()[4] == ("Place 5, 2 of clubs", "2C")
    assert not visitor.settle().press("Menu").offers("Look back")
    assert grid() == before


@pytest.mark.parametrize(
    ("size", "places"),
    [((1180, 756), [1, 2, 8, 7, 1, 1, 24]), ((390, 726), [1, 7, 8, 2, 1, 1, 24])],
)
def test_arrow_keys_follow_the_grid_as_it_lies_and_count_empty_places(visitor, size, places):
    visitor.sit(pairs(7, 8)).host.size = size
    visitor.do(visitor.app.resize)
    keys = ["home", "arrowright", "arrowdown", "arrowleft", "arrowup", "arrowup", "arrowleft"]
    assert [visitor.key(key).app.screen.felt.focus for key in keys] == [*map(at, places)]
    assert [cell.key for cell in visitor.all("cell") if cell.attributes["tabindex"] == "0"] == [
        at(24)
    ]


def test_the_focus_stays_on_a_place_while_its_card_is_turned_and_won(visitor):
    visitor.sit(pairs(2)).key("home").tap(at(1))
    assert name_of(visitor.settle().all("cell")[0]) == "Place 1, empty"
    assert visitor.app.screen.felt.focus == at(1)
