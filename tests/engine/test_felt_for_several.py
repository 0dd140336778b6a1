"""The games for several: Large, big cards for small hands, and hands that lie face up."""

from itertools import pairwise

import pytest

from game import Match
from game.core.view import with_hands_open
from game.family.saved_game import SavedGame
from game.games import find_game, setup_of
from game.scene import Stage
from game.scene.geometry import PICKED_RISE, font_size_for_box, line_width
from game.scene.plate_contents import figures_that_fit, plate_sizes
from game.scene.seats import flat_device
from game.scene.sign_contents import row_width, sign_contents
from game.session.keyframes import Keyframe, keyframes_of
from tests.engine.tables import dealing, play, random_match, wander
from tests.engine.test_scenes import FELTS, TABLES, assert_fits, overlap, scene_of
from tests.engine.worst import WORST
from web.ui.felt_items import BANNER_MARGIN

pytestmark = pytest.mark.slow

# What the rail leaves with Large at 1180×820, 820×1180, 390×844, 844×390, 320×568 and 667×331.
LARGE_FELTS = [(1180, 685), (820, 1016), (390, 691), (740, 334), (320, 452), (563, 275)]
TABLES_FOR_SEVERAL = [(game, players) for game, players in TABLES if players > 1]


def assert_legible(scene):
    """Text at its least size fits its item, and what cannot be done without is not left out."""
    min_text, min_target = scene.stage.min_text, scene.stage.min_target
    for item in scene.items:
        box = item.box
        if item.kind in ("button", "plate") and (item.picks or scene.stage.is_review):
            assert min(box.w, box.h) > min_target - 0.1, item
        if item.kind == "plate":
            sizes = plate_sizes(box, min_text, has_figures=bool(item.figures))
            assert not item.text or line_width(item.text, min_text) < sizes.width + 0.1, item
            assert figures_that_fit(item.figures, sizes, min_text).figures or not item.figures, item
        elif item.kind == "tag":
            assert line_width(item.text, min_text) < box.w and min_text < box.h, item
        elif item.kind == "note":
            assert font_size_for_box(item.text, box.w - 12, box.h - 2, 40) >= min_text, item
        elif item.kind in ("sign", "bubble", "button", "banner"):
            margin = BANNER_MARGIN if item.kind == "banner" else 1
            icons, height, caption = sign_contents(box, item.icons, item.text, min_text, margin)
            assert row_width(icons, height, min_text) < box.w and min_text < box.h, item
            assert caption or item.kind != "banner", item


def hand_of(scene, seat):
    return [item for item in scene.items if item.group == f"hand.{seat}"]


def least_step(cards):
    """Return the least width that shows of any card in a fan."""
    steps = [right.box.x - left.box.x for left, right in pairwise(cards)]
    return min((step for step in steps if step > 0), default=cards[0].box.w)


@pytest.mark.parametrize("case", WORST)
def test_the_worst_cases_fit_with_large(case):
    match = WORST[case]()
    view = match.view(match.turn)
    for size in LARGE_FELTS if view.players > 1 else ():
        scene = scene_of(view, size, is_large=True)
        assert_fits(scene, view)
        assert_legible(scene)


@pytest.mark.parametrize(("game", "players"), TABLES_FOR_SEVERAL)
def test_a_random_game_is_legible_with_large_and_with_a_browsers_large_text(game, players):
    needs = [(size, {"is_large": True}) for size in LARGE_FELTS]
    needs += [(FELTS[0], {"text_scale": 2}), (FELTS[2], {"text_scale": 2}), (FELTS[5], {})]
    for number, match in enumerate(wander(random_match(game, players, players), players, 27)):
        saved = SavedGame(match.record, (), "")
        size, stage = needs[number % len(needs)]
        for keyframe in keyframes_of(saved, match.turn or 0, match.record.cursor)[-3:]:
            if not keyframe.phase:
                scene = scene_of(keyframe.view, size, keyframe.banner, **stage)
                assert_fits(scene, keyframe.view)
                assert_legible(scene)


@pytest.mark.parametrize(("game", "players"), TABLES_FOR_SEVERAL)
def test_large_fits_the_draw_for_dealer_open_hands_a_review_and_a_flat_device(game, players):
    *_, match = wander(random_match(game, players, players), players, 9)
    edges, seat = flat_device.edges_for([True] * players), match.turn or 0
    first = keyframes_of(SavedGame(match.record, (), ""), 0, 0)[0]
    opened = with_hands_open(match.view(seat), match.record.state)
    for size in LARGE_FELTS:
        scenes = {
            "open": (opened, {"has_open_hands": True}),
            "review": (opened, {"is_review": True}),
            "flat": (match.view(seat), {"edges": edges}),
        }
        for view, stage in scenes.values():
            scene = scene_of(view, size, is_large=True, **stage)
            assert_fits(scene, view)
            assert_legible(scene)
        assert_legible(first.scene(Stage(*size, ("Ann",) * players, is_large=True)))


