"""Only the place where a card will really go is marked, though its neighbours take it too."""

import pytest

from tests.engine.freecell_tables import dealt
from tests.engine.tables import play
from web.ui.gestures import EventTarget


def piles_marked(visitor, mark):
    return {node.attributes["data-key"].partition("/")[0] for node in visitor.all(mark)}


def three_to_go_up():
    """The 3 of spades can go up or on the 4 of hearts, and the first cell is taken."""
    return play(dealt("3S 2S AS", "4H"), "move AS F, move 2S F, move KC cell")


def pick_up(visitor, card):
    """A key picks a card up where a tap would send it on."""
    target = EventTarget(item=visitor.item(f"card:{card}").key)
    visitor.do(visitor.gestures.key, "enter", visitor.host.clock, target)


def test_a_picked_card_is_offered_its_own_foundation_and_the_first_empty_cell(visitor):
    pick_up(visitor.sit(three_to_go_up()).settle(), "3S")
    assert piles_marked(visitor, "target") == {"foundation.S", "cell.2", "column.2"}


def test_a_guide_lights_only_the_foundation_of_the_cards_suit(visitor):
    visitor.go("#/klondike/guide").settle().press("Next").settle()
    assert piles_marked(visitor, "later") == {"foundation.S"}


@pytest.mark.parametrize(
    ("move", "place"), [("move 3S F", "foundation.S"), ("move 3S cell", "cell.2")]
)
def test_a_hint_and_the_finger_show_the_one_place(visitor, move, place):
    screen = visitor.sit(three_to_go_up(), needs=["finger"]).settle().app.screen
    screen.session = screen.session._replace(suggested_moves=(move,))
    pick_up(visitor, "3S")
    assert piles_marked(visitor, "hint") == piles_marked(visitor, "next-tap") == {place}


@pytest.mark.parametrize("suit", "CDHS")
def test_any_foundation_takes_the_card_even_beside_a_column_that_would(visitor, suit):
    visitor.sit(three_to_go_up()).settle().drag("card:3S", f"to:foundation.{suit}")
    assert visitor.settle().moves("freecell")[3] == "move 3S F"
