"""Playing with real cards: set-up, the rules at a glance, and the score pad."""

import json
from collections import Counter

import pytest

from game.core import Options
from game.games import GAMES, find_game, info_of, lesson_of
from game.learn.at_a_glance import at_a_glance
from game.learn.lesson_script import Part
from game.search.jobs import SeededRandom
from tests.screens.rig import Visitor, name_of, text_of
from tests.store.shelves import add_person, opened, start_pad, stored, with_needs

FAMILY = ("Ann", "Bob", "Cy", "Di")
REAL = "Play with real cards"


def family(*needs):
    store = opened(shelf := stored())
    for name in FAMILY:
        add_person(store, name)
    store.set_holder("ann")
    return with_needs(shelf, *needs)


def at_pad(game, players=4, preset="book", needs=(), **options):
    seats = [name.lower() for name in FAMILY[:players]]
    pad = start_pad(opened(shelf := family(*needs)), game, seats, preset, **options)
    return Visitor(shelf, f"#/pad/{pad.match_id}")


def totals(visitor):
    return [int(text_of(node).replace("−", "-")) for node in visitor.all("pad-total")]


def question(visitor):
    return next(text_of(it) for it in visitor.all() if it.attributes.get("id") == "pad-question")


def answer_named(visitor, start):
    return next(name for name in visitor.names() if name.startswith(start))


@pytest.mark.parametrize("game", GAMES)
def test_every_game_goes_from_set_up_to_its_rules_and_on_to_a_result(game):
    visitor, dice = Visitor(family(), f"#/{game}/new").press(REAL), SeededRandom(1)
    assert not visitor.offers("Add a computer player")
    assert not visitor.all("custom")
    visitor.press("Start")
    assert visitor.host.is_awake
    assert len(visitor.all("glance-parts")[0].children) == 3
    assert visitor.press("Rulings").all("rulings")
    visitor.press("Read the rules", "Back").press(visitor.names()[-1])
    for _ in range(900):
        if visitor.offers("Again"):
            break
        visitor.press(name_of(dice.choice(visitor.all("pad-keys")[0].children)))
    [result] = visitor.results()
    assert (result.game, result.is_real, result.seconds) == (game, True, 0)
    assert visitor.store.games.entries() == []
    assert f"{info_of(game).name} Real cards" in visitor.go("#/family").text("record")
    assert "Played with real cards." in visitor.text("latest")
    assert not visitor.host.is_awake


def test_computer_players_leave_and_come_back_with_the_switch():
    visitor = Visitor(family(), "#/hearts/new").press("Level of Otter: normal")
    before = visitor.names()
    assert len(visitor.press(REAL).all("is-empty")) == 2
    assert visitor.press(REAL).names() == before
    visitor.press(REAL, "Seat Bob", "Start", "Keep score")
    assert [text_of(it) for it in visitor.all("name")] == ["Ann", "Bob", "Guest"]


def test_named_rules_and_house_rules_reach_the_glance_and_the_pad():
    shelf = family()
    opened(shelf).named_rules.write("hearts Ours", {"queen_of_spades": True, "target": 50})
    visitor = Visitor(shelf)
    visitor.typed.add("Ours")
    visitor.go("#/hearts/new").press(REAL, "Ours", "Start")
    assert "Take out the 2 of clubs." in visitor.text("glance-parts")
    assert "Deal 17 cards each." in visitor.text("glance-parts")
    assert "reaches 50 points" in visitor.text("glance-parts")
    assert totals(visitor.press("Keep score", "Ann", "13", "Guest")) == [13, 13, 0]


@pytest.mark.parametrize("game", GAMES)
def test_each_house_rule_shows_at_a_glance_or_in_the_rulings(game):
    rules = find_game(game)

    def words(options):
        page = lesson_of(game).rule_page(options)
        glances = [at_a_glance(rules, page, options, n, has_sheet=False) for n in rules.players]
        assert all(it.parts[part] for it in glances for part in Part if part is not Part.PACK)
        return [str(step.text) for it in glances for steps in it.parts.values() for step in steps]

    # Some options do nothing without another, so each is changed among all the others.
    everything = {it.name: it.values[0 if it.name == "hands" else 1] for it in rules.options}
    for option in rules.options:
        if (game, option.name) != ("hearts", "revoke"):  # A real pack never refuses a card.
            pages = [words(Options({**everything, option.name: it})) for it in option.values]
            assert max(Counter(map(tuple, pages)).values()) == 1, option.name


