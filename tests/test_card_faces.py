"""Faces that a printer would accept."""

import re
from itertools import combinations

import pytest

from game.core.cards import RANKS
from game.games.klondike.layout import FAN_STEP
from game.kits.tableau.column_spacing import INDEX, LARGE_INDEX
from game.scene import Box
from tests.colour_vision import VISIONS, contrast, difference, lab
from web.site.card_faces import FOUR_INKS, INKS, PAPER, STYLES, letters_css

WIDEST_PIP = 0.96  # of its height: the heart


def outline(mark, rank, stroke):
    """A rank's strokes fill 40 by 60, and their thickness adds to that. A 10 is wider."""
    high = abs(mark.size)
    wide = high * WIDEST_PIP
    if mark.is_rank:
        pen = high * stroke / 60
        wide, high = high * (48 if rank == "T" else 41) / 60 + pen, high + pen
        wide *= mark.stretch
    return Box(mark.x - wide / 2, mark.y - high / 2, wide, high)


@pytest.mark.parametrize("style", STYLES)
def test_nothing_on_a_face_touches_anything_else_or_the_edge(style):
    for rank in RANKS:
        marks, window, stroke = STYLES[style](rank)
        boxes = [outline(mark, rank, stroke) for mark in marks]
        if window:
            boxes.append(Box(*window[:2], window[2] - window[0], window[3] - window[1]))
        assert not [pair for pair in combinations(boxes, 2) if pair[0].overlap(pair[1])], rank
        assert all(min(it.x, it.y, 240 - it.right, 336 - it.bottom) > 5 for it in boxes), rank
        if rank in "23456789T" and "large" not in style:
            indices = 4 if style == "fan" else 2
            assert len(marks) - indices == int(rank.replace("T", "10"))


def test_a_language_gets_rules_only_for_the_letters_that_differ_and_may_use_any():
    assert letters_css("J Q K") == ""
    swedish = letters_css("Kn D K")
    assert set(re.findall(r'data-card="(.)', swedish)) == {"J", "Q"}
    assert "%3EKn%3C/text" in swedish


@pytest.mark.parametrize(
    ("style", "across", "down"),
    [
        ("column", 1, INDEX),
        ("large-column", 1, LARGE_INDEX),
        ("fan", FAN_STEP, 1),
        ("large-fan", FAN_STEP, 1),
    ],
)
def test_a_rank_and_its_suit_lie_in_the_part_of_a_covered_card_that_shows(style, across, down):
    for rank in RANKS:
        marks, _, stroke = STYLES[style](rank)
        for box in (outline(mark, rank, stroke) for mark in marks[:2]):
            assert box.right <= 240 * across
            assert box.bottom <= 336 * down


def test_the_colour_difference_is_ciede2000():
    assert difference((50, 2.6772, -79.7751), (50, 0, -82.7485)) == pytest.approx(2.0425, abs=1e-4)
    assert difference((50, 2.5, 0), (73, 25, -18)) == pytest.approx(27.1492, abs=1e-4)


@pytest.mark.parametrize("vision", VISIONS)
def test_the_four_inks_stay_apart_and_only_the_red_suits_are_warm(vision):
    seen = {suit: lab(ink, vision) for suit, ink in (INKS | FOUR_INKS).items()}
    for one, other in combinations(seen, 2):
        assert difference(seen[one], seen[other]) >= 18, (one, other)
    warm = {suit for suit, (_, redness, yellowness) in seen.items() if redness + yellowness > 15}
    assert warm == {"D", "H"}


def test_every_ink_stands_out_from_the_paper():
    assert min(contrast(ink, PAPER) for ink in INKS.values()) >= 4.5
    assert min(contrast(ink, PAPER) for ink in FOUR_INKS.values()) >= 3
