"""War, rule by rule."""

from dataclasses import replace

import pytest

from game import Match
from game.core.cards import BACK, PACK
from game.core.table import Substep
from game.games import lesson_of
from game.games.war.rules import MAX_FLIPS, face_down, face_up, pile
from tests.engine.tables import flip, wander


def war(*piles, flips=0, seed=0, **options):
    """A game that has come down to these piles, each listed from its top."""
    match = Match.start("war", len(piles), options=options, seed=seed)
    (step,) = match.record.steps
    state = replace(
        step.state,
        piles={pile(seat): tuple(cards.split()[::-1]) for seat, cards in enumerate(piles)},
        facts=step.state.facts._replace(flips=flips),
    )
    match.record.steps[0] = step._replace(substeps=(Substep(state, ()),))
    return match


def from_top(state, seat):
    return " ".join(state.off_top(pile(seat), 52))


def sizes(state):
    return [len(state.pile(pile(seat))) for seat in state.seats]


def test_two_players_get_half_the_pack_each_and_seat_0_flips():
    state = Match.start("war", 2, dealer=0, decks=[PACK]).record.state
    assert (state.pile("pile.1"), state.pile("pile.0")) == (PACK[::2], PACK[1::2])
    assert state.turn == 0


def test_three_players_set_the_bottom_card_aside_unseen():
    match = Match.start("war", 3, decks=[PACK])
    assert sizes(match.record.state) == [17, 17, 17]
    assert match.record.state.pile("aside") == (PACK[-1],)
    assert {card for cards in match.view(0).piles.values() for card in cards} == {BACK}


@pytest.mark.parametrize(("aces", "after"), [("low", [1, 3]), ("high", [3, 1])])
def test_the_highest_card_takes_the_pot(aces, after):
    assert sizes(flip(war("AS 5C", "2C 6C", aces=aces))) == after


def test_the_cards_are_seen_face_up_before_the_winner_takes_them():
    match = war("9S 5C", "2C 6C")
    flip(match)
    turned, taken = (view for view, _ in match.record.substep_views(None, 1))
    assert (turned.pile("up.0"), turned.pile("up.1")) == (("9S",), ("2C",))
    assert (turned.facts.laid, taken.facts.laid) == (("U", "U"), ("", ""))


def test_a_war_is_for_six_cards():
    match = war("7H 2C KS 3C", "7C QD 5D 4C")
    assert flip(match).facts.wars == 1
    state = flip(match)
    assert (sizes(state), state.facts.wars, state.facts.rounds) == ([7, 1], 0, 1)


def test_a_double_war_is_for_ten_cards():
    match = war("7H 2C 9S 3C 4D 5S", "7C QD 9D 4C JD 6S")
    assert flip(match, 2).facts[:2] == (("UDU", "UDU"), 2)
    assert sizes(flip(match)) == [1, 11]


def test_a_tie_between_the_two_low_cards_draws_all_three_into_the_war():
    match = war("KS 2C 3D 4D", "5C 2D 9D 4H", "5H 2H 8D 4S")
    assert flip(match).facts.wars == 1
    assert sizes(flip(match)) == [1, 10, 1]


def test_one_card_left_in_a_war_is_laid_face_up():
    assert sizes(flip(war("7H KS", "7C QD 5D 4C"), 2)) == [5, 1]


def test_a_player_with_no_card_for_the_war_is_out_and_the_next_seat_flips():
    match = war("KS", "KC 2D 3D 4H", "5H 2H 8D 4S")
    assert flip(match).turn == 1
    state = flip(match)
    assert sizes(state) == [0, 1, 8]
    assert "KS" in state.pile("pile.2")


def test_a_tie_that_leaves_one_player_with_cards_wins_at_once():
    state = flip(war("7H", "7C 2D"))
    assert (state.outcome.winners, sizes(state)) == ((1,), [0, 3])


def test_a_tie_that_leaves_nobody_with_cards_is_a_draw():
    assert flip(war("7H", "7C")).outcome.winners == ()


def test_the_last_player_with_cards_wins():
    assert flip(war("8H", "7C")).outcome.winners == (0,)


def test_with_three_cards_down_a_short_pile_keeps_its_last_to_turn_up():
    match = war("7H 2C 3C 4C 9S 5C", "7C QD 9D", "8C 2D 3D 4D 5D 6D", cards_down=3)
    assert flip(match, 2).facts.laid == ("UDDDU", "UDU", "UDDDU")


def test_winnings_are_shuffled_under_the_pile_and_no_event_tells_their_order():
    matches = [war("7H 2C KS 3C", "7C QD 5D 4C", seed=seed) for seed in range(6)]
    orders = {from_top(flip(match, 2), 0) for match in matches}
    assert len(orders) > 1
    assert all(order.startswith("3C") for order in orders)
    (history,) = {match.view(0).history for match in matches}
    assert not {"2C", "QD"} & {card for event in history for card in event.cards}


def test_in_order_the_winners_cards_go_under_first_and_then_clockwise():
    match = war("5S 2C 3D 4D", "5C 2D 9D 4H", "6H 2H 8D 4S", pick_up="in-order")
    assert from_top(flip(match, 2), 1) == "4H 5C 2D 9D 6H 2H 8D 5S 2C 3D"


def test_in_order_a_position_that_repeats_is_a_draw():
    match = war("2C 5C 3C", "6C 4C", pick_up="in-order")
    first = flip(match)
    assert not flip(match, 5).outcome
    again = flip(match)
    assert [from_top(again, seat) for seat in (0, 1)] == [from_top(first, seat) for seat in (0, 1)]
    assert (again.outcome.winners, again.outcome.reason.code) == ((), "repeated")


def test_in_order_the_opening_is_remembered_by_rank():
    state = Match.start("war", options={"pick_up": "in-order"}, dealer=1, decks=[PACK]).record.state
    assert state.seen_positions.has("/".join(["".join(card[0] for card in PACK[::2])] * 2))


@pytest.mark.parametrize(("pick_up", "is_drawn"), [("in-order", True), ("shuffled", False)])
def test_only_in_order_is_a_game_drawn_after_10000_flips(pick_up, is_drawn):
    match = war("KS 2C 4C", "2D KH 3C", flips=MAX_FLIPS - 2, pick_up=pick_up)
    assert not flip(match).outcome
    outcome = flip(match).outcome
    assert (outcome is not None and outcome.winners == ()) == is_drawn


def test_a_short_game_counts_a_war_as_one_round_and_the_most_cards_win():
    decks = lesson_of("war").parts[0].deal.decks
    match = Match.start("war", options={"short_game": 10}, dealer=1, decks=decks)
    assert not flip(match, 10).outcome
    state = flip(match)
    assert (sizes(state), state.outcome.winners) == ([32, 20], (0,))


def test_players_level_after_a_short_game_share_the_win():
    match = war("KS 2C KC 2H KD 2S 9C 3C 9D 3D", "4C QS 4D QC 4H QD 5C 8C 5D 8D", short_game=10)
    assert flip(match, 10).outcome.winners == (0, 1)


def test_the_facts_describe_the_pot_at_every_pause():
    *_, match = wander(Match.start("war", 3, options={"cards_down": 3}, seed=1), 0, 200)
    states = [beat.state for step in match.record.steps[1:] for beat in step.substeps]
    assert any(state.facts.wars for state in states)
    for state in states:
        for seat, laid in enumerate(state.facts.laid):
            assert laid.count("U") == len(state.pile(face_up(seat)))
            assert laid.count("D") == len(state.pile(face_down(seat)))
            assert not state.pile(f"won.{seat}")
