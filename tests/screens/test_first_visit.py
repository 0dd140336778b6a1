"""The one question that comes before the first deal, and what the book's rules are called."""

import pytest

from game import Match
from game.core import checked_deal
from game.deal_codes import deal_code
from game.games import GAMES, find_game, info_of, setup_of

ASKING = ["klondike", "aces-up", "hearts", "spider"]
BY_THE_BOOK = "Children’s book rules"


def test_every_game_with_two_presets_has_a_way_for_each():
    assert [game for game in GAMES if setup_of(game).ways] == ASKING
    for game in map(find_game, GAMES):
        if game.classic:
            assert set(setup_of(game.id).ways) == set(game.presets)


@pytest.mark.parametrize("game", ASKING)
def test_the_question_has_only_its_answers_and_nothing_is_dealt_or_stored(visitor, game):
    before = dict(visitor.storage)
    back, *answers, guide = visitor.visit(f"#/{game}").names()
    assert (back, guide, len(answers)) == ("Games", "Show me how", len(setup_of(game).ways))
    assert (visitor.faces(), visitor.storage) == (set(), before)


def test_hearts_says_what_the_book_leaves_out_and_asks_the_family_once(visitor):
    assert "no passing, and the queen of spades costs nothing" in visitor.visit("#/hearts").text()
    visitor.press("Classic rules", "Deal")
    assert visitor.saved("hearts").options == find_game("hearts").presets["classic"]
    assert visitor.go("#/").seat("Bob").visit("#/hearts/new").offers("Deal")


def test_spider_asks_how_many_suits_and_set_up_changes_the_answer(visitor):
    assert visitor.visit("#/spider").press("Two suits").saved("spider").options["suits"] == 2
    visitor.visit("#/spider/new").press("Four suits", "Deal")
    assert visitor.saved("spider").options["suits"] == 4


def test_the_guided_game_leads_back_to_the_question(visitor):
    assert visitor.visit("#/klondike").press("Show me how", "Skip").offers(BY_THE_BOOK)


def test_a_game_in_progress_and_a_shared_deal_are_not_asked_about(visitor):
    code = deal_code(checked_deal(find_game("hearts"), seed=7))
    assert visitor.visit(f"#/deal/{code}").offers("Deal")
    visitor.sit(Match.start("klondike", seed=1))
    assert visitor.visit("#/klondike").settle().faces()
    assert visitor.go("#/").press("Today’s deal, Klondike").saved("klondike").daily


def test_a_solitaire_with_one_way_deals_at_once_and_offers_its_guide_until_a_move(visitor):
    assert visitor.visit("#/freecell").settle().press("Menu").offers("Show me how")
    assert not visitor.press("Close").play_one("freecell").press("Menu").offers("Show me how")


@pytest.mark.parametrize("page", ["new", "rules"])
def test_each_of_the_books_games_says_what_kind_of_book_it_is(visitor, page):
    for game in (game for game in GAMES if info_of(game).is_from_book):
        assert "children’s book" in visitor.go(f"#/{game}/{page}").text().lower()
