"""A child who cannot read, with a real finger. tests/screens has her play every game."""

from tests.browser.checks import assert_accessible, assert_fits
from tests.screens.young_player import MAX_TAPS, young_players_device

FINGER = ".screen:not([inert]) .icon-finger, .dialog .icon-finger"


def tap_the_fingertip(visitor):
    """She touches the screen where the picture of the finger points, whatever is there."""
    visitor.page.wait_for_selector(FINGER)
    box = visitor.settle().page.locator(FINGER).bounding_box()
    visitor.tap_at((box["x"] + box["width"] * 0.42, box["y"] + 3))


def test_she_plays_a_game_from_her_shelf_by_touching_where_the_finger_points(visitor):
    visitor.page.emulate_media(reduced_motion="reduce")
    visitor.resize((390, 844))
    visitor.go("#/deal").fill_storage(young_players_device())
    assert_fits(visitor.go("#/"))
    assert_accessible(visitor)
    visitor.tap('[href="#/old-maid"]')
    for _ in range(MAX_TAPS):
        if visitor.settle().page.locator(".podium").count():
            break
        tap_the_fingertip(visitor)
    first = visitor.saved("old-maid")
    tap_the_fingertip(visitor)
    assert first.is_over
    assert visitor.saved("old-maid").match_id != first.match_id
