"""The row of questions, as a touch screen's reader meets it."""

import pytest

from game import Match
from tests.browser.checks import assert_accessible, assert_fits


def touch_centre(visitor, selector):
    box = visitor.page.locator(selector).bounding_box()
    visitor.tap_at((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))


def test_with_nothing_chosen_a_touch_opens_them_and_asking_keeps_the_place(visitor):
    page = visitor.sit(Match.start("rummy", 2, dealer=1, seed=1)).page
    assert_accessible(visitor)
    touch_centre(visitor, '[data-do="questions"]')
    try:
        touch_centre(visitor, '[data-key="hand.0/3"]')
        touch_centre(visitor, '[data-do="ask:t"]')
        page.locator("#voice p", has_text="on top").wait_for(state="attached")
        assert page.evaluate("document.activeElement.dataset.key") == "hand.0/3"
    finally:
        touch_centre(visitor, '[data-do="questions"]')  # The next test has the same page.


@pytest.mark.parametrize("game", ["hearts", "klondike"])
def test_they_fit(visitor, game):
    visitor.sit(Match.start(game, seed=1), needs=["reader"]).settle()
    assert_accessible(visitor)
    for size in ((320, 568), (667, 331)):
        visitor.resize(size)
        assert_fits(visitor)
