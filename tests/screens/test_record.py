"""Results, the score sheet and the family's record."""

import re

from game import Match
from tests.engine.tables import play, play_out
from tests.screens.rig import Visitor
from tests.store.shelves import names_in, stored


def begun():
    return play(Match.start("klondike", seed=1), "draw")


def test_a_hand_ends_with_its_scores_and_waits_to_be_dealt_again(visitor):
    match = Match.start("hearts", dealer=3, seed=2)
    while not match.record.state.is_hand_over:
        match.play(match.moves()[0])
    assert "End of hand 1" in visitor.sit(match).settle().text("dialog")
    assert visitor.text("total").split() == [str(score) for score in sorted(match.scores)]
    assert not visitor.press("Close").settle().all("dialog")
    visitor.press("Scores and next hand", "Deal the next hand")
    assert visitor.match("hearts").record.state.hand_number == 2
    assert visitor.results() == ()


def test_giving_up_a_solitaire_is_a_loss_and_any_other_game_goes_unrecorded(visitor):
    assert "count as a loss" in visitor.sit(begun()).press("Menu", "Give up").text("dialog")
    assert [it.winners for it in visitor.press("Give up").results()] == [()]
    visitor.sit(play(Match.start("war", seed=1), "flip")).press("Menu", "Give up")
    assert "not be recorded" in visitor.text("dialog")
    assert visitor.press("Give up").results() == ()


def test_a_finished_game_outlasts_a_reload_and_a_visit_to_the_settings(visitor):
    visitor.sit(begun()).press("Menu", "Give up", "Give up", "Close", "Menu", "Settings", "Back")
    assert "Game given up" in visitor.reload().settle().text("dialog")
    assert visitor.match("klondike").record.deal.seed == 1
    assert len(visitor.results()) == 1


def test_a_restart_does_not_wipe_out_a_loss(visitor):
    visitor.sit(begun()).press("Menu", "Restart this deal", "Restart")
    visitor.press("New deal", "Give up and deal")
    assert [result.winners for result in visitor.results()] == [()]


def test_people_are_renamed_and_removed_only_with_confirmation():
    match = play_out(Match.start("crazy-eights", 2, seed=1))
    winner, loser = ("Ann", "Bob") if match.outcome.winners == (0,) else ("Bob", "Ann")
    visitor = Visitor(stored(match, ["Ann", "Bob"]), "#/family")
    assert f"{winner} leads {loser}, 1 win to 0." in visitor.text()
    visitor.press("Rename Ann").type("New name", "bob").press("Rename")
    assert "already someone" in visitor.text("problem")
    visitor.type("New name", "Annie").press("Rename")
    for answer, left in (("Cancel", ["Annie", "Bob"]), ("Remove", ["Annie"])):
        assert names_in(visitor.press("Remove Bob", answer).store) == left
    assert "Annie won" in visitor.text("chart")


def test_results_outlast_damage_to_the_names():
    storage = stored(play_out(Match.start("crazy-eights", 2, seed=1)))
    storage.update({key: "{" for key in storage if ":fact:people:" in key})
    visitor = Visitor(storage, "#/family").press("OK", "Rename Unnamed 1").type("New name", "Ann")
    assert re.search("Ann won . of 1", visitor.press("Rename").text("chart"))
