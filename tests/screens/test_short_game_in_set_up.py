"""Set-up proposes a short, gentle game when a young player is seated, and never remembers it."""

import pytest

from game import Match
from game.deal_codes import deal_code
from game.family.needs import Need
from game.games import setup_of
from tests.store.shelves import add_person

SHORT = "A short, gentle game for Mia"
USUAL = {"hands": 3, "ranks": 13}


@pytest.fixture
def family(visitor):
    """Dad is setting up Authors, which he last played for three hands against strong players."""
    store = visitor.own_store
    store.set_holder(add_person(store, "Dad"))
    store.switch_need(add_person(store, "Mia"), Need.YOUNG, is_on=True)
    store.change_prefs("authors", {"options": USUAL, "seats": ("dad", "expert", "expert")})
    return visitor.go("#/authors")


def test_seating_her_deals_the_short_game_and_leaves_the_familys_choices(family):
    assert not family.offers(SHORT)
    assert family.press("Seat Mia").control(SHORT).attributes["aria-checked"] == "true"
    saved = family.press("Add a computer player", "Deal").saved("authors")
    assert saved.seats == ("dad", "mia", "gentle", "gentle")
    assert saved.options == setup_of("authors").short_game.options
    prefs = family.store.prefs("authors")
    assert (prefs.options, prefs.seats) == (USUAL, ("dad", "mia", "expert", "normal"))
    assert family.go("#/authors/new").level_bars() == [1, 1]


@pytest.mark.parametrize("way_back", [SHORT, "Mia is playing. Tap to get up"])
def test_the_usual_game_comes_back_if_it_is_declined_or_she_gets_up(family, way_back):
    saved = family.press("Seat Mia", way_back, "Deal").saved("authors")
    assert saved.options == USUAL
    assert "expert" in saved.seats
    assert "gentle" not in saved.seats


def test_a_shared_deal_and_a_game_with_no_short_form_propose_nothing(family):
    code = deal_code(Match.start("authors", 3, seed=1).record.deal)
    for route in (f"#/deal/{code}", "#/rummy"):
        assert not family.go(route).press("Seat Mia").offers(SHORT)
