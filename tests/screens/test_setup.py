"""From the shelf to dealt cards."""

import pytest

from game import Match
from game.daily_deals import daily_seed
from game.deal_codes import deal_code
from game.games import GAMES, find_game, info_of
from game.winnable import shipped_seeds
from tests.engine.tables import play
from tests.screens.deals import STOCK, klondike
from tests.screens.rig import text_of
from tests.store.shelves import names_in


def up(name):
    return f"{name} is playing. Tap to get up"


@pytest.mark.parametrize("game", GAMES)
def test_any_game_is_two_taps_from_the_shelf(visitor, game):
    if visitor.go(f"#/{game}").offers("Deal"):
        visitor.press("Deal")
    assert len(visitor.settle().all("card")) == len(visitor.saved(game).deal.pack.in_play())
    number, rules = visitor.saved(game).deal.number, "Usual rules"
    if info_of(game).is_from_book:
        rules = "Children’s book rules"
    assert (f"Deal {number}" if number else rules) in visitor.heading()


def seated(visitor):
    return [text_of(it.children[0]) for it in visitor.all("chair")]


def test_set_up_remembers_names_and_rules_and_the_rule_page_follows(visitor):
    visitor.go("#/hearts").press(up("Fox")).seat("Sam").seat("Jo").press("Level of Otter: normal")
    visitor.press("Classic rules", "Deal")
    assert "Classic rules" in visitor.heading()
    assert visitor.saved("hearts").seats[2] == "expert"
    assert "queen of spades" in visitor.press("Menu", "Rules").text()
    visitor.go("#/hearts/new")
    assert seated(visitor) == ["Sam", "Jo", "Otter", "Computer"]
    assert visitor.control("Classic rules").attributes["aria-pressed"] == "true"


def test_reading_the_rules_keeps_what_was_set_up(visitor):
    visitor.go("#/hearts").seat("Sam").press("Classic rules", "Read the rules")
    assert "queen of spades" in visitor.text()
    assert "Sam" in visitor.press("Back", "Deal").settle().text("plate")


def test_a_deal_link_opens_that_deal_and_asks_before_replacing_a_game(visitor):
    visitor.go("#/klondike?deal=7").settle()
    assert visitor.match("klondike").save() == Match.start("klondike", seed=7).save()
    visitor.tap(STOCK).go("#/klondike?deal=8").settle().press("Cancel")
    assert visitor.match("klondike").record.deal.seed == 7
    visitor.go("#/klondike?deal=8").settle().press("Give up and deal")
    assert visitor.match("klondike").record.deal.seed == 8
    assert [result.winners for result in visitor.results()] == [()]


@pytest.mark.parametrize("game", ["klondike", "aces-up"])
def test_graded_and_daily_deals_come_from_the_proved_lists(visitor, game):
    deal = visitor.go(f"#/{game}/new").press("Hard win", "Deal").match(game).record.deal
    assert deal.seed in shipped_seeds(find_game(game), deal.options, "hard")
    visitor.go(f"#/{game}/new").press("Today’s deal").settle()
    today = daily_seed(deal.game, {}, visitor.host.day)
    assert visitor.match(game).record.deal.seed == today


def test_a_code_shows_only_after_the_game_and_replays_from_any_seat(visitor):
    match = Match.start("crazy-eights", 3, options={"reshuffle": True}, seed=9)
    assert not visitor.sit(match).settle().press("Menu").offers("Share this deal")
    code = visitor.press("Give up", "Give up", "Close", "Menu", "Share this deal").text("code")
    assert code == deal_code(match.record.deal)
    visitor.go("#/deal").type("Deal code", code[:-1] + ("1" if code[-1] != "1" else "2"))
    assert "mistake" in visitor.press("Find the deal").text("problem")
    visitor.type("Deal code", code.lower().replace("-", " ")).press("Find the deal", "3", "Deal")
    assert "seen before" in visitor.text("dialog")
    visitor.press("Deal")
    dealt = visitor.settle().match("crazy-eights")
    assert dealt.record.deal == match.record.deal
    assert set(dealt.view(2).hand) <= visitor.faces()


