"""Time, and how games end."""

import pytest

from game import Match, solve
from game.games import auto_moves_of
from tests.browser.hands import short_match
from tests.engine.tables import play
from tests.screens.deals import STOCK, klondike
from tests.screens.rig import PAUSE
from tests.store.shelves import totals_in


def seconds(visitor):
    return visitor.saved("klondike").seconds


def test_the_clock_stops_while_nobody_can_see_the_table(visitor):
    visitor.sit(klondike()).tap(STOCK).wait(10).hide().wait(100).show().wait(5 - PAUSE).press(
        "Menu"
    )
    assert seconds(visitor.wait(100).press("Close").wait(5 - PAUSE).tap(STOCK)) == 20


def test_time_played_is_kept_through_the_rules_and_a_reload(visitor):
    assert (
        seconds(visitor.sit(klondike()).tap(STOCK).wait(30 - PAUSE).press("Menu", "Rules").wait(99))
        == 30
    )
    assert seconds(visitor.press("Back").wait(20).hide().reload().wait(10 - PAUSE).tap(STOCK)) == 60


def nearly_won():
    """A Klondike whose next move leaves nothing to decide."""
    match = short_match("klondike")
    for move in solve(match, work=10**5).moves:
        match.play(move)
        if auto_moves_of("klondike").winning_moves(match.view(0)):
            match.undo()
            return match, move
    raise AssertionError


def test_leaving_a_solitaire_that_is_finishing_itself_is_still_a_win(visitor):
    match, move = nearly_won()
    visitor.sit(match, speed="normal").make(match, move).wait(0.5)
    assert not visitor.all("dialog")
    visitor.press("Games").go("#/klondike/new").press("Deal")
    assert [result.winners for result in visitor.results()] == [(0,)]


def test_a_finished_solitaire_waits_to_be_looked_back_through(visitor):
    match, move = nearly_won()
    visitor.sit(match).make(match, move).settle().press("Games").go("#/klondike").settle()
    assert visitor.press("Look back").heading().startswith("Looking back")
    assert len(visitor.results()) == 1


def test_to_end_asks_first_and_sets_no_best_time(visitor):
    visitor.sit(short_match("war"), ["Ann", "Bob"]).press("To end", "Cancel")
    assert not visitor.settle().moves("war")
    visitor.wait(30).press("To end", "Skip to the end").settle()
    tallies = [tally for lines in totals_in(visitor.store).values() for tally in lines.values()]
    assert sorted((it.won, it.best_time) for it in tallies) == [(0, None), (1, None)]


@pytest.mark.parametrize("pause", [0, 0.2, 0.4, 0.7])
def test_a_tap_and_an_undo_never_stall_a_game_of_luck(visitor, pause):
    game = "beggar-my-neighbour"
    visitor.sit(Match.start(game, 2, dealer=0, seed=2), speed="normal").settle()
    before = visitor.moves(game)
    assert visitor.tap("pile:pile.0").wait(pause).key("u").settle().moves(game) == before
    for _ in range(8):
        assert visitor.tap("pile:pile.0").settle().match(game).turn == 0
    assert len(visitor.moves(game)) > len(before) + 8


def test_only_a_game_that_will_count_is_said_to(visitor):
    def warning():
        return visitor.press("Menu", "Give up").text("dialog")

    visitor.sit(klondike())
    assert "not be recorded" in warning()
    visitor.sit(play(klondike(), "draw")).press("Menu", "Give up", "Give up", "Close")
    visitor.press("Menu", "Restart this deal", "Restart").settle().tap(STOCK)
    assert "counted as a loss already" in warning()
    assert "counted as a loss already" in visitor.press("Cancel", "New deal").text("dialog")


def test_a_table_left_alone_adds_only_two_minutes_to_the_clock(visitor):
    assert seconds(visitor.sit(klondike()).tap(STOCK).wait(200).tap(STOCK)) == 120
