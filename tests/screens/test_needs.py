"""A person's needs follow them, and the table has few controls whoever sits at it."""

import pytest

from game import Match
from game.family.needs import Need
from game.games import GAMES
from game.session.double_tap import TouchPoint
from tests.browser.hands import short_match
from tests.engine.tables import play, play_out
from tests.screens.rig import Visitor
from tests.store.shelves import opened, stored
from web.ui.components.needs_picker import TILES


def test_a_newcomer_is_asked_once_and_the_page_follows_whoever_has_the_device(visitor):
    visitor.press("New face", "Panda", "Large")
    assert visitor.app.needs == {Need.LARGE}
    assert visitor.press("Done").reload().app.needs == {Need.LARGE}
    assert not visitor.press("Guest").app.needs
    assert visitor.press("Panda").go("#/learn/shuffling").app.screen.session.stage.is_large


@pytest.mark.parametrize("need", Need)
def test_each_need_is_switched_on_and_off_for_one_person(visitor, need):
    visitor.sit(Match.start("war", seed=1), ["Ann", "Bob"]).go("#/family")
    visitor.press("Make it easier for Bob", str(TILES[need].name))
    assert need in visitor.store.needs("id-Bob")
    assert not visitor.store.needs("id-Ann")
    assert not visitor.press(str(TILES[need].name)).store.needs("id-Bob")


def test_a_setting_of_the_device_holds_for_everyone_until_they_choose():
    visitor = Visitor(
        stored(Match.start("war", seed=1), ["Ann", "Bob"], faces="large", handed="left")
    )
    assert visitor.app.needs == {Need.LARGE, Need.LEFT_HAND}
    assert visitor.press("Make it easier", "Large").app.needs == {Need.LEFT_HAND}
    assert visitor.store.needs("id-Bob") == {Need.LARGE, Need.LEFT_HAND}


def at_table(game, needs_of_bob):
    store = opened(shelf := stored(Match.start(game, 2, dealer=1, seed=1), ["Ann", "Bob"]))
    for need in needs_of_bob:
        store.switch_need("id-Bob", need, is_on=True)
    return Visitor(shelf, f"#/{game}").settle()


def test_in_company_the_table_changes_as_the_device_is_passed():
    visitor = at_table("crazy-eights", [Need.LARGE, Need.YOUNG])
    assert visitor.press("Show my cards").app.needs == {Need.READ_ALOUD}
    while "Bob" not in visitor.text("cover"):
        assert visitor.offers("Menu")
        assert not visitor.app.screen.felt.scene.stage.is_large
        visitor.play_one("crazy-eights")
    assert Need.LARGE in visitor.app.needs
    assert visitor.host.spoken[-1] == "Pass the device to Bob."
    assert visitor.press("Show my cards").settle().app.screen.felt.scene.stage.is_large
    while "Ann" not in visitor.text("cover"):
        assert visitor.text("bar") == "Hint"
        visitor.play_one("crazy-eights")
    assert (visitor.text("bar"), visitor.host.spoken[-1]) == ("Hint", "Pass the device to Ann.")
    assert visitor.press("Show my cards").offers("Menu")


def test_a_table_that_everyone_looks_at_is_large_if_anyone_needs_it():
    visitor = at_table("pairs", [Need.LARGE, Need.LEFT_HAND, Need.YOUNG])
    assert visitor.app.needs == {Need.LARGE, Need.READ_ALOUD}


def test_someone_who_takes_over_a_seat_brings_their_needs(visitor):
    visitor.sit(Match.start("pairs", 2, seed=1)).settle().press("Menu", "Players", "New face")
    assert visitor.press("Panda", "Large", "Done").settle().app.needs == {Need.LARGE}


@pytest.mark.parametrize("game", GAMES)
def test_the_bar_has_five_buttons_at_most_and_the_menu_eight_others(visitor, game):
    begun, over = short_match(game), short_match(game)
    begun.play(begun.moves()[0])
    if over.record.game.is_solitaire:
        over.give_up()
    for match in (begun, play_out(over)):
        visitor.sit(match).go(f"#/{game}?game=test").settle()
        if visitor.all("dialog"):
            visitor.press("Close")
        bar = visitor.text("tool")
        assert len(visitor.all("bar")[0].children) <= 5
        menu = set(visitor.press("Menu").names()) - {"Close"}
        assert len(menu) <= 8
        assert not any(entry in bar for entry in menu)


def test_a_win_says_nothing_of_help_but_the_record_does(visitor):
    match = short_match("aces-up")
    visitor.sit(match).settle().press("Hint").play_to_the_end("aces-up")
    assert "help" not in visitor.text("is-won")
    assert visitor.results()[0].help == ("hint",)


@pytest.mark.parametrize(
    ("needs", "seconds", "slide", "counts"),
    [([], 2, 0, True), ([], 0.1, 20, True), ([], 1, 30, True), (["large"], 3, 50, False)],
)
def test_a_long_or_shaky_press_on_a_button_is_a_tap(visitor, needs, seconds, slide, counts):
    """A browser makes no click of these."""
    visitor.sit(play(Match.start("klondike", seed=1), "draw,draw"), needs=needs).settle()
    visitor.down(1, TouchPoint(10, 500, 800), visitor.target_of("Undo"))
    visitor.do(visitor.gestures.up, 1, TouchPoint(10 + seconds, 500 + slide, 800))
    assert len(visitor.moves("klondike")) == (1 if counts else 2)


@pytest.mark.parametrize(("slide", "heading"), [(25, "Settings"), (80, "Square Deal")])
def test_with_large_a_press_that_began_a_scroll_but_went_nowhere_is_a_tap(slide, heading):
    visitor = Visitor(stored(needs=["large"]))
    visitor.down(1, TouchPoint(10, 500, 50), visitor.target_of("Settings"))
    visitor.gestures.up(1, TouchPoint(10.1, 0, 0), is_broken_off=True)
    visitor.do(visitor.gestures.end_scroll, TouchPoint(10.3, 500, 50 + slide))
    assert visitor.heading() == heading


def test_a_guest_who_takes_a_face_keeps_large():
    visitor = Visitor(stored(needs=["large"])).press("New face", "Panda")
    assert visitor.app.needs == {Need.LARGE}
    assert visitor.press("Done").reload().app.needs == {Need.LARGE}
    assert visitor.store.holder != "guest"
    assert visitor.press("New face", "Tiger").app.needs == {Need.LARGE}
    assert not visitor.press("Done").app.needs


@pytest.mark.parametrize(("needs", "is_given_up"), [([], True), (["large"], False)])
def test_with_large_a_tremors_second_tap_does_not_answer_a_question(visitor, needs, is_given_up):
    visitor.sit(play(Match.start("klondike", seed=1), "draw"), needs=needs).press("Menu", "Give up")
    visitor.tap_on(TouchPoint(visitor.host.clock + 0.5, 500, -30), visitor.target_of("Give up"))
    assert visitor.saved("klondike").is_over == is_given_up


def test_getting_up_and_sitting_down_again_keeps_every_computer_player(visitor):
    visitor.go("#/hearts/new").press("Guest is playing. Tap to get up", "Seat Guest", "Deal")
    assert len(visitor.saved("hearts").seats) == 4
