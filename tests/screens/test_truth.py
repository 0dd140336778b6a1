"""The table shows the state, and only what is so."""

from itertools import groupby, pairwise

import pytest

from game import Match
from game.core.cards import PACK
from game.scene.seats.hand_seating import sorted_hand
from game.session.prompt import news
from tests.engine.tables import card_name, dealing, play, wander
from tests.screens.deals import STOCK, klondike
from tests.screens.pseudo import english

SAFE_CARDS = ("Menu", "Send safe cards up by themselves", "Close")


def test_a_card_taken_back_from_a_foundation_stays_down(visitor):
    match = play(klondike("2H 7S 7C 8D AS 9C KD", rules="classic"), "move AS F")
    visitor.sit(match).press(*SAFE_CARDS).drag("card:AS", "card:2H")
    assert visitor.settle().moves("klondike") == ["move AS F", "move AS 1"]


def test_the_news_of_your_move_outlasts_the_auto_moves_that_follow_it(visitor):
    visitor.sit(klondike("6H 7S 7C 8D 3D 9C KD", stock="AS")).press(*SAFE_CARDS).tap(STOCK)
    own, chore = visitor.settle().text("news").strip().removesuffix(".").split(". ")
    assert ("stock" in own or "turned" in own.lower(), "foundation" in chore) == (True, True)


@pytest.mark.parametrize("missing", ["", *"CDHS"])
def test_a_sorted_hand_never_has_two_suits_of_one_colour_side_by_side(missing):
    hand = sorted_hand(tuple(card for card in PACK if card[1] != missing), "suit")
    reds = [suit in "DH" for suit, _ in groupby(card[1] for card in hand)]
    assert all(one != other for one, other in pairwise(reds))


def test_a_card_just_drawn_is_shaded_if_it_cannot_be_played(visitor):
    deck = dealing("2H 3H 4H 5H 6H", "2D 3D 4D 5D 6D", then="KS TC")
    visitor.sit(Match.start("crazy-eights", 2, dealer=1, decks=[deck])).tap(STOCK).settle()
    assert [it.attributes["data-card"] for it in visitor.all("dim", "last")] == ["TC"]


def test_the_next_player_is_not_named_while_the_last_hand_is_up(visitor):
    match = Match.start("hearts", 3, dealer=2, seed=1)
    visitor.sit(match, ["Ann", "Bob", "Cy"], speed="normal").press("Show my cards")
    visitor.make(match, match.moves()[0])
    while len(visitor.faces()) > 1:
        assert "Bob" not in visitor.text("strip") + visitor.text("turn")
        assert not any("Bob" in line for line in visitor.host.heard[-1:])
        visitor.tick()
    assert "Bob" in visitor.text("prompt")


def test_the_recap_leaves_out_the_draw_for_dealer(visitor):
    match = Match.start("rummy", 2, seed=1)
    assert match.record.steps[0].events[0].kind == "draw-for-deal"
    recap = visitor.sit(match, ["Ann", "Bob"]).press("Show my cards").text("news")
    assert "deals" in recap
    assert "for the deal" not in recap


@pytest.mark.parametrize("dealer", range(4))
def test_the_news_of_passed_cards_names_who_gave_them(visitor, dealer):
    games = (Match.start("hearts", 4, "classic", dealer=dealer, seed=seed) for seed in range(99))
    match = next(it for it in games if [*wander(it, 1, 4)][-1].turn == 0)
    passes = {step.seat: step.move.split()[1:] for step in match.record.steps[1:]}
    [giver] = (seat for seat in passes if set(passes[seat]) <= set(match.view(0).hand))
    visitor.sit(match, names := ["Ann", "easy", "easy", "easy"]).settle()
    said = news(visitor.app.screen.session)[-1].render(visitor.app.screen.names)
    assert visitor.text("news").endswith(latest := english(said))
    names[1:] = "Otter", "Badger", "Fox"
    assert all(card_name(card) in latest for card in passes[giver])
    assert [name for name in names[1:] if name in latest] == [names[giver]]


def test_auto_stays_under_the_finger(visitor):
    def bar():
        return [it.key for it in visitor.all("tool")]

    before = visitor.sit(Match.start("war", seed=1), speed="normal") and bar()
    assert visitor.press("Auto").offers("Stop")
    assert bar() == before
    assert "Tap" not in visitor.text("prompt")
    assert visitor.press("Speed: Steady").offers("Speed: Quick")


def test_rename_puts_the_cursor_in_its_field_and_gives_it_back(visitor):
    visitor.sit(klondike()).go("#/family").host.focus_on = "the button"
    assert visitor.press("Rename Ann").host.focus_on == '[data-do="name"]'
    assert visitor.press("Cancel").host.focus_on == "the button"
