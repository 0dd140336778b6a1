"""One person at the table: moves, computer turns, undo, and auto moves."""

import pytest

from game import Match
from game.games import GAMES
from game.words.language import ENGLISH
from tests.browser.hands import short_match
from tests.engine.tables import play, play_out, wander
from tests.screens.deals import NAMES, STOCK, klondike, rummy
from tests.screens.rig import name_of
from web.store.game_store import ChangedInAnotherTab


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_game_is_played_to_its_end_and_counted(visitor, game):
    match = visitor.sit(short_match(game), speed="normal").play_to_the_end(game)
    assert match.outcome.reason.render(NAMES, ENGLISH) in visitor.text("dialog")
    assert [it.winners for it in visitor.results()] == [match.outcome.winners]
    assert bool(visitor.all("confetti")) == (0 in match.outcome.winners)
    visitor.press("New deal" if match.record.game.is_solitaire else "Again")
    assert visitor.match(game).record.deal.seed != match.record.deal.seed


def test_the_ceremony_is_shown_and_a_tap_skips_it(visitor):
    visitor.sit(Match.start("war"), speed="slow").go("#/rummy").press("Deal")
    assert "drew the lowest card, and deals" in visitor.text("prompt")
    assert len(visitor.all("picture")) >= 2
    assert len(visitor.tap(None).faces()) == 11


def test_computer_players_move_at_a_readable_pace_and_wait_for_a_dialog(visitor):
    visitor.sit(Match.start("hearts", dealer=0, seed=1), speed="normal")
    assert visitor.text("prompt") == "Otter’s turn."
    assert [len(visitor.wait(it).moves("hearts")) for it in (0.5, 0.1)] == [0, 1]
    assert len(visitor.press("Menu").settle().moves("hearts")) == 1
    assert len(visitor.press("Close").settle().moves("hearts")) == 3


def test_nobody_moves_while_the_page_is_hidden(visitor):
    visitor.sit(Match.start("hearts", dealer=0, seed=1), speed="normal").wait(0.6)
    assert len(visitor.hide().settle().moves("hearts")) == 1
    assert len(visitor.show().settle().moves("hearts")) == 3


def test_a_long_wait_for_the_computer_players_can_be_skipped_and_is_then_told(visitor):
    def has_waited(match):
        return all(step.seat for step in match.record.steps[-12:]) and match.record.cursor > 12

    match = next(it for it in wander(Match.start("authors", 9, seed=1), 1, 99) if has_waited(it))
    assert visitor.sit(match, speed="slow").press("Skip ahead").wait(0).match("authors").turn == 0
    assert "asked" in visitor.text("news")


def test_undo_redo_and_restart(visitor):
    faces = visitor.sit(play(Match.start("klondike", seed=7), "draw, draw")).faces()
    assert len(visitor.press("Undo").faces()) == len(faces) - 1
    assert visitor.press("Redo").faces() == faces
    visitor.press("Menu", "Restart this deal", "Restart")
    assert visitor.match("klondike").save() == Match.start("klondike", seed=7).save()


def test_undo_against_the_computer_goes_back_to_your_own_move(visitor):
    match = Match.start("hearts", dealer=3, seed=1)
    assert len(visitor.sit(match).make(match, match.moves()[0]).settle().moves("hearts")) >= 4
    assert visitor.press("Undo").settle().moves("hearts") == []


def test_a_tap_makes_the_obvious_move_or_shows_the_choice(visitor):
    visitor.sit(klondike()).tap("card:AS", "card:6H")
    assert visitor.moves("klondike") == ["move AS F"]
    assert [it.attributes["data-card"] for it in visitor.all("target")] == ["7S", "7C"]
    assert visitor.tap("card:7C").moves("klondike") == ["move AS F", "move 6H 3"]


def test_tap_and_drag_are_refused_alike_with_the_house_rule_that_would_allow_it(visitor):
    visitor.sit(play(klondike(), "move 6H 2")).drag("card:6H", "card:7C")
    assert "house rule" in visitor.text("refusal")
    assert visitor.moves("klondike") == ["move 6H 2"]
    said = visitor.sit(klondike()).tap("card:6H", "card:9C").text("refusal")
    assert visitor.sit(klondike()).drag("card:6H", "card:9C").text("refusal") == said != ""


def test_a_card_with_nowhere_to_go_does_not_spoil_the_next_tap(visitor):
    assert visitor.sit(klondike()).tap("card:9C", "card:7C").moves("klondike") == ["move 7C 4"]


CLUBS = "3C 4C 5C 6C 9D 9H 9S KS 2D 7C"


def test_a_refused_discard_says_why_and_leaves_the_way_clear(visitor):
    visitor.sit(play(rummy(CLUBS, "JD TH"), "take"))
    assert "just taken" in visitor.tap("card:JD", "to:discards").text("refusal")
    assert "pick just one" in visitor.tap("card:KS", "card:2D", "to:discards").text("refusal")
    assert visitor.tap("card:2D", "to:discards").moves("rummy") == ["take", "discard KS"]


def test_several_cards_are_laid_off_together_in_the_order_that_fits(visitor):
    visitor.sit(play(rummy(CLUBS, "JD TH"), "draw, meld 3C 4C 5C"))
    visitor.tap("card:7C", "card:KS", "card:6C", "to:meld.1")
    assert visitor.moves("rummy")[2:] == ["layoff 6C 1", "layoff 7C 1"]
    assert "Only a club" in visitor.text("refusal")


