"""Games through the page, with touch, at tablet size."""

import pytest

from game import Match
from game.deal_codes import deal_code
from game.games import GAMES
from tests.browser.hands import near_its_end, play_to_the_end
from tests.store.shelves import finished_results, names_in, opened


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_and_counted(visitor, game):
    match = play_to_the_end(visitor.sit(near_its_end(game)), game)
    assert match.outcome.reason.render(("Ann", "Otter", "Badger", "Fox")) in visitor.text(".dialog")
    assert [it.winners for it in finished_results(opened(visitor.storage()))] == [
        match.outcome.winners
    ]
    if match.record.game.is_solitaire:
        assert match.outcome.winners == (0,)
        assert visitor.page.locator(".confetti").count()
    visitor.press("New deal" if match.record.game.is_solitaire else "Again")
    assert visitor.match(game).record.deal.seed != match.record.deal.seed


def test_someone_is_seated_and_the_cards_dealt_by_keyboard(visitor):
    visitor.go("#/rummy").page.get_by_role("button", name="New face").press("Enter")
    visitor.page.get_by_label("Name (optional)").fill("Sam")
    visitor.page.keyboard.press("Enter")
    visitor.page.get_by_role("button", name="Done").press("Enter")
    assert visitor.text(":focus") == "New face"
    visitor.page.get_by_role("button", name="Deal").press("Enter")
    assert names_in(opened(visitor.storage())) == ["Sam"]


@pytest.mark.parametrize("game", ["crazy-eights"])
def test_the_guided_game_can_be_followed_by_touch(visitor, game):
    page = visitor.go(f"#/{game}/guide").page
    for _ in range(99):
        if visitor.settle().page.locator(".dialog").count():
            break
        if visitor.offers("Next"):
            visitor.press("Next")
            continue
        # Do as a child would: tap whatever glows.
        visitor.tap(".item.hint:not(.later)")
    page.wait_for_selector(".is-won")
    assert not opened(visitor.storage()).prefs(game).is_new
    assert visitor.saved(game) is None


def test_a_code_is_typed_in_and_found_by_return(visitor):
    deal = Match.start("crazy-eights", 3, options={"reshuffle": True}, seed=9).record.deal
    visitor.go("#/deal").page.get_by_label("Deal code").fill(deal_code(deal).lower())
    visitor.page.keyboard.press("Enter")
    visitor.press("Deal")
    assert visitor.match("crazy-eights").record.deal == deal


def test_rename_has_the_name_selected_and_ready_to_type_over(visitor):
    visitor.sit(Match.start("war")).go("#/family").press("Rename Ann")
    visitor.page.keyboard.type("Jo\n")
    assert names_in(opened(visitor.storage())) == ["Jo"]
