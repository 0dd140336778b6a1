"""Every table fits every screen, hides what it should, and lets every move be picked."""

from itertools import combinations, product

import pytest

from game import Match
from game.core.cards import BACK
from game.core.moves import Move
from game.core.view import with_hands_open
from game.family.saved_game import SavedGame
from game.games import GAMES, find_game, layout_of
from game.scene import Stage
from game.scene.animation import Frame
from game.scene.free_space import free_space
from game.scene.layout import pick_kind
from game.scene.move_picker import MovePicker, PickResult
from game.scene.plate_contents import short_name
from game.scene.scene import Scene
from game.scene.seats import flat_device
from game.session.keyframes import Keyframe, keyframes_of
from tests.engine.tables import dealing, play, play_out, random_match, wander
from tests.engine.unseen import with_unseen_cards_rearranged
from tests.engine.worst import LONG_NAMES, WORST

pytestmark = pytest.mark.slow

# What the rail leaves for the felt at 1180×820, 820×1180, 390×844, 844×390, 1440×900,
# 320×568, 780×270 and 667×331.
FELTS = [
    (1180, 756), (820, 1072), (390, 726), (788, 358), (1440, 836),
    (320, 472), (724, 238), (611, 299),
]  # fmt: skip
BESIDE_NOTES = [(861, 820), (820, 910), (390, 574), (616, 390), (1100, 900), (320, 386), (560, 270)]
TABLES = [(game, players) for game in GAMES for players in find_game(game).players]
EVERYONE = frozenset(range(9))


def scene_of(view, size=FELTS[0], banner=None, **stage):
    stage = Stage(*size, LONG_NAMES, EVERYONE, view.seat or 0, **stage)
    return Keyframe(view, banner=banner).scene(stage)


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return min(across, min(one.bottom, other.bottom) - max(one.y, other.y))


def covered(item):
    """What faces a side edge lies crosswise."""
    return item.box.centred(item.box.h, item.box.w) if item.angle in (90, 270) else item.box


def assert_fits(scene, view):
    width, height = scene.stage[:2]
    cards = [item for item in scene.items if item.kind == "card"]
    assert len(cards) == sum(map(len, view.piles.values()))
    assert len({item.key for item in scene.items}) == len(scene.items)
    for item in scene.items:
        box = covered(item)
        assert min(box.x, box.y, width - box.right, height - box.bottom) > -1, item
        least = {"button": 43.9, "plate": 43.9, "lamp": 0, "share": 0}.get(item.kind, 14)
        assert min(box.w, box.h) >= least, item
    # Within a pile cards overlap on purpose, and so do the parts of one pile and its marks.
    tops = {item.group: item for item in cards if "buried" not in item.marks}
    kinds = ("plate", "button", "sign", "note")
    solid = [it for it in scene.items if it.kind in kinds and "over" not in it.marks]
    for one, other in combinations([*solid, *tops.values()], 2):
        if one.kind != "card" or other.kind != "card":
            assert overlap(covered(one), covered(other)) < 1, (one, other)
    for bubble in (it for it in scene.items if it.kind == "bubble"):
        assert all(
            overlap(bubble.box, it.box) < 1 for it in cards if it.face and it in tops.values()
        )
    in_hand = [
        item for item in cards if scene.hand_box and item.group == f"hand.{scene.stage.near_seat}"
    ]
    for item in (it for it in scene.items if in_hand and it.group != in_hand[0].group):
        assert item.kind == "banner" or all(overlap(item.box, card.box) < 1 for card in in_hand), (
            item
        )
    for item in (it for it in cards if it.picks and it.label):
        assert item.box.w >= 26, item


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("case", WORST)
def test_the_worst_cases_fit_and_a_finger_finds_every_card(case, size):
    match = WORST[case]()
    view = match.view(match.turn)
    for left_handed in (False, True):
        scene = scene_of(view, size, is_left_handed=left_handed)
        assert_fits(scene, view)
        for item in (it for it in scene.items if it.kind == "card" and it.picks):
            index = min(17, item.box.h * 0.19)
            corner = [(item.box.x + dx, item.box.y + dy) for dx in (1, 17) for dy in (1, index)]
            assert all(scene.item_at(*point).picks[0] == item.picks[0] for point in corner), item


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_beat_of_a_random_game_fits(game, players):
    for number, match in enumerate(wander(random_match(game, players, players), players, 48)):
        for view, _, _, rite, banner in keyframes_of(
            SavedGame(match.record, (), ""), match.turn or 0, match.record.cursor
        ):
            if not rite:  # the ceremony has a scene of its own
                assert_fits(scene_of(view, FELTS[number % len(FELTS)], banner), view)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_review_fits_beside_its_notes(game, players):
    *_, match = wander(random_match(game, players, players), players, 30)
    match.record.is_given_up = True
    for at, size in product({0, match.record.cursor}, BESIDE_NOTES):
        view = match.record.face_up_view(0, at)
        assert_fits(scene_of(view, size, is_review=True), view)