def test_the_glance_goes_by_the_number_of_players():
    def glance(game, players, preset="book"):
        return at_pad(game, players, preset).press("Rules").text("glance-parts")

    assert "across" in glance("hearts", 4, "classic")
    assert "across" not in glance("hearts", 3, "classic")
    assert "Deal 10 cards each" in glance("rummy", 2)
    assert "Deal 7 cards each" in glance("rummy", 4)
    assert "Take out the queen of clubs." in glance("old-maid", 3)


def test_a_hand_of_classic_hearts_for_four_takes_four_taps():
    visitor = at_pad("hearts", 4, "classic").press("Bob")
    assert visitor.text("pad-hand") == "Hand 1Bob dealsPass to the left"
    visitor.press("3", "5", "2", "Bob")
    assert totals(visitor) == [3, 18, 2, 3]
    assert visitor.text("pad-hand") == "Hand 2Cy dealsPass to the right"
    assert ["data-ahead" in it.attributes for it in visitor.all("pad-board")[0].children] == [
        *(False, False, True, False)
    ]
    assert visitor.host.heard[-1] == (
        "Bob. Ann: 3 points. Bob: 18 points. Cy: 2 points. Di: 3 points. Cy deals. "
        "Pass to the right. How many hearts did Ann take?"
    )


def test_a_refused_tap_says_why_and_changes_nothing():
    visitor = at_pad("hearts").press("Bob", "5")
    before = dict(visitor.storage)
    assert visitor.press("9").text("problem") == "That makes 14 hearts, but there are 13."
    assert visitor.storage == before
    assert not visitor.press("8").text("problem")


def test_every_tap_is_saved_and_a_double_tap_is_one_count_but_two_cards():
    visitor = at_pad("rummy", 2).press("Ann", "Bob", "king").hastily().press("king")
    assert "20 points" in visitor.reload().text("pad-tapped")
    assert totals(visitor.press("Went rummy", "5", "Done").reload()) == [0, 50]
    assert "went rummy" in visitor.text("pad-note")
    visitor = at_pad("authors").press("Ann", "3").hastily().press("3")
    assert question(visitor) == "How many sets did Bob win?"
    assert visitor.text("problem") == "That was a double tap, so it counted once."


def test_a_revoke_is_fined():
    visitor = at_pad("hearts").press("Ann", "Who revoked?", "Cy", "Done", "13")
    assert totals(visitor) == [13, 0, 10, 0]


def test_an_earlier_hand_is_corrected_from_the_score_sheet():
    visitor = at_pad("hearts").press("Ann", "3", "5", "2", "1", "1", "1", "4")
    visitor.press("Score sheet", "Correct hand 1")
    visitor.press(answer_named(visitor, "How many hearts did Di"), "4", "3")
    assert (question(visitor), totals(visitor)) == ("How many hearts did Bob take?", [4, 6, 3, 13])
    assert totals(visitor.press("4")) == [4, 5, 3, 14]
    assert question(visitor.press("Back to the game")) == "How many hearts did Bob take?"
    assert totals(visitor.press("Undo")) == [4, 6, 3, 13]
    assert visitor.text("problem") == "The correction to hand 1 has been undone."


def test_a_correction_that_is_left_half_made_changes_nothing():
    visitor = at_pad("rummy", 2).press("Ann", "Bob", "king", "Done", "Ann", "5", "Done")
    before = visitor.store.pads.all()
    for leave in (lambda: visitor.press("Cancel", "Back to the game"), visitor.reload):
        visitor.press("Score sheet", "Correct hand 1", "Who went out? Bob", "Ann")
        assert (question(visitor), totals(visitor)) == ("Which cards does Bob still hold?", [5, 10])
        assert question(leave()) == "Who went out?"
        assert visitor.store.pads.all() == before


def test_finishing_in_the_middle_of_a_hand_asks_first():
    visitor = at_pad("hearts").press("Ann", "13", "4", "Score sheet", "Finish here")
    assert "Hand 2 is not all entered, and will not count." in visitor.text("dialog")
    assert question(visitor.press("Finish here")) == "Bob, Cy and Di win!"


def test_a_keyboard_types_lists_and_finds_counts():
    visitor = at_pad("rummy", 2).press("Ann", "Bob")
    for key in ("k", "0", "7", "backspace", "a"):
        visitor.key(key)
    assert visitor.host.focus_on == '[data-do="done"]'
    assert totals(visitor.press("Done")) == [0, 21]
    visitor = at_pad("hearts").press("Ann")
    assert visitor.key("1").key("2").host.focus_on == '[data-do="answer:12"]'
    assert visitor.key("2").host.focus_on == '[data-do="answer:2"]'


