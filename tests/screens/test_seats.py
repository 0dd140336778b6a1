"""When a seat changes hands, every page names the same person for what was done in it."""

import pytest

from game import Match, choose_move
from tests.screens.agreement import family_wins
from tests.screens.rig import name_of
from tests.store.shelves import add_person

LEAVES = "Menu", "Players"
SEATS = ["Gran", "Bob", "easy"]


def after_a_hand_won_by_the_first_seat():
    for seed in range(99):
        match = Match.start("hearts", 3, seed=seed)
        while not match.record.state.is_hand_over:
            match.play(choose_move(match.view(match.turn), "easy"))
        if match.scores[0] < min(match.scores[1:]):
            return match
    raise AssertionError


@pytest.fixture
def gran_has_left(visitor):
    visitor.sit(after_a_hand_won_by_the_first_seat(), SEATS).settle()
    return visitor.press("Players", "Computer plays for Gran", "Computer plays").settle()


def test_someone_who_won_and_left_is_crowned_and_keeps_their_star(gran_has_left):
    gran_has_left.press("Finish here", "Finish").settle()
    assert "Gran wins!" in gran_has_left.text("dialog")
    assert "Gran: 1 star" in name_of(gran_has_left.all("evening")[0])
    assert "Gran: 1 star" in name_of(gran_has_left.go("#/").all("evening")[0])
    assert family_wins(gran_has_left) == {"Gran": (1, 1), "Bob": (0, 1)}


def test_the_log_gives_earlier_moves_to_whoever_made_them(gran_has_left):
    log = gran_has_left.press("Close", "What has happened").text("log")
    assert log.count("Gran") >= 17


def test_computer_plays_asks_first_and_moves_nothing_meanwhile(visitor):
    visitor.sit(Match.start("hearts", 3, dealer=2, seed=1), SEATS).settle()
    visitor.press(*LEAVES, "Computer plays for Gran").settle()
    assert "cannot be undone" in visitor.text("dialog")
    saved = visitor.press("Cancel").settle().saved("hearts")
    assert (saved.seats[0], saved.record.cursor) == ("id-Gran", 0)


def test_a_seat_goes_straight_from_one_person_to_another(visitor):
    visitor.sit(Match.start("hearts", 3, dealer=2, seed=1), SEATS).settle()
    add_person(visitor.own_store, "Cy")
    saved = visitor.press(*LEAVES, "Cy takes over from Gran").settle().saved("hearts")
    assert (saved.seats[0], saved.record.cursor, saved.help) == ("cy", 0, ())


def test_a_look_at_a_computers_hand_is_help(visitor):
    visitor.sit(Match.start("hearts", 3, dealer=2, seed=1), ["Ann", "easy", "easy"]).settle()
    visitor.press(*LEAVES, "Guest takes over from Otter").settle()
    visitor.press(*LEAVES, "Computer plays for Guest", "Computer plays")
    assert visitor.saved("hearts").help == ("open",)


def test_opening_an_unfinished_game_does_not_begin_another_evening(gran_has_left):
    visitor = gran_has_left.press("Finish here", "Finish").settle()
    visitor.go("#/war/new").seat("Cy").press("Deal").settle().tap("pile:pile.0").settle()
    visitor.go("#/evening").press("End the evening").go("#/war").settle()
    assert visitor.go("#/evening").offers("Play on")