@pytest.mark.parametrize(("game", "players"), [it for it in TABLES if it[1] > 1])
def test_a_table_fits_with_open_hands_and_lying_flat(game, players):
    *_, match = wander(random_match(game, players, players), players, 9)
    edges, seat = flat_device.edges_for([True] * players), match.turn or 0
    for place, size in enumerate(FELTS):
        opened = with_hands_open(match.view(seat), match.record.state)
        assert_fits(scene_of(opened, size, has_open_hands=True), opened)
        view = match.view(place % players)
        assert_fits(scene_of(view, size, edges=edges), view)


@pytest.mark.parametrize(
    ("people", "edges"),
    [("xx", "02"), ("xx--", "0233"), ("x-x-", "0123"), ("-xxx", "3013"), ("xxxxx", "01223")],
)
def test_people_are_spread_round_a_flat_device_with_computers_between(people, edges):
    assert flat_device.edges_for([it == "x" for it in people]) == tuple(map(int, edges))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_cards_never_seen_do_not_change_the_scene(game, players):
    *_, match = wander(random_match(game, players, 5), 5, 20)
    twin = with_unseen_cards_rearranged(match, 0, 1)
    assert scene_of(match.view(0)).items == scene_of(twin.view(0)).items


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [0, 1, 2])
def test_every_legal_move_can_be_tapped_out(game, seed):
    layout = layout_of(game)
    for match in wander(random_match(game, None, seed), seed, 40):
        view = match.view(match.turn or 0)
        picking = MovePicker(layout, view, EVERYONE)
        assert len({way.picks for way in picking.legal}) == len(picking.legal)
        for way in picking.legal[:: 1 + len(picking.legal) // 6]:
            choice = PickResult()
            for pick in layout.picks_for(view, Move.split(way.move), EVERYONE):
                scene = scene_of(view, picked=choice.picked)
                item = [it for it in scene.items if pick in (it.picks[:1] + it.picks[-1:])][-1]
                if (choice := picking.tap(choice.picked, item.picks)).move:
                    break
            # Where a tap makes an obvious move instead, a drag must still reach this one.
            if choice.move != way.move:
                assert choice.move in view.moves
                card = next(
                    it
                    for it in scene.items
                    if it.picks
                    and it.picks[0] in way.picks
                    and it.face
                    and pick_kind(it.picks[0]) == "card"
                )
                place = [
                    it
                    for it in scene.items
                    if it.picks and it.picks[-1] in way.picks - {card.picks[0]}
                ][-1]
                assert picking.drop(scene, card.picks[:1], card, place.box).move == way.move


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("game", ["old-maid", "authors", "crazy-eights", "hearts"])
def test_a_button_finds_bare_felt_and_stays_there(game, size):
    match = play_out(Match.start(game, 3, seed=1))
    for at in (match.record.cursor // 2, match.record.cursor):
        scene = scene_of(match.record.view(0, at), size)
        place = free_space(scene, 186)
        covered = {item.group for item in scene.items if overlap(place, item.box) > 0}
        if scene.stage.is_narrow:
            assert "hand.0" not in covered
        elif not scene.stage.is_short:
            assert not covered
        scene.items = []
        assert free_space(scene, 186, place) == place


@pytest.mark.parametrize("size", [(0, 0), (400, 40)])
def test_a_button_has_a_place_on_a_felt_unmeasured_or_too_small_for_it(size):
    assert free_space(Scene(Stage(*size)), 186).centre[0] == size[0] / 2


def test_the_last_round_of_a_war_stays_on_show():
    deck = dealing(*(". " * 24 + on_top for on_top in ("KC AC", "3D 2D")))
    match = play(Match.start("war", dealer=1, decks=[deck]), "flip")
    for cards, verdicts in ((["AC", "2D"], ["Ace is low", "Won"]), (["KC", "3D"], ["Won", "Lost"])):
        items = scene_of(match.view(0)).items
        assert sorted(it.face for it in items if it.kind == "picture") == sorted(cards)
        assert [it.label.split(". ")[1][:-1] for it in items if it.kind == "picture"] == verdicts
        assert ["won" in it.marks for it in items if it.kind == "picture"] == [
            it == "Won" for it in verdicts
        ]
        match.play("flip")


def test_short_names_tell_players_apart():
    names = ("Grandma", "Grandpa", "Bo", "Charlotte", "Charlie", "Grandma Sue", "Grandpa Sue")
    short = [short_name(names, seat) for seat in range(len(names))]
    assert len(set(short)) == len(names)
    assert max(map(len, short)) <= 6


@pytest.mark.parametrize("game", GAMES)
def test_each_card_that_changes_pile_flies_from_where_it_lay(game):
    match = random_match(game, None, 3)
    before = scene_of(match.view(0))
    for _ in range(30):
        if match.record.state.is_hand_over:
            break
        match.play(match.moves()[-1])
        for view, events in match.record.substep_views(0, match.record.cursor):
            after = scene_of(view)
            flown = Frame(before).followed_by(after, events, pace=1).motions
            was = {item.card: item for item in before.items if item.kind == "card"}
            for item in after.items:
                if (
                    item.card not in ("", BACK)
                    and item.card in was
                    and was[item.card].box != item.box
                ):
                    assert flown[item.key].start == was[item.card]
            if any(event.source for event in events):
                assert any(flight.has_moved_pile for flight in flown.values())
            before = after
