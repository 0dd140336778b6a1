"""The picture that a month of daily deals uncovers, and the gallery."""

import pytest

from game.family.record.months import days_of, whole_months
from tests.screens.rig import Visitor, classes, name_of, text_of
from tests.store.shelves import add_person, add_result, opened, stored


def with_days_won(today, **days_by_game):
    store = opened(shelf := stored())
    add_person(store, "Bob")
    store.set_holder(add_person(store, "Ann"))
    for game, days in days_by_game.items():
        for day in days:
            add_result(store, game, ("ann",), (0,), daily=day)
    return Visitor(shelf, "#/klondike/days", today)


def covered(visitor):
    return sorted(int(text_of(piece)) for piece in visitor.all("piece", "is-covered"))


@pytest.mark.parametrize(
    ("month", "length"), [("2027-02", 28), ("2028-02", 29), ("2027-04", 30), ("2027-12", 31)]
)
def test_every_day_has_one_piece(month, length):
    assert covered(with_days_won(f"{month}-05")) == [*range(1, length + 1)]


def test_a_win_in_any_solitaire_uncovers_that_days_piece_for_the_winner_alone():
    visitor = with_days_won(
        "2027-02-09", klondike=["2027-02-01", "2027-01-05"], spider=["2027-02-01", "2027-02-03"]
    )
    add_result(visitor.own_store, "klondike", ("ann",), (), daily="2027-02-04")
    add_result(visitor.own_store, "klondike", ("bob",), (0,), daily="2027-02-06")
    assert covered(visitor.reload()) == [2, *range(4, 29)]
    assert "26 pieces to go." in visitor.text()
    assert name_of(visitor.all("month-picture")[0]) == "A picture, mostly covered"
    assert not visitor.all("gallery")


def test_a_whole_month_joins_its_winners_gallery_and_can_be_opened():
    february = days_of("2027-02")
    visitor = with_days_won("2027-04-02", klondike=february[:9], freecell=february[9:])
    before = dict(visitor.storage)
    visitor.press("February 2027, Two swans at sunset")
    picture = visitor.all("month-picture")[0]
    assert ("month-02" in classes(picture), covered(visitor)) == (True, [])
    assert name_of(picture) == "Two swans at sunset"
    assert visitor.storage == before
    visitor.own_store.set_holder("bob")
    assert not visitor.reload().all("gallery")


def test_a_month_is_whole_only_with_every_one_of_its_real_days():
    leap = set(days_of("2028-02"))
    assert whole_months(leap | {"2028-13-01", "0000-01-01"}) == ["2028-02"]
    assert whole_months(leap - {"2028-02-29"} | {"2028-02-30"}) == []


@pytest.mark.parametrize(
    ("days", "words"),
    [
        ([], "Win today’s deal to start a streak."),
        (["2027-02-08"], "A new streak has begun."),
        (["2027-02-08", "2027-02-09"], "2 days in a row!"),
    ],
)
def test_a_streak_is_told_in_everyday_words(days, words):
    assert with_days_won("2027-02-09", klondike=days).text("streak") == words