def test_a_list_that_is_being_corrected_counts_only_once_it_is_done():
    visitor = at_pad("rummy", 2).press("Ann", "Bob", "king", "5", "Done")
    for ending, total in (("Cancel", 15), ("Done", 12)):
        visitor.press("Score sheet", "Correct hand 1")
        visitor.press(answer_named(visitor, "Which cards"), "Take back the last tap", "2")
        assert totals(visitor) == [0, 15]
        assert totals(visitor.press(ending, "Back to the game")) == [0, total]


def test_a_correction_that_ends_the_match_sooner_says_so():
    visitor = at_pad("hearts", 3).press("Ann", "13", "13", "3", "5", "0", "13")
    visitor.press("Score sheet", "Correct hand 3")
    visitor.press(answer_named(visitor, "How many hearts did Ann"), "4", "5", "Back to the game")
    assert "It ended with hand 3, so later hands do not count." in visitor.text("why")
    assert question(visitor) == "Cy wins!"


def test_an_evening_goes_on_with_the_pack_and_its_results_can_be_corrected():
    visitor = at_pad("go-fish", 3).press("Bob")
    assert "Bob: 1 star" in name_of(visitor.all("evening")[0])
    visitor.press("Next game", "Old Maid", "Start", "Who won?", "Bob")
    visitor.go("#/evening").press("Correct it", "Undo", "Cy").go("#/evening")
    assert [name_of(it) for it in visitor.all("total")] == [
        *("Bob: 2 stars", "Ann: 1 star", "Cy: 0 stars")
    ]


def test_rules_that_have_just_been_played_by_are_not_shown_again():
    visitor = at_pad("authors", 3).press("Ann", "13", "Score sheet", "Finish here", "Next game")
    assert question(visitor.press("Authors", "Start")) == "Who deals?"


def test_a_pad_waits_on_the_shelf_and_is_not_replaced_unasked():
    visitor = at_pad("rummy", 2).press("Ann", "Bob", "king", "Done", "Games")
    resume = answer_named(visitor, "Continue Rummy Real cards, 1 hand")
    assert visitor.go("#/rummy/new").offers("Back to the game")
    visitor.press("Start")
    assert "Give up the game in progress?" in visitor.text("dialog")
    assert totals(visitor.press("Cancel").go("#/").press(resume)) == [0, 10]
    visitor.press("Score sheet", "Give up", "Give up")
    assert (visitor.store.pads.all(), visitor.results()) == ([], ())


def test_the_plain_pad_takes_a_name_as_text_and_offers_it_again():
    visitor = Visitor(family(), "#/pad").press("Seat Bob").type("Name (optional)", "x" * 25)
    assert "too long" in visitor.press("Keep score").text("problem")
    visitor.type("Name (optional)", " <b>{Uno}  ").press("The fewest points win.", "Keep score")
    assert visitor.heading() == "<b>{Uno}"
    visitor.press("1", "2", "Done", "Minus", "5", "Done", "Finish here")
    assert (totals(visitor), question(visitor)) == ([12, -5], "Bob wins!")
    assert "<b>{Uno}: Bob won." in visitor.go("#/family").text("latest")
    visitor.go("#/pad").press("The most points win.", "<b>{Uno}", "Keep score")
    assert "The fewest points win." in visitor.press("Score sheet").text("dialog")


def test_two_tabs_keep_one_pad():
    one = at_pad("hearts").press("Ann", "3")
    other = Visitor(one.storage, one.host.route).press("4")
    one.do(one.app.screen.on_storage)
    assert totals(one.press("5")) == [3, 4, 5, 1]
    other.press("Score sheet", "Give up", "Give up")
    assert one.press("1").heading() == "That game is not here"


def test_a_pad_with_rules_from_a_newer_version_says_so():
    visitor = at_pad("hearts")
    key, pad = json.loads(visitor.storage["square-deal:3:pads"])
    visitor.storage["square-deal:3:pads"] = json.dumps([key, pad | {"rules": "f"}])
    assert "need a newer version" in visitor.reload().text()


def test_the_questions_are_read_aloud_for_anyone_who_needs_it():
    visitor = at_pad("old-maid", needs=["aloud"])
    assert visitor.host.spoken == ["Who was left with the queen?"]
    assert visitor.press("Di").host.spoken[-1] == "Di. Ann, Bob and Cy win!"
    assert not at_pad("old-maid").press("Di").host.spoken
