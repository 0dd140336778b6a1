"""What the computer players share: card bits, and the race of moves over sampled deals."""

from itertools import count
from math import sqrt
from statistics import fmean, pstdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.cards import ACE_HIGH, PACK, PACK_INDEX, in_order
from game.search.card_bits import CardBits, single_bits, sum_values
from game.search.jobs import WorkBudget, finished_job, run_with_limit
from game.search.move_race import GainStats, race


@given(st.permutations(range(60)), st.sets(st.sampled_from(PACK)))
def test_cards_go_to_bits_and_back_in_any_numbering(places, cards):
    bits = CardBits(lambda card: places[PACK_INDEX[card]])
    mask = bits.mask(cards)
    assert bits.cards(mask) == in_order(cards)
    assert single_bits(mask) == sorted(1 << places[PACK_INDEX[card]] for card in cards)
    heights = {bit: ACE_HIGH[card] for bit, card in bits.card.items()}
    assert sum_values(heights, mask) == sum(ACE_HIGH[card] for card in cards)


@given(st.lists(st.integers(-30, 30), min_size=1))
def test_a_tally_has_the_mean_and_standard_error_of_its_gains(gains):
    tally = GainStats()
    for gain in gains:
        tally.add(gain)
    assert tally.mean == pytest.approx(fmean(gains))
    assert tally.error == pytest.approx(pstdev(gains) / sqrt(len(gains)), abs=1e-6)


def run(moves, deals, steps, *behind):
    """A move is the number that it adds to a deal's luck. Gives the tallies and the play-outs."""
    played, budget = [], WorkBudget(steps)

    def play_out(move, deal):
        played.append((move, deal))
        return finished_job(move + 1000 * deal)

    return run_with_limit(race(moves, iter(deals), play_out, budget, *behind), budget), played


def test_the_luck_of_the_deals_cancels_out():
    tallies, _ = run([5, 7, 2], [0, 9, -4, 3], 100)
    figures = {move: (it.deals, it.mean, it.error) for move, it in tallies.items()}
    assert figures == {5: (4, 0, 0), 7: (4, 2, 0), 2: (4, -3, 0)}


@pytest.mark.parametrize("steps", range(10))
def test_only_whole_deals_are_played_and_only_within_the_budget(steps):
    tallies, played = run([1, 2, 3], count(), steps)
    assert played == [(move, deal) for deal in range(steps // 3) for move in (1, 2, 3)]
    assert (tallies[3].deals, tallies[3].mean, tallies[3].error) == (steps // 3, 2 * (steps > 2), 0)


def test_a_lone_move_needs_no_race():
    assert run([1], count(), 100) == ({1: GainStats()}, [])


def test_a_dropped_move_keeps_its_tally_and_leaves_its_steps_to_the_others():
    tallies, _ = run([1, 2, 3], count(), 16, lambda running, deals: [2] if deals == 2 else [])
    assert {move: it.deals for move, it in tallies.items()} == {1: 7, 2: 2, 3: 7}


def test_the_first_move_may_be_dropped_and_the_last_one_left_ends_the_race():
    def worst(running, deals):
        yield min(running, key=lambda move: running[move].total)

    tallies, played = run([1, 5, 3], count(), 100, worst)
    assert played == [(1, 0), (5, 0), (3, 0), (5, 1), (3, 1)]
    assert tallies[5].total - tallies[3].total == 2 * (5 - 3)


def test_a_race_pauses_after_each_play_out_and_when_cut_off_finishes_its_deal():
    budget = WorkBudget(10**9)
    thinking = race("abc", count(), lambda move, deal: finished_job(0), budget)
    for _ in range(4):
        next(thinking)
    budget.cut_off()
    assert sum(1 for _ in thinking) == 2
