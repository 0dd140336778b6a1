"""Go Fish, rule by rule."""

from dataclasses import replace

import pytest

from game import IllegalMove, Match
from game.core.cards import BACK
from game.core.table import Substep
from game.games.go_fish.forced_moves import forced_move
from tests.engine.tables import dealing, play


def go_fish(*hands, stock="", **options):
    """A game that has come down to these cards, with seat 0 to move. The stock is top first."""
    match = Match.start("go-fish", len(hands), options=options, dealer=len(hands) - 1, seed=0)
    (step,) = match.record.steps
    piles = {f"hand.{seat}": tuple(cards.split()) for seat, cards in enumerate(hands)}
    state = replace(step.state, piles={**piles, "stock": tuple(stock.split()[::-1])}, mover=0)
    match.record.steps[0] = step._replace(substeps=(Substep(state, ()),))
    return match


def heard(match):
    return [(event.kind, *event.cards) for event in match.view(None).history]


@pytest.mark.parametrize(
    ("players", "ranks", "sizes", "stock"),
    [(2, 13, [7, 7], 38), (2, 9, [5, 5], 26), (3, 13, [5] * 3, 37), (5, 6, [4, 5, 5, 5, 5], 0)],
)
def test_the_deal_goes_as_far_as_the_pack_lasts_and_the_dealers_left_starts(
    players, ranks, sizes, stock
):
    view = Match.start("go-fish", players, options={"ranks": ranks}, dealer=0, seed=1).view(None)
    assert [len(view.hand_of(seat)) for seat in view.seats] == sizes
    assert (len(view.pile("stock")), view.turn) == (stock, 1)


def test_a_hit_hands_over_every_card_of_the_rank_in_plain_sight_and_the_asker_goes_again():
    match = play(go_fish("TC", "TD 2C TH", "TS", stock="3C"), "ask 1 10")
    assert (match.turn, match.view(0).hand) == (0, ("TC", "TD", "TH"))
    assert heard(match) == [("ask",), ("give", "TD", "TH")]


def test_after_a_miss_the_only_move_is_to_draw_and_then_the_turn_passes_left():
    match = play(go_fish("7C", "2C", "3C", stock="4C 7D"), "ask 2 7")
    assert (match.turn, match.moves()) == (0, ["draw"])
    assert play(match, "draw").turn == 1
    assert heard(match) == [("ask",), ("go-fish",), ("draw", BACK)]


def test_a_drawn_card_of_the_rank_asked_for_is_shown_and_the_asker_goes_again():
    match = play(go_fish("7C", "2C", stock="7D 4C"), "ask 1 7, draw")
    assert (match.moves(), heard(match)[-1]) == (["ask 1 7"], ("catch", "7D"))


def test_a_drawn_card_that_completes_another_set_lays_it_but_ends_the_turn():
    match = play(go_fish("7C 4C 4D 4H", "2C", stock="4S 3C"), "ask 1 7, draw")
    assert (match.turn, match.view(1).pile("sets.0")) == (1, ("4C", "4D", "4H", "4S"))


def test_with_no_stock_a_miss_passes_the_turn_left_at_once():
    assert play(go_fish("7C", "7D", "3C"), "ask 2 7").turn == 1


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("ask 1 2", "rank-not-held"),
        ("ask 1 K", "not-in-pack"),
        ("ask 0 7", "asking-yourself"),
        ("ask 2 7", "has-no-cards"),
        ("ask 3 7", "no-such-seat"),
        ("draw", "ask-first"),
        ("ask 1 7, ask 1 7", "fish-first"),
        ("ask 1 7, draw, draw", "stock-empty"),
    ],
)
def test_refusals(moves, code):
    with pytest.raises(IllegalMove) as refused:
        play(go_fish("7C", "2C", "", stock="3C", ranks=9), moves)
    assert refused.value.reason.code == code


