"""The screens beside a real pack, in a real browser."""

import re

import pytest

from game.core import Options
from game.games import GAMES, find_game, lesson_of
from game.learn.at_a_glance import at_a_glance
from game.learn.lesson_script import Part
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.rig import TABLET
from tests.store.shelves import add_person, enter, opened, start_pad, stored
from web.site.catalogues import po_files

# What Safari leaves of an iPhone's screen, a small Android phone, and the first turned on its side.
PHONES = [(390, 664), (360, 640), (844, 390)]
NAMES = ["Ann", "Grandpa", "Bob", "Grandma", "Cy", "Maximiliane", "Di", "Ed", "Flo"]


def go_to_pad(visitor, game, players, answers="", page="", needs=(), **options):
    store = opened(shelf := stored(needs=needs))
    seats = [add_person(store, name) for name in NAMES[:players]]
    pad = enter(store, start_pad(store, game, seats, **options), answers)
    visitor.go("#/deal").fill_storage(shelf)
    visitor.go(f"#/pad/{pad.match_id}{page}").frames()


def overflow(visitor):
    return visitor.page.evaluate("document.documentElement.scrollHeight - innerHeight")


def wordiest(game_id):
    """The players and options that give the most to read, found one option at a time."""
    game = find_game(game_id)

    def length(players, options):
        options = Options(options)
        page = lesson_of(game_id).rule_page(options)
        parts = at_a_glance(game, page, options, players, has_sheet=False).parts
        return sum(
            len(str(it.text)) for part in parts if part is not Part.RULING for it in parts[part]
        )

    options = {option.name: option.values[1] for option in game.options}
    for option in game.options:
        choices = ({**options, option.name: value} for value in option.values)
        options = max(choices, key=lambda it: length(game.usual_players, it))
    return max(game.players, key=lambda players: length(players, options)), options


@pytest.mark.parametrize("tag", ["en", *po_files()])
def test_the_rules_at_a_glance_fit_a_phone_without_scrolling(visitor, tag):
    visitor.speak(tag)
    too_long = {}
    for game in GAMES:
        players, options = wordiest(game)
        go_to_pad(visitor, game, players, page="/rules", **options)
        for size in [*PHONES, TABLET]:
            visitor.resize(size)
            too_long |= {(game, size): over} if (over := overflow(visitor)) else {}
    visitor.speak("en")
    assert not too_long


@pytest.mark.parametrize("tag", ["en", "de"])
def test_the_rules_and_the_rulings_print_on_one_page(visitor, tag):
    visitor.speak(tag).page.emulate_media(media="print")
    pages = {}
    for game in GAMES:
        players, options = wordiest(game)
        go_to_pad(visitor, game, players, page="/rules", **options)
        assert visitor.page.is_visible(".on-paper dd")
        margin = dict.fromkeys(("top", "bottom", "left", "right"), "15mm")
        pdf = visitor.page.pdf(format="Letter", margin=margin)
        pages[game] = len(re.findall(rb"/Type /Page\b", pdf))
    visitor.page.emulate_media(media="screen")
    visitor.speak("en")
    assert pages == dict.fromkeys(GAMES, 1)


PADS = [
    ("hearts", 4, "1 3 5 2 1", {"preset": "classic"}),
    ("hearts", 7, "1 13", {}),
    ("authors", 9, "0 1 2 3 0 0 4 1 1", {}),
    ("spades", 4, "0 3 0 4 3 6 1 4 4", {}),
    ("rummy", 6, "0 1", {}),
    ("gin-rummy", 2, "0 1 5 3 0", {}),
    ("crazy-eights", 8, "0", {"target": 100}),
    ("other", 5, "1,2,3,4 -,5 0 7 8", {}),
    ("other", 2, "1 2 finish", {}),
    ("go-fish", 6, "", {}),
    ("old-maid", 8, "3", {}),
    ("klondike", 1, "", {}),
]


def test_every_key_of_the_pad_is_on_a_phones_screen(visitor):
    for game, players, answers, options in PADS:
        go_to_pad(visitor, game, players, answers, **options)
        for size in [*PHONES, TABLET]:
            visitor.resize(size)
            assert_fits(visitor)
            assert not overflow(visitor), (game, players, size)


def test_the_pad_is_large_for_anyone_at_the_table_who_needs_it(visitor):
    for game, players, answers, options in PADS:
        go_to_pad(visitor, game, players, answers, needs=["large"], **options)
        assert visitor.page.get_attribute("html", "data-needs") == "large"
        for size in [PHONES[1], TABLET]:
            visitor.resize(size)
            assert_fits(visitor)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_match_is_scored_and_corrected_by_touch_and_every_screen_is_accessible(visitor, scheme):
    visitor.page.emulate_media(color_scheme=scheme)
    visitor.resize(PHONES[0])
    visitor.go("#/rummy/new")
    taps = ["Play with real cards", "Start", "Rulings", "OK", "Keep score", "Guest", "Guest 2"]
    taps += ["king", "Done", "Score sheet", "Correct hand 1", "Went rummy No", "Back to the game"]
    for name in [*taps, "Score sheet", "Finish here"]:
        visitor.press(name)
        assert_accessible(visitor)
    assert visitor.page.locator(".pad-total").all_inner_texts() == ["0", "20"]
    assert visitor.page.evaluate("document.activeElement.textContent") == "Guest 2 wins!"
    assert_accessible(visitor.go("#/pad"))


def test_the_pad_keeps_the_screen_awake_until_it_is_left(newcomer):
    newcomer.context.add_init_script(
        """window.locks = 0;
        navigator.wakeLock.request = async () => (
          locks++, { released: false, release: async () => locks-- });"""
    )
    pad = start_pad(opened(shelf := stored()), "war", ["guest", "guest2"])
    newcomer.open(f"#/pad/{pad.match_id}", shelf).page.wait_for_function("locks === 1")
    newcomer.press("Games")
    assert newcomer.page.evaluate("locks") == 0
