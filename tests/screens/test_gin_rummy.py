"""Gin Rummy at the table: the hand in melds, its deadwood, discards, and the knock."""

from itertools import pairwise

import pytest

from game import Match, choose_move
from game.games.gin_rummy.layout import banner
from game.kits.melds.hand_layout import grouped_hand
from game.scene import Stage
from game.session.keyframes import Keyframe
from tests.engine.gin_rummy_tables import NINE_MELDED, after_drawing, three_melds_and_a_knock
from tests.engine.tables import play
from tests.engine.test_scenes import BESIDE_NOTES, FELTS, assert_fits, scene_of

GAME = "gin-rummy"
TWO_MELDS = "7H 7S 7C 3C 4C 5C 9H TH AS KD QC"


def in_line(cards, order):
    """A melded card is in lower case."""
    order = order if order in ("suit", "rank", "melds") else tuple(order.split())
    held = grouped_hand(tuple(cards.split()), order, {})
    return " ".join(card.lower() if meld else card for card, meld in held)


def on_felt(visitor):
    return visitor.app.screen.felt.scene.items


def hand_on_felt(visitor):
    return " ".join(item.card for item in on_felt(visitor) if item.group == "hand.0")


@pytest.mark.parametrize(
    ("cards", "order", "expected"),
    [
        ("KD 7H AS 7S 2D 7C", "melds", "7c 7h 7s AS 2D KD"),
        ("KD 7H AS 7S 2D 7C", "rank", "AS 2D 7c 7s 7h KD"),
        ("KD 7H AS 7S 2D 7C", "suit", "7c 2D KD AS 7s 7h"),
        ("KD 7H AS 7S 7C", "KD 7S 7H 7C AS", "KD 7s 7h 7c AS"),
        ("KD 7H AS 7S 7C", "7S KD 7H 7C AS", "7s KD 7h 7c AS"),
        ("KD 7H AS 7S 7C", "KD 7S AS 7H", "KD 7c 7h 7s AS"),
        ("KD 4C 5C 6C 3C", "4C 5C 6C KD", "3c 4c 5c 6c KD"),
    ],
)
def test_melds_are_marked_in_any_order_and_grouped_unless_their_owner_parts_them(
    cards, order, expected
):
    assert in_line(cards, order) == expected


@pytest.mark.parametrize("size", FELTS)
def test_there_is_a_gap_between_groups_on_every_screen(size):
    scene = scene_of(three_melds_and_a_knock().view(0), size)
    boxes = [item.box for item in scene.items if item.group == "hand.0"]
    gaps = [right.x > left.right or right.y > left.y for left, right in pairwise(boxes)]
    assert [place for place, is_gap in enumerate(gaps, 1) if is_gap] == [3, 6, 9]


def test_the_end_of_a_hand_fits_every_screen():
    for seed in range(6):
        match = Match.start(GAME, seed=seed)
        while not match.record.state.is_hand_over:
            match.play(choose_move(match.view(match.turn), "easy"))
        for view, _ in match.record.substep_views(0, match.record.cursor):
            for size in (*FELTS, *BESIDE_NOTES):
                assert_fits(scene_of(view, size), view)


def test_an_onlooker_is_shown_nothing_of_the_melds_or_the_knock():
    good, poor = three_melds_and_a_knock(), after_drawing(TWO_MELDS)
    stage = Stage(390, 726, ("Ann", "Bob"))
    scenes = [Keyframe(match.view(None)).scene(stage).items for match in (good, poor)]
    assert scenes[0] == scenes[1]


def test_the_room_hears_the_same_whether_or_not_the_holder_can_knock(visitor):
    heard = []
    for match in (three_melds_and_a_knock(), after_drawing(TWO_MELDS)):
        visitor.host.spoken.clear()
        visitor.sit(match, ["Ann", "Bob"], needs=["aloud"]).settle()
        assert not [item for item in on_felt(visitor) if item.group in ("deadwood.0", "buttons")]
        visitor.press("Show my cards").settle().tap("card:7H").key("h").settle().key("shift+t").key(
            "d"
        ).settle()
        heard.append(list(visitor.host.spoken))
    assert heard[0] == heard[1] != []


def test_the_deadwood_shows_what_a_discard_would_leave_and_a_second_tap_discards(visitor):
    visitor.sit(after_drawing(TWO_MELDS)).settle()
    assert visitor.item("deadwood.0").icons[1] == "40"
    assert visitor.tap("card:KD").item("deadwood.0").icons[1::2] == ("40", "30")
    assert visitor.hastily().tap("card:KD").moves(GAME)[3] == "discard KD"


def test_sorting_and_dragging_keep_the_melds_marked(visitor):
    visitor.sit(after_drawing(TWO_MELDS)).settle()
    assert hand_on_felt(visitor) == "3C 4C 5C 7C 7H 7S AS 9H TH QC KD"
    assert hand_on_felt(visitor.press("Sort")) == "3C 4C 5C 7C QC KD AS 7S 7H 9H TH"
    assert hand_on_felt(visitor.drag("card:KD", "card:3C")).startswith("KD 3C 4C 5C")
    assert len([item for item in on_felt(visitor) if "melded" in item.marks]) == 6


def test_no_double_tap_or_drag_knocks_or_throws_a_knock_away(visitor):
    knock = "buttons/do:knock"
    visitor.sit(three_melds_and_a_knock()).settle()
    visitor.tap("card:9S").tap("card:9S").tap(knock).hastily().tap(knock)
    visitor.tap(None).drag("card:9S", knock)
    assert len(visitor.moves(GAME)) == 3
    assert visitor.tap(None).tap(knock).tap(knock).moves(GAME)[3] == "knock 9S"


def test_the_hands_stay_laid_out_until_the_button_is_pressed_or_a_long_wait_is_over(visitor):
    visitor.sit(three_melds_and_a_knock(), speed="normal").settle()
    visitor.tap("card:9S", "buttons/do:knock").wait(12)
    assert not visitor.all("dialog")
    assert len([item for item in on_felt(visitor) if item.key.endswith("/whose")]) == 3
    assert visitor.item("score").icons[1] == "11 − 3 = 8"
    assert visitor.press("Scores and next hand").offers("Deal the next hand")


@pytest.mark.parametrize(("kept", "words"), [("6C", "Gin!"), ("8H", "Undercut!")])
def test_gin_and_an_undercut_have_banners(kept, words):
    match = after_drawing(f"{NINE_MELDED} {kept} 9S", "2D 3D 4D 9D TD JD QS KS JS 4S")
    last_substep = play(match, "knock 9S").record.substep_views(0, 4)[-1]
    assert str(banner(*last_substep).words) == words
