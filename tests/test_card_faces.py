"""Faces that a printer would accept."""

import re
from itertools import combinations

import pytest

from game.core.cards import RANKS
from game.scene import Box
from web.site.card_faces import STYLES, letters_css

WIDEST_PIP = 0.96  # of its height: the heart


def outline(mark, rank):
    """A rank's strokes fill 40 by 60, and their thickness adds to that. A 10 is wider."""
    high = abs(mark.size)
    wide = high * WIDEST_PIP
    if mark.is_rank:
        wide, high = high * (59 if rank == "T" else 52) / 60, high * 71 / 60
    return Box(mark.x - wide / 2, mark.y - high / 2, wide, high)


@pytest.mark.parametrize("style", STYLES)
def test_nothing_on_a_face_touches_anything_else_or_the_edge(style):
    for rank in RANKS:
        marks, window = STYLES[style](rank)
        boxes = [outline(mark, rank) for mark in marks]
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
