"""Spider's rules and its table."""

from collections import Counter

import pytest

from game import IllegalMove, Match
from game.family.saved_game import SavedGame
from game.games.spider.layout import roles_in
from game.games.spider.rules import COLUMNS, GAME
from game.kits.tableau.column_spacing import LEGIBLE
from game.scene import Stage
from game.session.keyframes import Keyframe, keyframes_of
from tests.engine.spider_tables import KING_TO_TWO, faces, position

ROW = "2C 2C 3C 3C 4C 4C 5C 5C 6C 6C"


def refusal(match, move):
    with pytest.raises(IllegalMove) as refused:
        match.play(move)
    return refused.value.reason


@pytest.mark.parametrize(("suits", "letters"), [(1, "S"), (2, "HS"), (4, "CDHS")])
def test_the_pack_has_eight_sets_shared_among_its_suits(suits, letters):
    cards = Match.start("spider", options={"suits": suits}).record.deal.pack.cards
    assert Counter(card[1] for card in cards) == dict.fromkeys(letters, 104 // suits)


def test_the_deal_goes_row_by_row_and_only_top_cards_show():
    deck = GAME.pack(1, GAME.presets["book"]).cards
    match = Match.start("spider", decks=[deck])
    state = match.record.state
    for number in COLUMNS:
        *hidden, top = deck[number - 1 : 54 : 10]
        assert state.pile(f"down.{number}") == tuple(hidden)
        assert state.pile(f"column.{number}") == (top,)
    assert match.scores == (500,)
    match.play("deal")
    assert tuple(match.record.state.top(f"column.{number}") for number in COLUMNS) == deck[54:64]
    assert match.scores == (499,)


def test_a_run_or_part_of_one_goes_on_any_suit_and_uncovers_a_card():
    match = position("2D | 7S 6S 5S", "8H", "7H", "")
    assert set(match.moves()) >= {"move 1 2 3", "move 1 3 2", "move 1 4 1"}
    match.play("move 1 2 3")
    assert (faces(match, 1), faces(match, 2)) == ("2D", "8H 7S 6S 5S")


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("move 1 2 2", "mixed-suits"),
        ("move 3 4 2", "not-a-run"),
        ("move 1 2 1", "needs-rank"),
        ("move 2 3 1", "nothing-on-ace"),
        ("move 2 4 1", "is-home"),
        ("move 2 2 1", "already-there"),
        ("move 1 2 3", "wrong-count"),
        ("move 1 2 0", "wrong-count"),
        ("move 11 2 1", "no-such-column"),
        ("move 1 0 1", "no-such-column"),
        ("deal", "stock-is-empty"),
    ],
)
def test_a_refusal_says_why(move, code):
    assert refusal(position("2D | 7S 6H", "8H", "9C AC", ""), move).code == code


def test_a_gap_stops_a_deal_unless_the_house_rule_allows_it():
    assert refusal(position("9S 4S", "", stock=ROW), "deal").house_rule == "deal_on_gaps"
    assert "deal" in position("9S 4S", "", stock=ROW, deal_on_gaps=True).moves()


def test_with_fewer_than_ten_cards_a_gap_does_not_stop_a_deal():
    assert "deal" in position("9S", "", stock=ROW).moves()
    assert "deal" not in position("4S | 9S", "", stock=ROW).moves()


def test_a_finished_run_leaves_scores_and_has_a_banner():
    match = position(f"3D 9H | {KING_TO_TWO}", "8H AS")
    match.play("move 2 1 1")
    assert (faces(match, 1), match.scores) == ("9H", (599,))
    keyframes = keyframes_of(SavedGame(match.record, (), ""), 0, 1)
    assert "King to ace! That is 1 of 8." in [
        str(frame.banner.words) for frame in keyframes if frame.banner
    ]


def test_a_run_of_mixed_suits_stays():
    match = position(KING_TO_TWO, "8H AH")
    match.play("move 2 1 1")
    assert len(faces(match, 1).split()) == 13


def test_one_deal_can_finish_two_runs():
    match = position(KING_TO_TWO, KING_TO_TWO, stock="AS AS 3C 3C 4C 4C 5C 5C 6C 6C")
    match.play("deal")
    assert (faces(match, 1), faces(match, 2), match.scores) == ("", "", (699,))


def test_the_eighth_run_wins_and_having_no_move_loses():
    won = position(KING_TO_TWO, "AS", rest="", finished=7)
    won.play("move 2 1 1")
    assert won.outcome.winners == (0,)
    lost = position("KS | 4S", "5S")
    lost.play("move 1 2 1")
    assert lost.outcome.winners == ()


@pytest.mark.parametrize("size", [(390, 726), (320, 472), (788, 358), (611, 299)])
def test_a_long_column_shows_each_rank_that_matters_and_shades_what_cannot_move(size):
    cards = "2D 3D 4D 5D 6D | KH QH JH TH 9H 8H 7H 2C 9C 8C 7C 6C 5C JD 9S 8S 7S 6S 5S 4S 3S"
    view = position(cards).view(0)
    scene = Keyframe(view).scene(Stage(*size))
    items = [item for item in scene.items if item.card and item.group in ("down.1", "column.1")]
    assert items[-1].box.bottom <= size[1]
    roles = roles_in(view.pile("column.1"))
    for role, item, above in zip(roles, items[5:], items[6:], strict=False):
        if role != "inside-buried":
            assert above.box.y - item.box.y >= item.box.h * LEGIBLE - 0.01
    assert [item.face for item in items[5:] if "dim" not in item.marks] == cards.split()[-7:]
    assert all(item.picks for item in items[-7:])
