"""Fingers and keys, as a real browser reports them."""

import random

import pytest

from game import Match
from game.games import find_game
from tests.browser.rig import SIZES
from tests.engine.tables import dealing, play
from tests.screens.deals import klondike

STOCK = '[data-key^="stock/"][role=button]'


def card(name):
    return f'[data-card="{name}"]'


def moves(visitor, game="klondike"):
    record = visitor.match(game).record
    return [step.move for step in record.steps[1 : record.cursor + 1]]


def test_a_dragged_card_follows_the_finger_and_one_nearest_target_takes_it(visitor):
    page = visitor.sit(klondike()).page
    start, left, right = (visitor.point(card(name)) for name in ("6H", "7S", "7C"))
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0] + 40, start[1] + 300)
    assert visitor.point(card("6H"))[1] == pytest.approx(start[1] + 300, abs=6)
    page.mouse.move((left[0] + right[0]) / 2 + 12, right[1] + 130)  # over both, and below them
    page.mouse.up()
    assert moves(visitor) == ["move 6H 3"]


def test_fast_play_during_animations_is_never_lost_or_doubled(visitor):
    visitor.page.emulate_media(reduced_motion="no-preference")
    visitor.sit(klondike(stock="2S"), speed="slow")
    stock, ace = visitor.point(STOCK), visitor.point(card("AS"))
    for point in (ace, stock, stock, stock, stock):
        visitor.tap_at(point)
    assert visitor.page.evaluate("document.getAnimations().length")
    assert moves(visitor) == ["move AS F", *["draw"] * 4]
    assert visitor.page.locator(".card").count() == 52


def test_a_tap_is_not_doubled_when_the_page_is_slow_to_hear_its_click(visitor):
    visitor.sit(klondike()).page.evaluate(
        """addEventListener("pointerup", () => {
          for (const end = performance.now() + 900; performance.now() < end; );
        }, { once: true })"""
    )
    visitor.tap(STOCK)
    visitor.frames()
    assert moves(visitor) == ["draw"]


def touch(visitor, session, kind, *points):
    fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in points]
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def test_a_second_finger_does_not_break_a_drag_or_zoom_the_table(visitor):
    visitor.sit(klondike())
    session = visitor.context.new_cdp_session(visitor.page)
    start, end, other = (visitor.point(it) for it in (card("6H"), card("7S"), STOCK))
    away = (start[0], start[1] + 200)
    touch(visitor, session, "touchStart", (0, start))
    touch(visitor, session, "touchMove", (0, away))
    visitor.page.wait_for_selector(".carried")
    touch(visitor, session, "touchStart", (0, away), (1, other))
    touch(visitor, session, "touchEnd", (1, other))
    touch(visitor, session, "touchMove", (0, end))
    touch(visitor, session, "touchEnd")
    visitor.frames()
    assert moves(visitor) == ["move 6H 2"]
    assert visitor.page.evaluate("visualViewport.scale") == 1


def test_a_shaky_press_turns_large_on_and_then_works_on_any_control(visitor):
    def press_shakily(selector):
        x, y = visitor.point(selector)
        touch(visitor, session, "touchStart", (0, (x, y)))
        for slide in (10, 20, 28):
            touch(visitor, session, "touchMove", (0, (x + slide, y)))
        touch(visitor, session, "touchEnd")
        visitor.answered()

    page, session = visitor.page, visitor.context.new_cdp_session(visitor.page)
    press_shakily('[data-do="needs"]')
    press_shakily('[data-do="need-large"]')
    page.wait_for_selector('html[data-needs="large"]')
    press_shakily('[data-do="done"]')
    page.wait_for_selector(".dialog", state="detached")
    press_shakily('[data-do="add"]')
    page.wait_for_selector(".is-face")
    press_shakily('[data-do="name"]')
    page.wait_for_selector("input:focus")


def test_a_button_works_once_while_a_thumb_rests_on_the_felt(visitor):
    visitor.sit(play(klondike(), "draw, draw"))
    session = visitor.context.new_cdp_session(visitor.page)
    thumb, undo = (0, (20, 700)), (1, visitor.point("[data-do=undo]"))
    touch(visitor, session, "touchStart", thumb)
    touch(visitor, session, "touchStart", thumb, undo)
    touch(visitor, session, "touchEnd", undo)
    touch(visitor, session, "touchEnd")
    visitor.frames()
    assert moves(visitor) == ["draw"]


def test_a_double_tap_is_one_gesture_on_a_card_a_button_or_a_link(visitor):
    visitor.sit(Match.start("klondike", seed=157432925599)).double_tap(card("AS"))
    assert moves(visitor) == ["move AS F"]
    visitor.double_tap(STOCK)
    assert moves(visitor) == ["move AS F", "draw", "draw"]
    visitor.press("Menu")
    visitor.double_tap("[data-do=auto-moves]")
    assert visitor.page.get_attribute("[data-do=auto-moves]", "aria-checked") == "true"
    visitor.go("#/settings").go("#/").double_tap('a[href="#/klondike"]')
    assert not visitor.page.locator(".picked").count()


def test_keys_work_with_caps_lock_and_as_in_any_other_program(visitor):
    keyboard = visitor.sit(play(klondike(), "draw")).page.keyboard
    for key, played in (
        ("U", 0),
        ("Control+Shift+Z", 1),
        ("Meta+z", 0),
        ("R", 1),
        ("Control+z", 0),
    ):
        keyboard.press(key)
        assert visitor.cursor("klondike") == played


