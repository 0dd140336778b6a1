"""With Large, the solitaires and the lessons fit the smallest screens."""

import pytest

from game import Match
from tests.browser.checks import assert_fits
from tests.store.shelves import stored

SMALLEST = [(320, 568), (667, 331)]


def assert_fits_the_smallest(visitor):
    for size in SMALLEST:
        visitor.resize(size)
        assert_fits(visitor)


@pytest.mark.parametrize("game", ["klondike", "aces-up", "spider"])
def test_a_solitaire_fits(visitor, game):
    assert_fits_the_smallest(visitor.sit(Match.start(game, seed=1), needs=["large"]).settle())


@pytest.mark.parametrize("route", ["learn/fifteen/secret", "learn/dealing", "freecell/guide"])
def test_a_lesson_fits_with_three_lines_of_its_words_in_sight(visitor, route):
    visitor.go("#/deal").fill_storage(stored(needs=["large"]))
    visitor.go(f"#/{route}").settle()
    assert_fits_the_smallest(visitor)
    visitor.resize(SMALLEST[0])
    assert visitor.page.locator(".patter").bounding_box()["height"] >= 3 * 22.5
