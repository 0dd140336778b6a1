"""FreeCell on the page: where a tap sends a card, and how every other move is reached."""

import pytest

from game import Match, hint
from game.games import layout_of
from game.scene.move_picker import MovePicker
from tests.engine.freecell_tables import dealt, table
from tests.engine.tables import play
from web.ui.gestures import EventTarget

ACES = "AC AD AH AS KS"
FULL = ("KC", "KD", "KH", "QC")  # With four more columns, these leave no gap.


@pytest.mark.parametrize(
    ("columns", "card", "move"),
    [
        (("AC AD AS KS", "9C 5H", "6S"), "5H", "move 5H F"),
        ((ACES, "9C 5H", "2D 6S", "9D 6C"), "5H", "move 5H 4"),
        ((ACES, "9C 5H", "2D 6S"), "5H", "move 5H 3"),
        ((ACES, "9C 5H"), "5H", "move 5H 3"),
        ((ACES, "9C 5H", "9D", "9H", *FULL), "5H", "move 5H cell"),
        (("AC AD AS KS", "5H", "5S"), "4H", None),
    ],
)
def test_the_best_place_is_a_foundation_a_card_a_gap_and_only_then_a_cell(columns, card, move):
    view, picked = table(*columns, take_back=True).view(0), (f"card:{card}",)
    layout = layout_of("freecell")
    moves = MovePicker(layout, view, frozenset({0})).moves_fitting(picked)
    assert moves
    assert layout.second_tap_move(view, picked, moves) == move


def test_a_tap_moves_a_card_and_after_an_undo_it_asks_where(visitor):
    visitor.sit(dealt("5H", "6S")).settle().tap("card:5H").settle()
    assert visitor.moves("freecell") == ["move 5H 2"]
    visitor.press("Undo").settle().tap("card:5H")
    assert visitor.all("picked")
    assert visitor.tap("to:cell.1").settle().moves("freecell") == ["move 5H cell"]


def test_a_key_picks_a_card_up_so_that_it_can_go_anywhere(visitor):
    visitor.sit(dealt("5H", "6S")).settle()
    for pick in ("card:5H", "to:cell.1"):
        visitor.wait(1)
        target = EventTarget(item=visitor.item(pick).key)
        visitor.do(visitor.gestures.key, "enter", visitor.host.clock, target)
    assert visitor.settle().moves("freecell") == ["move 5H cell"]


def test_a_card_dropped_on_a_full_cell_goes_to_an_empty_one(visitor):
    visitor.sit(play(dealt("5H", "6S"), "move KC cell")).settle().drag("card:5H", "card:KC")
    assert visitor.settle().match("freecell").view(0).pile("cell.2") == ("5H",)


def test_a_tap_on_a_hinted_card_makes_the_hinted_move(visitor):
    match, layout = Match.start("freecell", seed=6), layout_of("freecell")
    while True:
        view = match.view(0)
        move, picker = hint(view).move, MovePicker(layout, view, frozenset({0}))
        card = picker.picks_of(move)[:1]
        if layout.second_tap_move(view, card, picker.moves_fitting(card)) != move:
            break
        match.play(move)
    visitor.sit(match).settle().press("Hint").settle().tap_what_glows().settle()
    assert visitor.moves("freecell")[match.record.cursor] == move


@pytest.mark.parametrize(
    ("card", "said"),
    [("7S", "With 1 empty cell, you can move only 2 cards at once."), ("9D", "is not free")],
)
def test_a_tap_on_a_card_that_cannot_move_says_why(visitor, card, said):
    match = play(dealt("9D 7S 6H 5S", "8H"), "move KC cell, move KD cell, move KH cell")
    assert said in visitor.sit(match).settle().tap(f"card:{card}").text("refusal")


def test_safe_cards_go_up_by_themselves_from_the_start(visitor):
    visitor.sit(dealt("2H AH 9C", "TD")).settle().tap("card:9C").settle()
    assert visitor.moves("freecell")[:3] == ["move 9C 2", "move AH F", "move 2H F"]


def test_a_tap_on_an_empty_cell_with_nothing_picked_does_nothing(visitor):
    before = visitor.sit(Match.start("freecell", seed=2)).settle().moves("freecell")
    assert visitor.tap("to:cell.1").settle().moves("freecell") == before
