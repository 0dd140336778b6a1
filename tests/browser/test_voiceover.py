"""VoiceOver on iOS activates an element by a touch at the centre of its box."""

from functools import partial

import pytest

from game import Match
from game.games import GAMES, find_game
from tests.browser.rig import SIZES
from tests.engine.worst import LONG_NAMES, WORST, played

# Each card with a label on which that touch does not land, and what it lands on.
MISSED = """() => [...document.querySelectorAll("#felt .face[aria-label]")].flatMap((card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  const touched = document.elementFromPoint(x + width / 2, y + height / 2);
  return card.contains(touched) ? [] : [[card.ariaLabel, touched.closest("[class]").outerHTML.slice(0, 200)]];
})"""
TABLES = {
    **WORST,
    **{game: partial(played, game, find_game(game).players[0], 6) for game in GAMES},
    **{f"full {game}": partial(played, game, find_game(game).players[-1], 9) for game in GAMES},
}


def assert_every_card_is_reached(visitor):
    for size in (*SIZES, (320, 568), (667, 331)):
        visitor.resize(size)
        assert visitor.page.locator("#felt .face[aria-label]").count()
        assert (size, visitor.page.evaluate(MISSED)) == (size, [])


@pytest.mark.parametrize("table", TABLES)
def test_a_touch_at_the_centre_of_any_card_lands_on_that_card(visitor, table):
    match = TABLES[table]()
    handed = "left" if table.startswith("full") else "right"
    visitor.sit(match, LONG_NAMES[: match.record.deal.players], handed=handed)
    if match.record.game.has_secrets:
        visitor.press("Show my cards")
    assert_every_card_is_reached(visitor)


@pytest.mark.parametrize("setting", [{"flat": "on"}, {"needs": ["large"]}], ids=["flat", "large"])
def test_also_with_a_card_raised_and_the_table_turned_or_enlarged(visitor, setting):
    match = Match.start("rummy", 2, dealer=0, seed=1)
    match.play("draw")
    visitor.sit(match, ["Ann", "Bob"], **setting).press("Show my cards")
    visitor.tap('[data-key="hand.1/4"]')
    assert visitor.page.locator(".picked").count() == 1
    assert_every_card_is_reached(visitor)


def test_that_touch_plays_the_card(visitor):
    match = Match.start("hearts", dealer=3, seed=1)
    for card in match.view(0).hand[:4]:
        box = visitor.sit(match).settle().page.locator(f'[data-card="{card}"]').bounding_box()
        visitor.tap_at((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        assert visitor.match("hearts").record.steps[1].move == f"play {card}"
