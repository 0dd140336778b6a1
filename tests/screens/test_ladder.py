"""The offer of the next level, after a run of wins or losses."""

import pytest

from game import Match
from tests.engine.tables import play_out
from tests.store.shelves import add_result, finished_results, opened


def after(run, game="rummy", table=("ann", "normal"), store=None, **last):
    """`run` has a W for each of Ann's wins and an L for each loss."""
    store = store or opened()
    for number, letter in enumerate(run, 1):
        result = {"seats": table, "winners": (0,) if letter == "W" else (1,)}
        add_result(store, game, **result | (last if number == len(run) else {}))
    rung = store.family_record.level_suggestion(finished_results(store)[-1])
    return rung and rung.level


@pytest.mark.parametrize(
    ("run", "level"),
    [
        ("WW", None),
        ("LWWW", "strong"),
        ("WWWW", None),  # she has just said no
        ("WWWWWW", "strong"),
        ("WWLW", None),
        ("WLLL", "easy"),
    ],
)
def test_three_in_a_row_bring_an_offer(run, level):
    assert after(run) == level


def test_the_offer_keeps_to_the_games_own_ladder():
    assert after("WWW", "crazy-eights") == "expert"
    assert after("WWW", table=("ann", "expert")) is None
    assert after("LLL", table=("ann", "easy")) is None
    assert after("WWW", "war") is None


def test_a_fuller_table_takes_more_losses():
    seats = ("ann", "normal", "normal", "normal")
    assert [after("L" * it, "hearts", seats) for it in (3, 4, 5)] == [None, None, "easy"]
    assert after("WWW", "hearts", ("ann", "easy", "normal", "normal")) is None


def test_a_run_is_of_one_table_at_one_level_without_help():
    assert after("WWW", help=("hint",)) is None
    assert after("LLL", help=("hint",)) == "easy"
    assert after("WWW", table=("ann", "bob")) is None
    after("W", table=("ann", "easy"), store=(store := opened()))
    assert after("WW", store=store) is None


def won_by_seat_0():
    for seed in range(99):
        match = play_out(Match.start("crazy-eights", 2, seed=seed))
        if match.outcome.winners == (0,):
            yield match


def test_taking_the_offer_deals_at_the_new_level_and_remembers_it(visitor):
    matches = won_by_seat_0()
    (match := next(matches)).undo()
    visitor.sit(match).settle()
    store, seats = visitor.own_store, visitor.saved("crazy-eights").seats
    for _ in range(2):
        add_result(store, "crazy-eights", seats, (0,))
    visitor.play_to_the_end("crazy-eights")
    assert "3 wins in a row" in visitor.settle().text("level-suggestion")
    visitor.press("Try normal").settle()
    assert visitor.saved("crazy-eights").seats == (seats[0], "normal") != seats
    assert store.prefs("crazy-eights", seats[0]).seats == (seats[0], "normal")


def test_only_rummy_offers_a_strong_level(visitor):
    for game, bars in (("rummy", 4), ("crazy-eights", 5)):
        visitor.go(f"#/{game}/new").press("Level of Otter: normal")
        assert visitor.level_bars()[0] == bars
