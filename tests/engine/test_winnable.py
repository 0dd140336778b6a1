"""Winnable deals: proved on the spot, shipped, and of the day."""

from itertools import islice

import pytest

from game import Match, winnable
from game.games import find_game, solver_of
from game.search.thinking import Dice, finished
from game.winnable import GRADES, mix_of, of_the_day, proving, reproving, stocked
from tools.grade import mixes

pytestmark = pytest.mark.slow

KLONDIKE, ACES_UP = SOLITAIRES = find_game("klondike"), find_game("aces-up")
both = pytest.mark.parametrize("game", SOLITAIRES, ids=lambda game: game.id)


def wins(game, options, seed, line):
    match = Match.start(game.id, options=options, seed=seed)
    for move in line:
        match.play(move)
    return bool(match.outcome and match.outcome.winners)


def test_a_mix_is_named_by_the_rules_that_bear_on_a_win():
    assert mix_of(KLONDIKE, {"scoring": "vegas", "redeals": 1}) == "book"
    assert mix_of(KLONDIKE, {"any_in_gap": True, "redeals": 0}) == "redeals=0 any_in_gap"
    assert len({mix_of(KLONDIKE, it) for it in mixes(KLONDIKE)}) == 128


@both
def test_every_mix_has_a_stock_whose_lines_win_by_the_real_rules(game):
    dice = Dice(1)
    for place, options in enumerate(mixes(game)):
        lists = solver_of(game.id).deals(options)
        assert len({seed for grade in GRADES for seed in lists[grade]}) >= 60
        seed = dice.choice(lists[GRADES[place % 3]])
        assert wins(game, options, seed, finished(reproving(game, options, seed))), options


@both
def test_the_stock_runs_out_rather_than_repeat_a_deal(game):
    had = []
    while seed := stocked(game, {}, "hard", lambda seed: seed not in had):
        had.append(seed)
    assert tuple(had) == solver_of(game.id).deals(game.presets["book"])["hard"]


@both
@pytest.mark.parametrize("grade", GRADES)
def test_a_proof_wins_and_its_grade_does_not_depend_on_what_was_asked_for(game, grade):
    options = game.presets["classic"]
    proof = finished(proving(game, options, 500, [grade]))
    assert proof.grade == grade
    assert wins(game, options, proof.seed, proof.line)
    assert finished(proving(game, options, proof.seed)) == proof
    assert finished(reproving(game, options, proof.seed)) == proof.line


def test_a_lost_deal_has_no_line_and_is_passed_over():
    lost = [seed for seed in range(12) if not finished(reproving(ACES_UP, {}, seed))]
    assert lost
    assert not {finished(proving(ACES_UP, {}, seed)).seed for seed in lost} & set(lost)


def test_proving_pauses_between_deals_and_wraps_round_the_last_seed(monkeypatch):
    tried, dealt = [], winnable._dealt
    monkeypatch.setattr(winnable, "_dealt", lambda *it: tried.append(it[2]) or dealt(*it))
    thinking = proving(KLONDIKE, {"draw": 3, "redeals": 0}, 2**64 - 1, ["easy"])
    counts = [len(tried) for _ in islice(thinking, 8)]
    assert set(counts) == set(range(1, counts[-1] + 1))
    assert tried[:2] == [2**64 - 1, 0]


@both
def test_harder_grades_are_won_less_often_with_fresh_luck(game):
    solver, dice, won = solver_of(game.id), Dice(2**40), []
    for seeds in solver.deals(game.presets["book"]).values():
        states = (Match.start(game.id, seed=seed).record.state for seed in seeds)
        won.append(sum(next(solver.prover.casual_games(state, dice)) for state in states))
    assert won[0] > won[1] + 4 > won[2] + 8


@pytest.mark.parametrize(
    ("game", "options", "day", "seed"),
    [
        # The early days.
        (KLONDIKE, {}, "2026-12-31", 803),
        (KLONDIKE, {"scoring": "vegas"}, "2026-06-15", 1_010),
        (ACES_UP, {}, "2026-12-31", 2_259),
        # Devices on different versions must agree on a day's deal, so these must not change.
        (KLONDIKE, {}, "2027-01-01", 57_780_715_249),
        (KLONDIKE, {"draw": 3, "redeals": 0}, "2027-01-01", 474_110_273_991),
        (KLONDIKE, {"draw": 3, "redeals": "unlimited"}, "2026-12-31", 353_181_072_450),
        (KLONDIKE, {"any_in_gap": True}, "2040-02-29", 15_340_150_991),
        (ACES_UP, {}, "2027-01-01", 227_295_778_945),
        (ACES_UP, {"aces_only": True}, "2040-02-29", 424_708_168_176),
    ],
)
def test_a_day_keeps_its_deal(game, options, day, seed):
    proof = finished(of_the_day(game, options, day))
    assert proof.seed == seed
    assert wins(game, options, seed, proof.line)
    assert finished(reproving(game, options, seed)) == proof.line


def test_each_day_has_a_deal_of_its_own():
    days = [f"2027-01-{day:02}" for day in range(1, 32)]
    assert len({finished(of_the_day(ACES_UP, {}, day)).seed for day in days}) == len(days)


def test_the_almanac_spares_a_slow_mix_its_search(monkeypatch):
    tried, dealt = [], winnable._dealt
    monkeypatch.setattr(winnable, "_dealt", lambda *it: tried.append(it[2]) or dealt(*it))
    options = {"draw": 3, "redeals": 0, "split_runs": True}
    proofs = [finished(of_the_day(KLONDIKE, options, day)) for day in ("2026-12-01", "2028-12-31")]
    assert tried == [proof.seed for proof in proofs]


@pytest.mark.parametrize(
    ("ask", "said"),
    [
        (lambda: stocked(KLONDIKE, {}, "any", bool), "medium"),
        (lambda: finished(proving(KLONDIKE, {}, 1, [])), "medium"),
        (lambda: finished(proving(KLONDIKE, {"draw": 2}, 1)), "draw"),
        (lambda: finished(of_the_day(find_game("war"), {}, "2027-01-01")), "klondike"),
    ],
)
def test_bad_input_is_refused(ask, said):
    with pytest.raises(ValueError, match=said):
        ask()