def test_a_dealt_set_goes_down_face_up():
    match = Match.start("go-fish", 3, dealer=2, decks=[dealing("", "KC KD KH KS", "")])
    assert match.view(None).pile("sets.1") == ("KC", "KD", "KH", "KS")


def test_an_empty_hand_draws_one_and_carries_on():
    match = play(go_fish("7C 7D 7H", "7S 2C", stock="3C 4C"), "ask 1 7")
    assert (match.turn, match.moves()) == (0, ["draw"])
    assert (play(match, "draw").turn, match.moves()) == (0, ["ask 1 3"])


def test_with_nobody_to_ask_a_player_draws_one_and_the_turn_passes():
    match = play(go_fish("7C", "7D", stock="7H 4C"), "ask 1 7")
    assert (match.turn, match.moves()) == (0, ["draw"])
    assert (play(match, "draw").turn, heard(match)[-1]) == (1, ("draw", BACK))


@pytest.mark.parametrize(
    ("hands", "stock", "moves"),
    [
        (("7C 7D 7H", "", "7S 2C", "2D"), "", "ask 2 7"),
        (("7C", "", "7S", "2D"), "", "ask 3 7"),
        (("7C", "", "7S", "2D"), "2C", "ask 3 7, draw"),
    ],
)
def test_once_the_stock_is_gone_the_turn_passes_over_empty_hands(hands, stock, moves):
    assert play(go_fish(*hands, stock=stock), moves).turn == 2


@pytest.mark.parametrize(
    ("hands", "moves", "winners"),
    [
        (("7C 7D 7H 2C", "7S", "2D 2H 2S"), "ask 1 7, ask 2 2", (0,)),
        (("7C 7D 7H", "7S 2C", "2D 2H 2S"), "ask 1 7, ask 2 2", (0, 1)),
    ],
)
def test_the_most_sets_win_and_nobody_scores(hands, moves, winners):
    match = play(go_fish(*hands), moves)
    assert (match.outcome.winners, match.scores) == (winners, (0, 0, 0))


def test_with_pairs_two_of_a_rank_go_down_and_a_third_is_kept():
    deck = dealing("7C 7D 7H 2C 3C", "KC KD KH KS 7S", "2D 4C 5C 6C 8C")
    match = Match.start("go-fish", 3, options={"collect_pairs": True}, dealer=2, decks=[deck])
    assert (match.view(0).hand, match.view(1).hand) == (("7H", "2C", "3C"), ("7S",))
    assert play(match, "ask 2 2").view(None).pile("sets.0") == ("7C", "7D", "2C", "2D")


def test_with_pairs_the_most_pairs_win():
    match = play(go_fish("7C 2C", "7S 2D", collect_pairs=True), "ask 1 7, ask 1 2")
    assert str(match.outcome.reason) == "Seat 0 had the most pairs: 2."


@pytest.mark.parametrize(
    ("stock", "moves", "turn"),
    [("4C", "ask 2 7, draw", 2), ("", "ask 2 7", 2), ("7H", "ask 2 7, draw", 0)],
)
def test_the_turn_may_go_to_the_player_who_said_go_fish(stock, moves, turn):
    assert play(go_fish("7C", "7D", "3C", stock=stock, turn_to_asked=True), moves).turn == turn


@pytest.mark.parametrize(
    ("hands", "stock", "move"),
    [
        (("", "2C", "3C"), "4C", "draw"),
        (("7C", "2C", ""), "4C", None),
        (("7C 2D 2H", "", "7D 7H 7S 2C 2S"), "", "ask 2 2"),
        (("7C 7D", "7H", "7S"), "", "ask 1 7"),
        (("7C", "2C", "3C"), "4C", None),
        (("7C 7D", "2C", ""), "4C", None),
        (("7C 7D 2C", "7H 2D", "7S 2H 2S"), "", None),
    ],
)
def test_a_move_is_made_for_someone_only_if_all_can_see_that_there_is_no_choice(hands, stock, move):
    assert forced_move(go_fish(*hands, stock=stock).view(0)) == move
