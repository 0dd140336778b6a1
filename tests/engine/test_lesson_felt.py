"""The felt of the tricks and the basics: what the finger points at, and what fits with Large."""

import random
from itertools import combinations

import pytest

from game.learn.lesson_scene import scene_of
from game.scene import Stage
from game.scene.geometry import font_size_for_box
from tests.engine.test_learn import PARTS, Learner, circus_for_a_friend

# What the coach leaves with Large at 1180×820, 390×844, 320×568 and 667×331.
FELTS = [(780, 820), (390, 520), (320, 307), (379, 331)]


def moments(name, seed):
    learner, dice = Learner(name, seed), random.Random(seed)
    for _ in range(80):
        yield learner
        if learner.progress.is_over:
            return
        pick = "" if learner.step.seconds else dice.choice(learner.offered)
        learner.progress = learner.progress.after(pick)


def test_the_promise_offers_the_cards_on_the_table_as_plainly_as_the_pack():
    items = circus_for_a_friend().pick(4, "promise").items
    assert [item.group for item in items if "may" in item.marks] == ["pack", *["table"] * 4]
    assert not [item for item in items if "pointed-at" in item.marks]


def test_the_finger_points_at_the_pack_when_that_is_the_way_on():
    assert [item.group for item in Learner("circus").items if "pointed-at" in item.marks] == [
        "pack"
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", PARTS)
def test_the_finger_never_takes_a_side_and_large_fits(name):
    for learner in moments(name, 1):
        if len(learner.offered) > 1:
            assert not [item for item in learner.items if "pointed-at" in item.marks]
        for width, height in FELTS:
            items = scene_of(learner.progress, Stage(width, height, is_large=True)).items
            for item in items:
                box = item.box
                assert min(box.x, box.y, width - box.right, height - box.bottom) > -0.01, item
                if item.kind == "note":
                    assert font_size_for_box(item.text, box.w, box.h, 18) == 18, item
                if item.kind == "plate" and item.picks:
                    assert min(box.w, box.h) >= 56, item
            worded = [item for item in items if item.text]
            for one, other in combinations(worded, 2):
                assert one.box.overlap(other.box) < 1, (one, other)
