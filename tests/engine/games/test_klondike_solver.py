"""Klondike's solver and its packed model."""

from collections import Counter
from functools import partial

import pytest

from game import Match, solve
from game.core.moves import Move
from game.games.klondike.ai import solver
from game.games.klondike.ai.board import GAP, TURN, UP, Board, Play
from game.games.klondike.ai.conflicts import Knots
from game.games.klondike.ai.fast_rules import Model
from game.games.klondike.ai.search import Search
from game.games.klondike.rules import GAME
from game.search.jobs import WorkBudget, run_to_end, run_with_limit
from game.winnable import shipped_seeds
from tests.engine.klondike_tables import CLASSIC, MIXES, after, can_be_won, late_position, position
from tests.engine.tables import wander

pytestmark = pytest.mark.slow


def wins(match, moves):
    for move in moves:
        match.play(move)
    return bool(match.outcome and match.outcome.winners)


def to_the_end(search):
    budget = WorkBudget(10**6)
    return run_with_limit(search(budget), budget)


@pytest.mark.parametrize("seed", range(len(MIXES)))
def test_the_model_offers_the_card_moves_that_the_rules_do(seed):
    options = MIXES[seed]
    for match in wander(Match.start("klondike", options=options, seed=seed), seed, 40):
        state = match.record.state
        board = Board(state)
        model = Model(board, prunes=False, turns=options["strict_draw"])
        plays = [model.play_between(model.start, it) for it in model.children(model.start)]
        legal = {board.play_of(move) for move in GAME.legal_moves(state)}
        if not model.is_loose:
            assert set(plays) == (legal if model.is_strict else legal - {TURN})
            continue
        # Here a split is no play of its own, but part of sending up the card that it frees.
        splits = {
            it for it in legal if it.onto not in (UP, GAP) and it.card in board.run_of(it.card)[1:]
        }
        at_once = {it for it in plays if not board.distance(it)}
        expected = {it if it.onto in (UP, GAP) else Play(it.card) for it in legal - splits - {TURN}}
        assert at_once == expected
        for play in set(plays) - at_once:
            shift, up = map(Move.split, Board(state).make([play]))
            assert board.play_of(shift) in splits
            assert up in GAME.legal_moves(after(state, shift))


def test_verdicts_agree_with_trying_every_legal_move():
    verdicts = Counter()
    for seed in range(3 * len(MIXES)):
        match = late_position(seed, MIXES[seed % len(MIXES)])
        solution = solve(match, work=30)
        if solution.verdict == "winnable":
            assert wins(match, solution.moves)
            verdicts["winnable"] += 1
        elif solution.verdict == "lost":
            verdicts[can_be_won(match.record.state, 150)] += 1
    assert not verdicts[True]
    assert verdicts["winnable"] > 100
    assert verdicts[False] > 20


def test_pruning_loses_no_win():
    losses = 0
    for seed in range(5 * len(MIXES)):
        state = late_position(seed, MIXES[seed % len(MIXES)], 24).record.state
        whole = Model(Board(state), prunes=False)
        whole.sooner_is_better = False
        pruned, plain = Search(Model(Board(state))), Search(whole)
        to_the_end(partial(pruned.run, room=500))
        if pruned.is_exhausted:
            assert not to_the_end(partial(plain.run, room=1000))
            losses += plain.is_exhausted
    assert losses > 40


def knots_of(state, steps):
    budget = WorkBudget(steps)
    knots = Knots(Board(state), budget)
    while not knots.is_done and budget.left > 0:
        run_to_end(knots.round())
    return knots


def test_knots_agree_with_the_search_of_positions():
    agreed = Counter()
    for seed in range(10 * len(MIXES)):
        options = MIXES[seed % len(MIXES)] | {"any_in_gap": False}
        match = late_position(seed, options, 19 + seed % 3 * 4)
        knots = knots_of(state := match.record.state, 50)
        if knots.win:
            assert wins(match, Board(state).make(knots.win))
            agreed["win"] += 1
        elif knots.is_lost:
            search = Search(Model(Board(state)))
            assert not to_the_end(partial(search.run, room=2000))
            agreed["loss"] += search.is_exhausted
    assert min(agreed.values()) > 40


@pytest.mark.parametrize("seed", range(0, len(MIXES), 10))
def test_no_position_on_the_way_to_a_win_is_called_lost(seed):
    options = MIXES[seed]
    deal = shipped_seeds(GAME, options, "hard")[0]
    match = Match.start("klondike", options=options, seed=deal)
    line = solve(match, work=2000).moves
    assert line
    for number, move in enumerate(line):
        assert number % 9 or not knots_of(match.record.state, 20).is_lost
        match.play(move)


@pytest.mark.parametrize(
    ("seed", "options"), [(18, {}), (77, {}), (107, {}), (114, CLASSIC | {"draw": 3})]
)
def test_a_loss_among_very_many_positions_is_proved_by_its_knot(seed, options):
    match = Match.start("klondike", options=options, seed=seed)
    assert solve(match, work=400).verdict == "lost"


@pytest.mark.parametrize(
    ("columns", "table", "change"),
    [
        (["JS KS / QS"], {}, {"take_back": True}),
        (["TS KS KH KD / QH JS", "JD QS / QD"], {}, {"split_runs": True}),
        ([], {"talon": "9S TS JS QS KS", "used": 1}, {"redeals": "unlimited"}),
        ([], {"talon": "9S TS JS QS KS", "used": 1}, {"redeals": 2}),
        (["TS JS KS / QS"], {}, {"any_in_gap": True}),
    ],
)
def test_a_house_rule_can_turn_a_loss_into_a_win(columns, table, change):
    assert solve(position(*columns, **table), work=99).verdict == "lost"
    match = position(*columns, **table, **change)
    assert wins(match, solve(match, work=99).moves)


def test_a_finished_game_is_answered_with_no_work():
    won, lost = position("KS"), position("5S", stock="9C", used=1, rest=1)
    won.play("move KS F")
    lost.play("draw")
    assert solve(won, work=0) == ("winnable", ())
    assert solve(lost, work=0) == ("lost", ())


def test_too_little_work_gives_unknown_and_the_same_work_the_same_line():
    match = Match.start("klondike", seed=shipped_seeds(GAME, {}, "hard")[0])
    assert solve(match, work=1).verdict == "unknown"
    assert solve(match, work=500).moves == solve(match, work=500).moves != ()


def test_a_search_that_fills_its_room_starts_afresh_and_proves_nothing_by_it(monkeypatch):
    monkeypatch.setattr(solver, "FIRST_TRY", 20)
    monkeypatch.setattr(solver, "ROOM", 20)
    match = Match.start("klondike", options={"any_in_gap": True}, seed=1)
    assert solve(match, work=60).verdict == "unknown"


def test_trimming_drops_detours_and_laps_of_the_stock():
    board = Board(position("KS", stock="KH KD KC", **CLASSIC).record.state)
    up = {card: Play(card, UP) for card in ("KS", "KH", "KD", "KC")}
    line = (Play("QH"), up["KC"], Play("KD"), Play("QH", UP), up["KH"], up["KD"], up["KS"])
    moves = board.make(to_the_end(lambda budget: solver.trimmed(board, line, budget)))
    assert sorted(moves) == ["draw"] * 3 + [f"move {card} F" for card in sorted(up)]
