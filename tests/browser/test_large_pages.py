"""Pages and dialogs with Large, and with the browser's own text at twice its size."""

from itertools import count
from time import time

import pytest

from game import Match
from game.family.new_game import NewGame
from tests.browser.checks import assert_fits
from tests.browser.test_everyone import PAGES, for_pages
from tests.engine.tables import play, play_out
from tests.store.shelves import add_person, opened, seated, stored, with_needs

SMALLEST, SIDEWAYS, PHONE = (320, 568), (667, 331), (390, 844)
# The felt and the calendar have tests of their own.
ROUTES = [
    *(route for route in PAGES if not route.endswith(("guide", "review", "days"))),
    *("#/spades/new", "#/hearts/rules", "#/learn", "#/learn/glossary"),
]
DIALOGS = [
    ("#/", "New face"),
    ("#/", "Language"),
    ("#/", "Make it easier"),
    ("#/crazy-eights?game=test",),
    ("#/hearts", "Menu"),
    ("#/hearts", "What has happened"),
    ("#/freecell/new", "Deal by number"),
    ("#/crazy-eights?game=test", "Close", "Menu", "Share this deal"),
    ("#/hearts", "Menu", "Players"),
    ("#/hearts", "Menu", "Score sheet"),
    ("#/hearts", "Menu", "Give up"),
]


@pytest.fixture(params=["large", "large in German", "double text"])
def sizes(request, visitor):
    """Enlarge the page in one way, and return the screens that it must then fit."""
    if request.param == "double text":
        session = visitor.context.new_cdp_session(visitor.page)
        session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        yield [PHONE]
        session.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        session.detach()
        return
    is_german = request.param == "large in German"
    visitor.needs = ["large"]
    if is_german:
        visitor.speak("de")
    yield [SMALLEST] if is_german else [SMALLEST, SIDEWAYS]
    visitor.needs = ()
    if is_german:
        visitor.speak("en")


def assert_fits_at(visitor, sizes):
    for size in sizes:
        visitor.resize(size)
        assert_fits(visitor)


def test_pages_and_dialogs_fit(visitor, sizes):
    device = for_pages(play_out(Match.start("crazy-eights", 3, seed=1)))
    visitor.go("#/deal").fill_storage(device)
    for route in ROUTES:
        visitor.go(route).page.evaluate(
            "document.querySelectorAll('details').forEach((details) => details.open = true)"
        )
        assert_fits_at(visitor, sizes)
    store, hearts = opened(device), Match.start("hearts", 7, seed=1)
    while not hearts.view(0).sheet or hearts.turn or hearts.moves() == ["deal"]:
        hearts.play(hearts.moves()[0])
    store.save(seated(hearts, store.holder, *["easy"] * 6))
    visitor.fill_storage(device)
    for route, *names in DIALOGS:
        visitor.go("#/deal").go(route).settle()
        for name in names:
            visitor.press(name)
        assert_fits_at(visitor, sizes)


def test_the_rail_and_the_results_fit(visitor, sizes):
    vegas = play(Match.start("klondike", seed=3, options={"scoring": "vegas"}), "draw")
    lost = play_out(Match.start("aces-up", seed=5))
    for match in (vegas, Match.start("war", seed=1), Match.start("hearts", dealer=3, seed=1), lost):
        assert_fits_at(visitor.sit(match).settle(), sizes)


def test_the_calendar_fits_where_seven_large_days_can(visitor):
    visitor.go("#/deal").fill_storage(stored(needs=["large"]))
    assert_fits_at(visitor.go("#/klondike/days"), [PHONE, SIDEWAYS])


def busy_family(*, is_games_night):
    """Six faces and four games in progress. The last of the faces holds the device."""
    store = opened(device := stored())
    store.clock.stamp = count(int(time())).__next__  # Otherwise the evening would have lapsed.
    people = tuple(add_person(store, name) for name in ("Ann", "Gran", "Sam", "Dad", "Mum", "Max"))
    for game in ("crazy-eights", "rummy", "hearts", "beggar-my-neighbour"):
        match = Match.start(game, len(people), seed=1)
        saved = seated(play(match, match.moves()[0]), *people)
        if is_games_night:
            saved = store.start_game(NewGame(saved.deal, people))._replace(record=match.record)
        store.save(saved)
    store.set_holder(people[-1])
    return device


@pytest.mark.parametrize("needs", [[], ["large"]])
def test_a_game_and_the_way_to_large_are_on_a_phones_first_screen(visitor, needs):
    page = visitor.page
    for device in (stored(), busy_family(is_games_night=False), busy_family(is_games_night=True)):
        visitor.go("#/deal").fill_storage(with_needs(device, *needs))
        visitor.go("#/")
        for width, height in (SMALLEST, PHONE, SIDEWAYS):
            assert_fits_at(visitor, [(width, height)])
            game = ".box .lid" if width > height else ".box strong"
            for selector in (game, '[data-do="needs"]', '.bench [aria-pressed="true"]'):
                box = page.locator(selector).first.bounding_box()
                assert box["y"] + box["height"] <= height, selector
                assert box["x"] + box["width"] <= width, selector