def test_back_closes_a_dialog_and_then_leaves_the_table(visitor):
    page = visitor.sit(klondike()).page
    visitor.press("Menu")
    page.evaluate("history.back()")
    page.wait_for_selector(".dialog", state="detached")
    assert page.url.endswith("#/klondike")
    for name in ("Menu", "Close", "Menu", "Settings"):
        visitor.press(name)
    page.evaluate("history.back()")
    page.wait_for_selector("#felt")
    for name in ("Menu", "Close"):
        visitor.press(name)
    page.evaluate("history.back()")
    page.wait_for_url("**/#/deal")


def test_a_card_that_turned_over_as_it_came_is_shaded_like_the_rest(visitor):
    deck = dealing("2H 3H 4H 5H 6H", "2D 3D 4D 5D 6D", then="KS TC")
    visitor.page.emulate_media(reduced_motion="no-preference")
    visitor.sit(Match.start("crazy-eights", 2, dealer=1, decks=[deck]), speed="fast").tap(STOCK)
    page = visitor.settle().landed().page
    boxes = (page.locator(card(it)).bounding_box() for it in ("TC", "2H"))
    spots = ({"x": it["x"] + it["width"] * 0.2, "y": it["y"] + it["height"] * 0.5} for it in boxes)
    drawn, held = (page.screenshot(clip={**it, "width": 2, "height": 2}) for it in spots)
    assert drawn == held


def test_the_table_neither_zooms_nor_selects_and_text_pages_still_zoom(visitor):
    style = "it => [getComputedStyle(it).touchAction, getComputedStyle(it).userSelect]"
    page = visitor.sit(klondike()).page
    assert page.locator("#felt").evaluate(style) == ["none", "none"]
    assert page.locator(".tool").first.evaluate(style) == ["none", "none"]
    assert visitor.go("#/klondike/rules").page.locator("article").evaluate(style) == [
        "auto",
        "auto",
    ]
    assert "scalable" not in page.locator("meta[name=viewport]").get_attribute("content")


KEYS = [
    "Enter",
    "Enter",
    " ",
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "Escape",
    *"nnurht",
]


@pytest.mark.parametrize("game", ["klondike", "rummy"])
def test_a_monkey_breaks_nothing_and_loses_no_card(visitor, game):
    luck, players = random.Random(game), min(3, find_game(game).players[-1])
    match = Match.start(game, players, seed=5)
    cards = sum(map(len, match.record.state.piles.values()))
    visitor.page.emulate_media(reduced_motion="no-preference")
    page = visitor.sit(match, ["Ann", "Bob", "easy"][:players], speed="fast").page

    def somewhere():
        boxes = page.evaluate(
            "[...document.querySelectorAll('#felt [role=button], #felt button')].map(it => it.getBoundingClientRect())"
        )
        box = luck.choice(boxes or [{"x": 100, "y": 200, "width": 99, "height": 99}])
        return box["x"] + luck.random() * box["width"], box["y"] + luck.random() * box["height"]

    for _ in range(50):
        chance = luck.random()
        if chance < 0.55:
            page.touchscreen.tap(*somewhere())
        elif chance < 0.7:
            visitor.drag(somewhere(), somewhere())
        elif chance < 0.95:
            page.keyboard.press(luck.choice(KEYS))
        else:
            visitor.resize(luck.choice(SIZES))
        if not page.locator("#felt").count():  # it found a link
            assert "went wrong" not in visitor.text()
            visitor.go(f"#/{game}")
        elif not page.locator('[data-key^="drawn"]').count():
            assert page.locator(".card").count() == cards
    assert sum(map(len, visitor.match(game).record.state.piles.values())) == cards


def test_a_press_is_drawn_before_python_hears_of_it(visitor):
    stock = '[data-key^="stock/"][role=button]'
    page = visitor.sit(Match.start("klondike", seed=1)).settle().page
    page.evaluate("""() => { window.pressedFrame = new Promise((done) => {
      const look = () => done([
        getComputedStyle(document.querySelector("[data-pressed]")).transform,
        document.querySelectorAll("[data-card]").length,
      ]);
      addEventListener("pointerdown", () => requestAnimationFrame(look), { once: true });
    }) }""")
    visitor.tap(stock)
    assert page.evaluate("pressedFrame") == ["matrix(1, 0, 0, 1, 0, -8)", 7]
    assert (len(visitor.faces()), page.locator("[data-pressed]").count()) == (8, 0)


def test_house_rules_stay_open_and_keep_the_focus_when_the_first_is_changed(visitor):
    page = visitor.go("#/rummy/new").page
    page.get_by_text("House rules").tap()
    switch = page.locator("details [role=switch]").first
    switch.press("Enter")
    assert "1 in use" in visitor.text("details[open] summary")
    assert switch.evaluate("element => element === document.activeElement")


def test_ctrl_z_undoes_on_a_cyrillic_layout(visitor):
    visitor.sit(Match.start("klondike", seed=1)).settle().tap('[data-key="stock/23"]')
    keys = {"key": "я", "code": "KeyZ", "ctrlKey": True, "bubbles": True}
    visitor.page.dispatch_event("#felt", "keydown", keys)
    assert visitor.cursor("klondike") == 0