def test_the_player_picks_the_meld_that_a_card_joins(visitor):
    match = play(rummy("5H 6H 7H 8C 8D 8S 8H 2C KD 4H"), "draw, meld 5H 6H 7H, meld 8C 8D 8S")
    targets = [it.key for it in visitor.sit(match).tap("card:8H").all("target")]
    assert {"meld.1/2", "meld.2/2"} <= set(targets)
    assert visitor.tap("to:meld.2").moves("rummy")[-1] == "layoff 8H 2"


def test_a_player_is_asked_by_a_tap_on_their_cards_too(visitor):
    visitor.sit(Match.start("authors", 3, dealer=2, seed=4)).tap("rank:T", "want:TS", "hand.1/0")
    assert visitor.moves("authors") == ["ask 1 TS"]


def test_cards_passed_to_you_stay_marked_until_you_play(visitor):
    match = Match.start("hearts", 4, "classic", dealer=3, seed=4)
    visitor.sit(match).make(match, match.moves()[0]).settle()
    passed = set(visitor.match("hearts").view(0).hand) - set(match.view(0).hand)
    marked = [it for it in visitor.all("last") if it.key.startswith("hand.0")]
    assert {it.attributes["data-card"] for it in marked} == passed != set()


def test_a_hand_sorts_by_suit_by_rank_or_by_dragging(visitor):
    assert visitor.sit(rummy()).hand()[:4] == ["2C", "8C", "9C", "8D"]
    assert visitor.press("Sort").hand()[:4] == ["2C", "4S", "5H", "6H"]
    assert visitor.drag("card:KD", "card:2C").reload().hand()[:3] == ["KD", "2C", "4S"]


def test_safe_cards_go_up_by_themselves_and_one_undo_brings_them_back(visitor):
    visitor.sit(klondike("6H 7S 7C 8D 3D 9C KD", stock="AS"))
    visitor.press("Menu", "Send safe cards up by themselves", "Close").tap(STOCK)
    assert visitor.settle().moves("klondike") == ["draw", "move AS F"]
    assert visitor.press("Undo").settle().moves("klondike") == []


@pytest.mark.parametrize("names", [["Lay all pairs"], ["Menu", "Lay all pairs for me", "Close"]])
def test_pairs_can_be_laid_by_a_button_or_a_setting(visitor, names):
    visitor.sit(Match.start("old-maid", 2, seed=1, dealer=1)).press(*names)
    hand = visitor.settle().match("old-maid").view(0).hand
    assert len({card[0] for card in hand}) == len(hand) < 14


@pytest.mark.parametrize("game", ["war", "beggar-my-neighbour"])
def test_a_game_of_luck_has_no_cover_and_can_play_itself(visitor, game):
    visitor.sit(match := Match.start(game, 2, seed=2, dealer=1), ["Ann", "Bob"], speed="normal")
    visitor.tap("pile:pile.0")
    if game == "war":
        visitor.tap("pile:pile.0")  # an impatient second tap
    assert len(visitor.moves(game)) == (0 if game == "war" else 1)  # a war waits for everyone
    assert len(visitor.tap("pile:pile.1").moves(game)) == (1 if game == "war" else 2)
    assert not visitor.all("cover")
    played = len(visitor.press("Auto").wait(12).press("Stop").settle().moves(game))
    assert 6 < played < 40
    visitor.press("To end", "Skip to the end").settle()
    assert visitor.match(game).record.state == play_out(match).record.state
    assert len(visitor.results()) == 1


def test_a_tab_stops_when_another_has_moved_on(visitor):
    other = type(visitor)(visitor.sit(klondike()).storage, "#/klondike").tap(STOCK)
    with pytest.raises(ChangedInAnotherTab) as raised:
        visitor.tap("card:AS")
    assert "open in another tab" in visitor.do(visitor.app.recover, raised.value).heading()
    assert visitor.press("Back to your game").faces() == other.faces()


def test_a_safe_card_that_is_undone_stays_down(visitor):
    visitor.sit(play(klondike(), "move AS F")).press("Menu", "Send safe cards up by themselves")
    assert visitor.press("Close").settle().press("Undo").settle().moves("klondike") == []


def test_a_hand_arranged_by_dragging_does_not_set_the_order_of_the_next(visitor):
    match = Match.start("hearts", dealer=3, seed=2)
    while match.turn != 0 or len(match.view(0).hand) > 2:
        match.play(match.moves()[0])
    first, last = visitor.sit(match).settle().hand()
    assert visitor.drag(f"card:{last}", f"card:{first}").saved("hearts").arranged
    while not visitor.settle().all("dialog"):
        visitor.play_one("hearts")
    assert not visitor.saved("hearts").arranged


@pytest.mark.parametrize("game", GAMES)
def test_every_button_in_the_menu_does_something(visitor, game):
    def open_menu():
        match = short_match(game)
        match.play(match.moves()[0])
        return visitor.sit(match).settle().press("Menu")

    menu = open_menu().text("dialog")
    buttons = [node for node in visitor.controls() if node.tag == "button"]
    names = [name_of(node) for node in buttons if "role" not in node.attributes]
    assert len(names) >= 4
    for name in names:
        assert open_menu().press(name).text("dialog") != menu, name
