"""Who is holding the device, whose each game is, and what is said of a game that will not count."""

import json

import pytest

from game import Match
from game.deal_codes import deal_code
from tests.browser.hands import short_match
from tests.engine.tables import play, play_out
from tests.screens.deals import STOCK, klondike
from tests.screens.rig import Visitor
from tests.store.shelves import Watched, names_in, stored, totals_in


def add(visitor, name):
    return visitor.go("#/").seat(name)


def holder(visitor):
    chips = (it for it in visitor.go("#/").controls() if it.key.startswith("holder:"))
    [chosen] = (it for it in chips if it.attributes["aria-pressed"] == "true")
    return visitor.store.people.get(who := chosen.key.partition(":")[2], [who])[0]


def lose(visitor):
    visitor.go("#/klondike").settle().tap(STOCK).press("Menu", "Give up", "Give up", "New deal")
    return visitor.settle()


def played(visitor):
    people = visitor.store.people
    return {
        people.get(person, [person])[0]: sum(it.played for it in lines.values())
        for person, lines in totals_in(visitor.store).items()
    }


def daily(visitor):
    return visitor.go("#/klondike/new").press("Today’s deal").settle()


def test_a_guest_is_asked_nothing_is_named_at_the_table_and_is_no_new_person(visitor):
    assert holder(visitor) == "guest"
    assert "Guest" in lose(visitor).heading()
    assert (played(visitor), names_in(visitor.store)) == ({"guest": 1}, [])
    visitor.go("#/war").press("Seat Guest 2", "Deal").settle()
    assert "Guest 2" in visitor.text("plate")


def test_each_person_has_their_own_solitaire_one_tap_away(visitor):
    add(visitor, "Ann").go("#/klondike").settle().tap(STOCK)
    faces = visitor.faces()
    assert "Continue" not in add(visitor, "Bob").text()
    assert "Bob" in visitor.go("#/klondike").settle().heading()
    assert not visitor.moves("klondike")
    assert "Continue" in visitor.go("#/").press("Ann").text()
    assert visitor.reload().go("#/klondike").faces() == faces
    assert (holder(visitor), visitor.results()) == ("Ann", ())


def test_the_holder_sits_in_set_up_in_a_shared_deal_and_in_a_lesson(visitor):
    add(visitor.sit(play(Match.start("war", seed=1), "flip")).go("#/hearts").press("Deal"), "Bob")
    assert "Ann" in visitor.text("whose")
    code = deal_code(Match.start("klondike", seed=3).record.deal)
    assert "Bob" in visitor.go("#/hearts/new").text("chair")
    assert visitor.go(f"#/deal/{code}").control("Bob").attributes["aria-pressed"] == "true"
    assert "Bob" in visitor.go("#/war/guide").settle().text("plate")
    assert visitor.go("#/hearts/new").offers("Show me how")
    assert not visitor.go("#/").press("Ann").go("#/hearts/new").offers("Show me how")


def test_todays_deal_is_each_persons_own_and_leaves_their_other_game_alone(visitor):
    add(visitor, "Ann").go("#/klondike").settle().tap(STOCK, STOCK)
    deal = daily(visitor).tap(STOCK).saved("klondike").deal
    assert (daily(add(visitor, "Bob")).saved("klondike").deal, visitor.moves("klondike")) == (
        deal,
        [],
    )
    assert len(daily(visitor.go("#/").press("Ann")).moves("klondike")) == 1
    visitor.press("Menu", "Give up", "Give up", "Games").go("#/klondike")
    assert len(visitor.moves("klondike")) == 2


def test_todays_deal_again_says_what_it_can_count_as_and_turns_at_midnight(visitor):
    first = daily(visitor).tap(STOCK).press("Hint").settle().saved("klondike")
    visitor.press("Menu", "Give up", "Give up")
    assert "counted as a loss" in daily(visitor).text("dialog")
    assert visitor.press("Deal").settle().saved("klondike").help == ("undo", "hint")
    visitor.tap(STOCK).press("Menu", "Give up", "Give up").go("#/klondike/new")
    assert played(visitor) == {"guest": 1}
    visitor.host.day = "2026-01-02"
    assert visitor.press("Today’s deal").settle().saved("klondike").deal != first.deal
    assert "2 January 2026" in visitor.heading()


def test_a_won_deal_played_again_says_that_it_will_not_count(visitor):
    match = visitor.sit(short_match("aces-up")).play_to_the_end("aces-up")
    visitor.go(f"#/aces-up?deal={match.record.deal.seed}").settle()
    assert "will not count again" in visitor.text("message")
    assert "Will not count" in visitor.heading()
    visitor.play_to_the_end("aces-up")
    assert played(visitor) == {"Ann": 1}
    assert visitor.go("#/family").text().count("had been played before") == 1


@pytest.mark.parametrize(
    ("which", "left"), [("All 2 games", {}), ("Only those of 2 January 2026", {"guest": 1})]
)
def test_a_guests_games_can_be_claimed(visitor, which, left):
    lose(visitor).host.day = "2026-01-02"
    lose(visitor).tap(STOCK).go("#/family").press("Claim these games from Guest", which, "Claim")
    assert "needs a name" in visitor.text("problem")
    visitor.type("Name", "Ann").press("Claim")
    assert played(visitor) == {"Ann": 2 - len(left), **left}
    assert visitor.go("#/").press("Ann").go("#/klondike").moves("klondike") == ["draw"]


def test_a_newcomer_may_take_the_guests_games_and_cannot_be_called_guest(visitor):
    assert "already someone" in add(lose(visitor), "guest").text("problem")
    visitor.type("Name (optional)", "Ann").press("The guest’s games were mine", "Cat", "Done")
    assert (played(visitor), holder(visitor)) == ({"Ann": 1}, "Ann")


