"""Lessons by finger and by keyboard, at every size."""

import pytest

from game.games import GAMES
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.rig import SIZES, TABLET
from tests.engine.tables import card_name


def press(visitor, *names):
    """As `Visitor.press`, without the search and the waits that a long lesson would add up."""
    for name in names:
        at = visitor.page.locator(f'.coach .row span:text-is("{name}")').bounding_box()
        visitor.tap_at((at["x"] + at["width"] / 2, at["y"] + at["height"] / 2))


def tap(visitor, *keys):
    for key in keys:
        visitor.tap(f'[data-key="{key}"]')


def said(visitor):
    return visitor.text(".patter")


def cards_in(visitor, pile):
    faces = visitor.page.locator(f'[data-key^="{pile}/"][data-card]')
    return faces.evaluate_all("all => all.map(it => it.dataset.card)")


def enter_until(visitor, words):
    """The focus is always where the lesson goes on."""
    for _ in range(20):
        if words in said(visitor):
            return
        visitor.page.keyboard.press("Enter")
    pytest.fail(f"the lesson stopped at: {said(visitor)}")


def assert_fits_every_size(visitor):
    for size in (*SIZES[1:], TABLET):
        visitor.resize(size)
        assert_fits(visitor)
        overflow = "all => all.some(it => it.scrollHeight > it.clientHeight + 1)"
        assert not visitor.page.eval_on_selector_all(".patter", overflow)


def test_the_learn_page_fits_and_every_rule_page_opens(visitor):
    visitor.press("Learn")
    assert_accessible(visitor)
    assert_fits_every_size(visitor)
    for game in GAMES:
        assert visitor.go(f"#/{game}/rules").page.locator("article figure").count()


def test_a_word_in_the_rules_explains_itself(visitor):
    visitor.go("#/rummy/rules").press("melds")
    assert "belong together" in visitor.text(".dialog")
    visitor.page.keyboard.press("Escape")
    assert visitor.text(":focus") == "melds"


def test_the_circus_trick_and_its_secret(visitor):
    press(visitor.go("#/learn/circus"), "Show me!")
    assert not visitor.faces()
    tap(visitor, "pack/51")
    [card] = visitor.faces()
    visitor.page.locator("#voice p", has_text=card_name(card)).first.wait_for(state="attached")
    press(visitor, "Put it on top")
    tap(visitor, "pack/1")
    assert "one more cut" in said(visitor)
    tap(visitor, "pack/30")
    press(visitor, "I’m ready")
    before = set(cards_in(visitor, "table"))
    press(visitor, "No way!")
    assert before - set(cards_in(visitor, "table")) == {card}

    press(visitor, "See the secret")
    enter_until(visitor, "the two lie together")
    pack = cards_in(visitor, "pack")
    assert visitor.page.get_attribute(".card.key", "data-card") == pack[pack.index(card) - 1]
    layers = "it => getComputedStyle(it, '::after').backgroundImage"
    assert "gradient" in visitor.page.locator(".see-through:not(.buried)").first.evaluate(layers)
    assert_fits_every_size(visitor)
    assert_accessible(visitor)
    enter_until(visitor, "I never said which way")


def test_the_fifteen_trick_and_its_secret_by_keyboard(visitor):
    keyboard = visitor.go("#/learn/fifteen").page.keyboard
    card = cards_in(visitor, "pack")[3]
    for key in ("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter"):
        keyboard.press(key)
    while cards_in(visitor, "shown"):
        wanted = "Yes" if card in cards_in(visitor, "shown") else "No"
        if visitor.text(":focus") != wanted:
            keyboard.press("Tab" if wanted == "No" else "Shift+Tab")
        keyboard.press("Enter")
    enter_until(visitor, "Am I right?")
    assert visitor.faces() == {card}

    enter_until(visitor, "the very centre")
    assert visitor.page.get_attribute(".maybe", "data-key") == "pack/7"
    assert_fits_every_size(visitor)
    enter_until(visitor, f"the eighth was the {card_name(card)}")


def test_a_slip_in_the_fifteen_trick_is_explained(visitor):
    press(visitor.go("#/learn/fifteen/perform"), "For Robin")
    enter_until(visitor, "What next?")
    assert_accessible(visitor)
    press(visitor, "Find the card", "Turn it up")
    assert visitor.text(".reply").startswith(("No! It was", "Yes!"))
    press(visitor, "What happened?")
    assert "place 8" in said(visitor)
    assert visitor.page.locator(".see-through.chosen").count() == 1


def test_dealing_by_hand(visitor):
    press(visitor.go("#/learn/dealing"), "Face down")
    tap(visitor, "seat.3")
    assert said(visitor).startswith("Not yet!")
    assert_accessible(visitor)
    tap(visitor, *["seat.1", "seat.2", "seat.3", "seat.0"] * 3)
    press(visitor, "Pick up my cards")
    assert len(visitor.faces()) == 5
    assert_fits_every_size(visitor)
