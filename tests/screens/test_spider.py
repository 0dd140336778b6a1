"""Spider at the table. One tap sends a card to its best place, and a key leaves the choice open."""

import pytest

from game import Match
from game.core import Move
from game.core.cards import PACK
from game.games.spider.layout import LAYOUT
from game.scene.move_picker import MovePicker
from game.session.intents import Tap
from tests.engine.spider_tables import position
from tests.engine.tables import play_out


@pytest.mark.parametrize(
    ("columns", "move"),
    [
        (("2D | 7S", "", "8H", "8S", "9S 8S"), "move 1 5 1"),
        (("2D | 7S", "", "8H"), "move 1 3 1"),
        (("", "2D | 7S", "KS", ""), "move 2 4 1"),
    ],
)
def test_the_best_place_is_the_longest_run_of_the_suit_then_another_suit_then_a_gap(columns, move):
    picker = MovePicker(LAYOUT, position(*columns).view(0), frozenset({0}))
    picked = ("card:7S",)
    assert picker.tap(picked, picked).move == move


def with_a_choice():
    """Return a match, and all the moves of a card that has several."""
    for seed in range(99):
        match = Match.start("spider", seed=seed)
        if len(moves := [move for move in match.moves() if move.startswith("move 1 ")]) > 1:
            return match, moves
    raise AssertionError("no deal has a choice")


def tap_top_of(visitor, number, **how):
    screen = visitor.app.screen
    visitor.do(screen.send, Tap(screen.felt.scene.find(f"column.{number}/0"), **how))
    visitor.settle()


def test_one_tap_moves_a_card_that_has_a_choice(visitor):
    match, moves = with_a_choice()
    tap_top_of(visitor.sit(match).settle(), 1)
    assert list(visitor.moves("spider")) == moves[:1]


def test_a_key_reaches_the_other_places(visitor):
    match, moves = with_a_choice()
    visitor.sit(match).settle()
    for number in Move.split(moves[-1]).numbers[:2]:
        tap_top_of(visitor, number, can_drag=False)
    assert list(visitor.moves("spider")) == moves[-1:]


def test_a_card_that_glows_goes_where_the_hint_says(visitor):
    match, moves = with_a_choice()
    screen = visitor.sit(match).settle().app.screen
    screen.session = screen.session._replace(suggested_moves=(moves[-1],))
    tap_top_of(visitor, 1)
    assert list(visitor.moves("spider")) == moves[-1:]


def test_twins_are_pictured_by_their_faces_when_looking_back(visitor):
    match = play_out(Match.start("spider", seed=1))
    match.record.is_given_up = not match.outcome
    pictures = visitor.sit(match).go("#/spider/review").press("More").all("face", "tiny")
    faces = [
        face.attributes["data-picture"] for face in pictures if "data-picture" in face.attributes
    ]
    assert len(faces) == 50
    assert set(faces) <= set(PACK)