def test_a_deal_that_has_been_looked_back_on_counts_as_helped(visitor):
    visitor.go("#/klondike?deal=7").settle()
    visitor.press("Menu", "Give up", "Give up", "Look back").go("#/klondike?deal=7")
    again = visitor.saved("klondike")
    assert (again.help, again.is_over) == (("undo",), False)


def test_a_removed_persons_chair_is_filled_before_a_rematch(visitor):
    visitor.sit(play(Match.start("war", seed=1), "flip"), ["Ann", "Bob"]).go("#/family")
    visitor.press("Remove Ann", "Remove").go("#/war")
    assert "Who is playing?" in visitor.press("Menu", "Give up", "Give up", "Again").text()


def test_no_choice_of_rules_is_stored_until_the_cards_are_dealt(visitor):
    before = dict(visitor.sit(play(klondike(), "draw")).go("#/klondike/new").storage)
    visitor.press("Classic rules", "Hard win", "Deal", "Cancel")
    assert visitor.storage == before
    visitor.seat("Zed").press("Send safe cards up by themselves", "Deal").settle()
    assert names_in(visitor.store) == ["Ann", "Zed"]
    assert visitor.store.prefs("klondike").plays_auto_moves


def test_a_known_name_in_another_case_is_that_person_unchanged(visitor):
    before = visitor.sit(klondike()).store.people
    visitor.go("#/hearts").seat(" aNN\u200b").press("Deal")
    assert (visitor.store.people, visitor.saved("hearts").seats[0]) == (before, "id-Ann")


def test_return_in_a_name_field_seats_them_and_does_not_deal(visitor):
    visitor.go("#/hearts").press("New face").type("Name (optional)", "Jo")
    visitor.do(visitor.app.on_click, visitor.control("Name (optional)").key).press("Done")
    assert (visitor.saved("hearts"), "Jo" in visitor.text("chair")) == (None, True)


def test_someone_who_gets_up_waits_on_the_bench(visitor):
    visitor.go("#/hearts").seat("Sam").seat("Jo").seat("Al").press(up("Jo"), up("Al"), "Seat Jo")
    assert seated(visitor) == ["Sam", "Jo", "Otter", "Computer"]
    assert names_in(visitor.press("Deal").store) == ["Sam", "Jo", "Al"]


def test_the_table_has_as_many_chairs_as_the_game_allows_and_says_so(visitor):
    assert "needs 2" in visitor.go("#/war").press(up("Otter")).text("problem")
    assert not visitor.press("Add a computer player").offers("Add a computer player")
    visitor.press("Seat Guest 2", "Seat Guest 3", "Seat Guest 4")
    assert "table is full" in visitor.text("problem")
    assert "table is full" in visitor.seat("Jo").text("problem")
    assert visitor.press("Deal").saved("war").seats == ("guest", "guest2", "guest3")


def test_a_returning_family_deals_in_two_taps_from_the_shelf(visitor):
    seats = visitor.go("#/war").seat("Sam").seat("Jo").press("Deal").saved("war").seats
    visitor.settle().press("Menu", "Give up", "Give up", "Next game").reload()
    visitor.press(next(it for it in visitor.names() if it.startswith("War")), "Deal")
    assert (visitor.saved("war").seats, visitor.saved("war").is_over) == (seats, False)


def test_draw_3_outlasts_a_choice_of_rules_and_is_no_house_rule(visitor):
    visitor.go("#/klondike/new").press("Draw 3", "Classic rules", "Deal")
    assert visitor.heading() == "Klondike Guest · Classic rules, Draw 3"


@pytest.mark.parametrize(
    ("name", "problem"), [("\u2800", "needs a name"), ("🇵🇱" * 13, ""), ("🇵🇱" * 25, "too long")]
)
def test_a_name_is_as_long_as_it_looks(visitor, name, problem):
    assert problem in visitor.go("#/hearts").seat(name).text("problem")
    visitor.press(*["Close"] * bool(problem), "Deal")
    assert names_in(visitor.store) == ([] if problem else [name])
