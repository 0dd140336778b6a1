"""Fifteen games stay easy to find, and the shelf loads none of them."""

import subprocess
import sys

import pytest

from game.deal_codes import parse_deal_number
from game.games import GAMES
from tests.__main__ import ROOT


def games_in(visitor, section):
    lists = visitor.go("#/").all(f"is-{section}")
    links = [item.children[0] for games in lists for item in games.children]
    return [link.attributes["href"].removeprefix("#/") for link in links]


def test_a_persons_own_games_come_first_and_the_rest_never_move(visitor):
    assert not games_in(visitor, "recent")
    visitor.seat("Ann")
    for game in ("aces-up", "pairs", "freecell"):
        visitor.go(f"#/{game}/new").press("Deal").play_to_the_end(game)
    assert games_in(visitor, "recent") == ["freecell", "pairs", "aces-up"]
    assert games_in(visitor, "book") == GAMES[:9]
    assert games_in(visitor, "more") == [*GAMES[9:], "pad"]
    assert not games_in(visitor.press("Guest"), "recent")


def test_todays_deals_lead_to_the_calendar_of_the_solitaire_played_last(visitor):
    visitor.press("Today’s deal, FreeCell").settle().play_one("freecell")
    assert "FreeCell calendar" in visitor.go("#/").press("Today’s deals").text()
    assert "Aces Up calendar" in visitor.press("Aces Up").text()


def test_a_game_is_loaded_only_when_it_is_played():
    program = """
import sys
from tests.screens.rig import Visitor
def loaded():
    return [name.split(".")[2] for name in sys.modules if name.endswith((".rules", ".words"))
            and name.startswith("game.games.")]
visitor = Visitor().go("#/learn").go("#/family").go("#/")
print(*sorted(set(loaded())), "/")
visitor.go("#/spades").press("Deal").settle().go("#/")
print(*sorted(set(loaded())))
"""
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.split() == ["/", "spades"], run.stderr


def test_only_the_books_games_speak_of_the_book(visitor):
    for game in GAMES[9:]:
        for page in ("new", "rules", ""):
            assert "book" not in visitor.go(f"#/{game}/{page}").settle().text().lower()


@pytest.mark.parametrize(
    "typed",
    ["31465", " #31465 ", "31,465", "31 465", "31.465", "Game #31465.", "３１４６５", "031465"],
)
def test_a_deals_number_is_read_as_people_write_it(typed):
    assert parse_deal_number(typed, range(1, 2**31)) == 31465


@pytest.mark.parametrize("typed", ["", "0", "-3", "3.5", "61 7", "6l7", "2147483648", "9" * 5000])
def test_anything_else_is_refused_with_the_numbers_that_there_are(typed):
    with pytest.raises(ValueError, match="from 1 to 2,147,483,647"):
        parse_deal_number(typed, range(1, 2**31))


def test_a_numbered_deal_is_typed_in_set_up_and_keeps_the_rules_in_force(visitor):
    visitor.go("#/freecell/new").press("Three cells", "Deal by number")
    visitor.type("Number of the deal", "x").press("Deal")
    assert "Type a whole number" in visitor.text("dialog")
    deal = visitor.type("Number of the deal", "617").press("Deal").settle().saved("freecell").deal
    assert (deal.seed, deal.options["cells"]) == (617, 3)
    assert "Deal 617" in visitor.text("strip")
    assert not visitor.go("#/klondike/new").offers("Deal by number")


def test_a_new_deal_has_a_short_number(visitor):
    assert 1 <= visitor.go("#/freecell").settle().saved("freecell").deal.number <= 1_000_000
