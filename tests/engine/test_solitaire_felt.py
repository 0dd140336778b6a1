"""The four solitaires fill the felt, with Large and without, and every index that matters shows."""

from itertools import combinations, pairwise, product

import pytest

from game import Match
from game.games.klondike.layout import FAN_STEP
from game.kits.tableau.column_spacing import INDEX, LARGE_INDEX, LEGIBLE
from tests.engine.tables import play
from tests.engine.test_scenes import assert_fits, overlap, scene_of
from tests.engine.worst import WORST

SOLITAIRES = ("klondike", "aces-up", "freecell", "spider")
# What the rail leaves with Large at 1180×820, 820×1180, 390×844, 320×568, 844×390 and 667×331.
TABLET, UPRIGHT, PHONE, SMALL = (1180, 685), (820, 999), (390, 677), (320, 407)
FELTS = [TABLET, UPRIGHT, PHONE, SMALL, (740, 334), (563, 275)]
LONGEST = ("19-card column", "19 cards in FreeCell", "long Aces Up columns", "long Spider column")


def cards_in(scene, group):
    return [item for item in scene.items if item.kind == "card" and item.group.startswith(group)]


@pytest.mark.parametrize("case", [*SOLITAIRES, *LONGEST])
def test_no_pile_touches_another_and_no_face_up_card_is_out_of_reach(case):
    view = (WORST[case]() if case in WORST else Match.start(case, seed=1)).view(0)
    for size, is_large, is_left_handed in product(FELTS, (False, True), (False, True)):
        scene = scene_of(view, size, is_large=is_large, is_left_handed=is_left_handed)
        assert_fits(scene, view)
        places = [item for item in scene.items if item.label and item.picks]
        for one, other in combinations(places, 2):
            assert one.group == other.group or overlap(one.box, other.box) < 0.01, (one, other)
        assert all(item.picks for item in cards_in(scene, "column") if "dim" not in item.marks)


@pytest.mark.parametrize(
    ("game", "on_tablet", "on_phone"),
    [("klondike", 117, 53), ("aces-up", 170, 90), ("freecell", 105, 46), ("spider", 100, 36)],
)
def test_large_cards_are_as_wide_as_the_screen_allows(game, on_tablet, on_phone):
    view = Match.start(game, seed=1).view(0)
    for size, least in ((TABLET, on_tablet), (PHONE, on_phone)):
        assert cards_in(scene_of(view, size, is_large=True), "column")[0].box.w >= least


@pytest.mark.parametrize("game", SOLITAIRES)
def test_with_large_every_pile_but_a_column_is_a_whole_target_on_a_phone(game):
    scene = scene_of(Match.start(game, seed=1).view(0), PHONE, is_large=True)
    piles = [item for item in scene.items if item.picks and not item.group.startswith("column")]
    assert min(item.box.w for item in piles) >= 56 - 0.01


@pytest.mark.parametrize(("is_large", "least"), [(False, 44), (True, 48)])
def test_a_column_spreads_over_the_height_that_a_phone_has_to_spare(is_large, least):
    scene = scene_of(Match.start("freecell", seed=1).view(0), PHONE, is_large=is_large)
    for under, over in pairwise(cards_in(scene, "column.1")):
        assert over.box.y - under.box.y >= least - 0.01


@pytest.mark.parametrize(
    ("case", "is_large", "share"),
    [
        ("19 cards in FreeCell", False, INDEX),
        ("19 cards in FreeCell", True, LARGE_INDEX),
        ("long Aces Up columns", True, LARGE_INDEX),
        ("19-card column", True, LEGIBLE),
    ],
)
def test_cards_shrink_rather_than_hide_an_index(case, is_large, share):
    for size in (TABLET, UPRIGHT, PHONE, SMALL):
        scene = scene_of(WORST[case]().view(0), size, is_large=is_large)
        for under, over in pairwise(cards_in(scene, "column")):
            if under.group == over.group:
                assert over.box.y - under.box.y >= under.box.h * share - 0.01


@pytest.mark.parametrize("size", [*FELTS, (360, 507)])
def test_the_fan_of_three_shows_each_suit(size):
    view = play(Match.start("klondike", seed=1, options={"draw": 3}), "draw").view(0)
    for is_large, is_left_handed in product((False, True), repeat=2):
        scene = scene_of(view, size, is_large=is_large, is_left_handed=is_left_handed)
        assert_fits(scene, view)
        for under, over in pairwise(cards_in(scene, "talon")):
            if "in-fan" in under.marks:
                assert over.box.x - under.box.x >= under.box.w * FAN_STEP - 0.01
            else:
                assert over.box.y - under.box.y >= under.box.h * LARGE_INDEX
