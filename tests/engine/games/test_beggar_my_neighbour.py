"""Beggar My Neighbour, rule by rule, and against the published records."""

from dataclasses import replace

import pytest

from game import Match
from game.core.cards import PACK
from game.core.table import Substep
from game.games import lesson_of
from game.games.beggar_my_neighbour.rules import Facts, forfeit_for, pile_of
from tests.engine.tables import flip

GAME = "beggar-my-neighbour"

# Each pile from its top, "-" for any spot card; then the cards laid and the pots taken.
RECORDS = {
    "Paulhus": ("------------KAQ----J------", "-JQQK---K----JK--QA-A-JA--", 4791, 670),
    "Kleber": ("---JQ---K-A----A-J-K---QK-", "-J-----------AJQA----K---Q", 5790, 805),
    "Mann and Wu": ("K-KK----K-A-----JAA--Q--J-", "---Q---Q-J-----J------AQ--", 7157, 1007),
    "Rucklidge": ("-J------Q------AAA-----QQ-", "K----JA-----------KQ-K-JJK", 7959, 1122),
    "Nessler": ("---AJ--Q---------QAKQJJ-QK", "-----A----KJ-K--------A---", 8344, 1164),
}
CASELLA = ("---K---Q-KQAJ-----AAJ--J--", "----------Q----KQ-J-----KA")


def mark(card):
    return card[0] if forfeit_for(card) else "-"


def spelled(*piles):
    """Real cards for piles such as "--K-", bottom first."""
    unused = {each: [card for card in PACK if mark(card) == each] for each in "-JQKA"}
    return [tuple(unused[each].pop() for each in reversed(marks)) for marks in piles]


def dealt(*piles):
    deck = [card for row in zip(*spelled(*piles), strict=True) for card in row]
    return Match.start(GAME, len(piles), dealer=len(piles) - 1, decks=[deck])


def beggar(*piles, pots=0, **options):
    """A game that has come down to these piles, with seat 0 to lead."""
    match = Match.start(GAME, len(piles), options=options, dealer=len(piles) - 1)
    (step,) = match.record.steps
    cards = {pile_of(seat): cards for seat, cards in enumerate(spelled(*piles))}
    state = replace(step.state, piles=cards, facts=Facts(pots=pots))
    match.record.steps[0] = step._replace(substeps=(Substep(state, ()),))
    return match


def piles_of(state):
    return ["".join(map(mark, state.off_top(pile_of(seat), 52))) for seat in state.seats]


def test_the_whole_pack_is_dealt_and_the_dealers_left_starts():
    state = Match.start(GAME, 5, dealer=2).record.state
    assert (list(map(len, piles_of(state))), state.turn) == ([10, 10, 10, 11, 11], 3)


def test_spot_cards_pass_the_turn_round():
    match = beggar("--", "--", "--")
    assert [flip(match).turn for _ in range(3)] == [1, 2, 0]


@pytest.mark.parametrize(("card", "owed"), [("J", 1), ("Q", 2), ("K", 3), ("A", 4)])
def test_a_debt_paid_in_spot_cards_gives_the_claimant_the_pot_and_the_lead(card, owed):
    match = beggar(card + "-", "-----", "-")
    for left in range(owed, 0, -1):
        state = flip(match)
        assert (state.turn, state.facts.owed, state.facts.claimant) == (1, left, 0)
    state = flip(match)
    assert (state.turn, state.facts) == (0, Facts(pots=1))
    assert piles_of(state)[0] == "-" + card + "-" * owed


def test_a_court_card_stops_the_paying_and_the_next_player_owes():
    state = flip(beggar("A-", "-Q-", "---"), 3)
    assert (state.turn, state.facts.owed, state.facts.claimant) == (2, 2, 1)


def test_the_whole_pot_is_seen_before_it_goes_under_in_the_order_played():
    match = beggar("-J-", "---")
    state = flip(match, 4)
    (paid, _), _ = match.record.substep_views(None, 4)
    assert (len(paid.pile("pot")), paid.facts.owed, paid.facts.claimant) == (4, 0, 0)
    assert state.off_top("pile.0", 5)[1:] == paid.pile("pot")


def test_a_last_card_can_still_win_the_pot():
    state = flip(beggar("J", "--"), 2)
    assert (piles_of(state), state.outcome) == (["J-", "-"], None)


def test_a_player_is_not_out_until_called_on_to_lay():
    match = beggar("-", "--", "--")
    assert flip(match, 2).facts.out == set()
    state = flip(match)
    assert (state.facts.out, state.turn) == ({0}, 1)


def test_a_player_with_no_cards_is_out_once_a_pot_is_taken():
    assert flip(beggar("-", "J-", "--"), 3).facts.out == {0}


def test_the_rest_of_a_debt_passes_to_the_next_player():
    state = flip(beggar("A-", "-", "----"), 2)
    assert (state.turn, state.facts.owed, state.facts.out) == (2, 3, {1})


def test_a_debt_that_comes_round_to_the_claimant_wins_the_pot_and_the_game():
    state = flip(beggar("A", "-", "-"), 3)
    assert (piles_of(state), state.outcome.winners) == (["A--", "", ""], (0,))


def test_the_last_player_in_takes_a_pot_that_nobody_claimed():
    state = flip(beggar("-", "-"), 2)
    assert (piles_of(state), state.outcome.winners) == (["", "--"], (1,))


def test_a_short_game_goes_to_the_most_cards():
    deck = lesson_of(GAME).parts[0].deal.decks[0]
    state = flip(Match.start(GAME, options={"short_game": 5}, dealer=1, decks=[deck]), 24)
    assert (state.facts.pots, state.outcome.winners) == (5, (0,))


def test_players_level_after_a_short_game_share_the_win():
    assert flip(beggar("J-", "----", "-", pots=4, short_game=5), 2).outcome.winners == (0, 1)


def played_out(match):
    while not match.outcome:
        match.play("flip")
    return match.record.cursor, match.record.state.facts.pots


@pytest.mark.parametrize("finder", RECORDS)
def test_the_record_games_come_out_exactly(finder):
    one, other, cards, pots = RECORDS[finder]
    match = dealt(one, other)
    assert played_out(match) == (cards, pots)
    assert len(match.outcome.winners) == 1


def test_brayden_casellas_endless_game_is_drawn_at_its_first_repeat():
    match = dealt(*CASELLA)
    assert played_out(match) == (474, 66)
    assert (match.outcome.winners, match.outcome.reason.code) == ((), "repeated")


def test_the_opening_counts_as_a_position():
    state = dealt(*CASELLA).record.state
    piles = ("".join(str("-JQKA".index(each)) for each in reversed(marks)) for marks in CASELLA)
    assert state.seen_positions.has("/".join(("0", *piles)))