@pytest.mark.parametrize(
    ("size", "is_large", "least"),
    [
        ((1180, 710), False, 145),
        ((1180, 685), True, 165),
        ((390, 718), False, 105),
        ((390, 691), True, 98),
        ((320, 476), False, 80),
    ],
)
@pytest.mark.parametrize("game", ["old-maid", "authors", "go-fish", "crazy-eights"])
def test_a_short_game_has_big_cards(game, size, is_large, least):
    players, options = setup_of(game).short_game
    view = Match.start(game, players, seed=1, options=options).view(0)
    cards = hand_of(scene_of(view, size, is_large=is_large), 0)
    assert cards[0].box.w >= least
    assert least_step(cards) >= max(28, cards[0].box.w / 3) - 0.1


@pytest.mark.parametrize("game", ["old-maid", "hearts", "rummy", "gin-rummy", "go-fish"])
def test_a_picked_card_rises_clear_of_every_plate(game):
    view = Match.start(game, seed=1).view(0)
    for size in FELTS:
        scene = scene_of(view, size)
        plates = [item.box for item in scene.items if item.kind == "plate"]
        for card in hand_of(scene, 0):
            raised = card.box.moved(0, -card.box.w * PICKED_RISE - 4)
            assert all(overlap(raised, plate) <= 0 for plate in plates), (size, card)


@pytest.mark.parametrize(
    ("game", "players"),
    [table for table in TABLES if find_game(table[0]).has_secrets and table[1] > 1],
)
def test_every_face_up_hand_is_legible_on_a_small_phone(game, players):
    match = Match.start(game, players, seed=2)
    view = with_hands_open(match.view(0), match.record.state)
    for size, stage in (((320, 380), {"is_review": True}), ((320, 476), {"has_open_hands": True})):
        scene = scene_of(view, size, **stage)
        assert_fits(scene, view)
        for seat in view.seats:
            cards = hand_of(scene, seat)
            assert all(card.face and "buried" not in card.marks for card in cards)
            assert cards[0].box.w >= 24 and least_step(cards) >= 10, (size, seat)


def test_the_opponents_backs_show_in_gin_rummy_on_a_small_phone():
    backs = hand_of(scene_of(Match.start("gin-rummy", seed=1).view(0), (320, 476)), 1)
    assert len([card for card in backs if "buried" not in card.marks]) == 10


@pytest.mark.parametrize(
    ("order", "cards"),
    [
        ("melds", "6C 6D 6H 2S 4D 7C 9H TS QD KC"),
        ("suit", "6C 7C KC 4D 6D QD 2S TS 6H 9H"),
        ("rank", "2S 4D 6C 6D 6H 7C 9H TS QD KC"),
    ],
)
def test_rummy_marks_a_meld_in_every_order_and_can_put_it_first(order, cards):
    deck = dealing(cards, "AC AD 2C 3H 5S 8S 8H JC JD KS")
    view = Match.start("rummy", 2, dealer=1, decks=[deck]).view(0)
    held = hand_of(scene_of(view, hand_order=order), 0)
    assert [item.card for item in held] == cards.split()
    assert {item.card for item in held if "melded" in item.marks} == {"6C", "6D", "6H"}


@pytest.mark.parametrize(
    ("size", "edges", "from_left", "lowest"),
    [
        (FELTS[0], (0, 1, 3), [1, 0, 2], 0),
        (FELTS[2], (0, 1, 3), [1, 2, 0], 0),
        (FELTS[2], (), [1, 0, 2], 0),
        (FELTS[0], (), [2, 1, 0], 1),
    ],
)
def test_in_war_each_card_turns_up_in_front_of_its_player(size, edges, from_left, lowest):
    scene = scene_of(play(Match.start("war", 3, seed=1), "flip").view(0), size, edges=edges)
    fronts = [scene.find(f"front.{seat}").box for seat in range(3)]
    assert sorted(range(3), key=lambda seat: fronts[seat].x) == from_left
    assert fronts[lowest].y > fronts[2].y + 20


def test_the_plates_of_pairs_face_their_players_on_a_flat_device():
    view = Match.start("pairs", 4, seed=1).view(0)
    scene = Keyframe(view).scene(Stage(*FELTS[0], ("Ann",) * 4, edges=(0, 1, 2, 3)))
    assert [scene.find(f"seat.{seat}").angle for seat in view.seats] == [0, 90, 180, 270]