def test_two_people_are_merged_with_their_results_and_games(visitor):
    lose(add(lose(add(visitor, "Gran")), "Nana")).tap(STOCK)
    visitor.go("#/family").press("Merge Nana", "Gran", "Merge")
    assert (played(visitor), names_in(visitor.store)) == ({"Gran": 2}, ["Gran"])
    assert (holder(visitor), visitor.moves("klondike")) == ("Gran", ["draw"])


def test_a_removed_name_is_nowhere_on_the_device_and_their_results_go_to_nobody():
    visitor = Visitor(stored(play_out(Match.start("old-maid", 2, seed=1)), ["Zed", "Bob"]))
    lose(visitor).tap(STOCK).settle().go("#/").settle()
    assert "Zed" in visitor.storage["square-deal:3:picture:klondike"]
    visitor.go("#/family").press("Remove Zed", "Remove")
    assert not [
        item for item in visitor.storage.items() if "Zed" in str(item).replace("id-Zed", "")
    ]
    assert played(lose(visitor)) == {"Bob": 1, "guest": 1}


def test_the_record_keeps_draw_1_and_draw_3_apart(visitor):
    lose(visitor).go("#/klondike/new").press("Draw 3", "Deal")
    record = lose(visitor).go("#/family").text("record")
    assert "Klondike Children’s book rules1" in record
    assert "Klondike Children’s book rules, Draw 31" in record


def test_an_earlier_game_can_be_looked_back_on_and_played_on_without_replacing_any(visitor):
    lose(visitor).tap(STOCK, STOCK)
    before = {it.match_id: it[:5] for it in visitor.store.games.entries()}
    [way] = (name for name in visitor.go("#/family").names() if name.startswith("Look back"))
    assert visitor.press(way).settle().press("Done").heading() == "The family’s record"
    visitor.press(way).press("More", "Play on from here")
    assert "win with help" in visitor.text("dialog")
    assert visitor.press("Play on").moves("klondike") == []
    after = {it.match_id: it[:5] for it in visitor.store.games.entries()}
    assert (len(after), after.items() >= before.items()) == (3, True)
    [way] = (name for name in visitor.go("#/klondike/new").names() if name.startswith("Continue"))
    assert len(visitor.press(way).moves("klondike")) == 2


def test_playing_on_in_one_tab_leaves_the_game_in_another_as_it_is(visitor):
    match = Match.start("hearts", dealer=3, seed=2)
    while not match.record.state.is_hand_over:
        match.play(match.moves()[0])
    visitor.sit(play(match, "deal")).settle()
    moves = visitor.moves("hearts")
    other = Visitor(visitor.storage, "#/hearts/review")
    other.press("More", "Play on from here", "Play on")
    visitor.hide().show().make(match := Match(visitor.app.screen.session.record), match.moves()[0])
    assert visitor.store.load(visitor.app.screen.session.game.entry).record.cursor == len(moves) + 1


def test_a_shared_deal_outlasts_the_guide(visitor):
    deal = Match.start("war", seed=5).record.deal
    visitor.go(f"#/deal/{deal_code(deal)}").press("Show me how", "Skip", "Deal")
    assert visitor.saved("war").deal == deal


def test_a_numbered_link_can_be_pasted_where_a_code_goes(visitor):
    visitor.go("#/deal").type("Deal code", "Try https://example.org/#/klondike?deal=7, it’s easy")
    assert visitor.press("Find the deal").saved("klondike").deal.seed == 7


def test_a_restore_can_be_called_off_while_it_is_checked_and_merges_unless_told(visitor):
    visitor.sit(play(klondike(), "draw")).go("#/settings").press("Save a backup")
    backup = visitor.host.downloads[0].encode()
    visitor.sit(short_match("hearts"), ["Bob", "easy", "easy", "easy"]).host.file = backup
    assert "Checking" in visitor.go("#/settings").press("Restore a backup").text("dialog")
    assert not visitor.press("Cancel").settle().all("dialog")
    assert "Names it brings: Ann" in visitor.press("Restore a backup").settle().text("dialog")
    assert "now on this device" in visitor.press("Restore").settle().text("dialog")
    assert names_in(visitor.store) == ["Ann", "Bob"]
    visitor.press("OK", "Restore a backup").settle()
    assert "already has everything" in visitor.text("dialog")
    assert "The name Bob will go" in visitor.press("Replace").text("dialog")
    assert names_in(visitor.press("Restore").settle().store) == ["Ann"]


def test_when_storage_is_full_settings_show_what_takes_the_room_and_free_it():
    visitor = lose(Visitor(shelf := Watched(stored()))).go("#/").settle()
    visitor.own_store.storage.clear_screen_cache()
    shelf.room = shelf.used
    assert "not being saved" in add(visitor, "Ann").text("dialog")
    assert "waiting for room" in visitor.press("Make room").text("problem")
    visitor.go("#/settings").press("Delete: Finished games", "Delete")
    assert (names_in(visitor.store), played(visitor)) == (["Ann"], {"guest": 1})
    assert "waiting for room" not in visitor.text()


def test_a_bad_file_is_refused_and_changes_nothing(visitor):
    visitor.sit(play(klondike(), "draw"), ["Bob"]).go("#/settings").press("Save a backup")
    backup = json.loads(visitor.host.downloads[0]) | {"aside": 1}  # the part that is read last
    before = dict(visitor.sit(short_match("hearts")).go("#/settings").settle().storage)
    visitor.host.file = json.dumps(backup).encode()
    assert "cannot be restored" in visitor.press("Restore a backup").settle().text("dialog")
    assert visitor.storage == before
