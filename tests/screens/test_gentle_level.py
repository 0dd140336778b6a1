"""The level Gentle in set-up, at the table, in a review and in what is stored."""

from game import Match
from tests.screens.rig import Visitor
from tests.screens.test_ladder import after
from tests.store.shelves import finished_results, opened, restore
from web.store.bulk.backup import make_backup


def test_set_up_offers_gentle_after_expert(visitor):
    visitor.go("#/go-fish/new").press("Level of Otter: normal", "Level of Otter: expert")
    assert visitor.offers("Level of Otter: gentle")
    assert visitor.level_bars()[0] == 1


def test_gentle_is_the_level_below_easy_only_in_a_game_that_has_it():
    assert after("LLL", "go-fish", ("ann", "easy")) == "gentle"
    assert after("WWW", "go-fish", ("ann", "gentle")) == "easy"
    assert after("LLL", "go-fish", ("ann", "gentle")) is None
    assert after("LLL", "gin-rummy", ("ann", "easy")) is None


def test_a_game_against_gentle_is_saved_counted_and_backed_up(visitor):
    visitor.sit(Match.start("pairs", options={"ranks": 4}, seed=1), ["Ann", "gentle"])
    visitor.play_one("pairs").reload()
    visitor.play_to_the_end("pairs")
    [result] = Visitor(visitor.storage).results()
    assert result.seats[1] == "gentle"
    [restored] = finished_results(restore(opened(), make_backup(visitor.own_store)))
    assert (restored.seats, restored.rules) == (result.seats, result.rules)


def test_a_review_names_gentle(visitor):
    deals = (Match.start("go-fish", 2, options={"ranks": 6}, seed=seed) for seed in range(9))
    match = next(match for match in deals if match.turn == 1)
    visitor.sit(match, ["Ann", "gentle"]).play_to_the_end("go-fish")
    visitor.settle().press("Look back", "More", "Why?")
    assert "gentle" in visitor.settle().text("dialog")
