"""Reading moves with ranks, numbers, words and cards in order."""

import pytest

from game import IllegalMove
from game.core import Move
from game.core.moves import parse_move

FORMS = (
    "ask SEAT RANK",
    "move COLUMN COLUMN COUNT",
    "move CARD cell",
    "move CARD F",
    "swap CARD TO_CARD",
    "pair CARD CARD",
    "meld CARD…",
)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("ASK 1 10", "ask 1 T"),
        ("ask 01 q", "ask 1 Q"),
        ("ask 2 7", "ask 2 7"),
        ("move 10 3 2", "move 10 3 2"),
        ("move 10s CELL", "move TS cell"),
        ("move 7h2 f", "move 7H2 F"),
        ("swap KS 2C", "swap KS 2C"),
        ("pair KS 2C", "pair 2C KS"),
        ("meld 7S2 7S 7H", "meld 7H 7S 7S2"),
    ],
)
def test_a_move_has_one_spelling(typed, move):
    assert str(parse_move(typed, FORMS)) == move


@pytest.mark.parametrize(
    "typed", ["ask 1 1", "ask 1 TJ", "ask T 1", "move 7S cells", "meld 7S9", "meld"]
)
def test_text_that_fits_no_form_is_refused(typed):
    with pytest.raises(IllegalMove, match="is not a move in this game"):
        parse_move(typed, FORMS)


def test_a_moves_parts_can_be_asked_for():
    assert Move.split("move 3 7 2").numbers == (3, 7, 2)
    assert (Move.split("ask 2 7").number, Move.split("ask 2 7").rank) == (2, "7")
    assert Move.of("swap", "KS", "2C").cards == ("KS", "2C")
