"""The solver's model and its short cuts, against a search through the real rules."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Match, solve
from game.core.cards import ACE_HIGH, PACK, of_rank, stacked_deck
from game.core.table import Table
from game.games.aces_up import rules
from game.games.aces_up.ai import dead_ends, free_deal_search, search
from game.games.aces_up.ai.fast_rules import Model
from game.games.aces_up.rules import GAME
from game.search.card_bits import single_bits
from game.search.jobs import SeededRandom, WorkBudget, run_with_limit
from game.winnable import shipped_seeds
from tests.engine.tables import wander
from tools.prove_deals import all_rule_sets

pytestmark = pytest.mark.slow

MIXES = all_rule_sets(GAME)
FREE_MIXES = [options for options in MIXES if options["free_deal"]]


def named(options):
    return "+".join(name for name in options if options[name]) or "book"


def after(state, move):
    table = Table(state, None)
    GAME.play(table, move)
    return table.state


def can_be_won(state, known):
    """Every legal move, with no short cut."""
    if state.outcome:
        return bool(state.outcome.winners)
    key = rules.columns(state), state.pile("stock")
    if key not in known:
        known[key] = any(can_be_won(after(state, it), known) for it in GAME.legal_moves(state))
    return known[key]


def position(options, columns, stock):
    piles = {rules.column(number): tuple(cards) for number, cards in enumerate(columns, 1)}
    state = Match.start("aces-up", options=options, seed=0).record.state
    return replace(state, piles={**piles, "stock": tuple(stock)[::-1]})


def small_position(options, seed, others):
    """The aces and a few other cards, some laid anyhow and the rest in the stock."""
    dice, cards = (
        SeededRandom(seed),
        [card for card in PACK if ACE_HIGH[card] > 9 and card[0] != "A"],
    )
    dice.shuffle(cards)
    cards = [*cards[:others], *of_rank("A")]
    dice.shuffle(cards)
    columns = [[], [], [], []]
    for _ in range(2 + dice.below(5)):
        dice.choice(columns).append(cards.pop())
    return position(options, columns, cards)


def run(search, state):
    budget = WorkBudget(10**6)
    return run_with_limit(search(Model(state), budget), budget)


def replays_to_a_win(state, path):
    for text in Model(state).moves_along(path):
        (move,) = [move for move in GAME.legal_moves(state) if str(move) == text]
        state = after(state, move)
    return state.outcome.winners == (0,)


def check_against_the_rules(state):
    path = run(free_deal_search.any_win if state.options["free_deal"] else search.eager_win, state)
    assert bool(path) == can_be_won(state, {})
    assert not path or len(path) == 1 or replays_to_a_win(state, path)
    return bool(path)


@pytest.mark.parametrize("options", MIXES, ids=named)
def test_small_positions_get_the_verdict_of_an_exhaustive_search(options):
    count, others = (14, 5) if options["free_deal"] else (30, 8)
    states = [small_position(options, seed, others) for seed in range(count)]
    assert {check_against_the_rules(state) for state in states} == {True, False}


# Each is called lost if one safeguard is taken out of the search for free dealing.
CLOSE_CALLS = {
    "held back to beat": ("no_draw aces_only", "| TC | KH | AH", "AC AD QD TH AS"),
    "held back as a prop": ("no_draw whole_stock aces_only", "| | AC | TC", "KC AH JC AS KH AD"),
    "held back and moved": ("no_draw whole_stock", "JD | AS 9D | |", "AC AD JH JC QH TS AH"),
    "helps elsewhere": ("no_draw aces_only", "| TD | | QD AH", "AS JC 9D AC QS AD KD KC"),
    "aces on top": ("whole_stock", "| AH QC | AS | JS", "AC JC TD AD"),
    "won before a bad row": ("no_draw", "| AH AS | AC | AD KS QD", "9H TD 9C QS KH JS"),
    "a draw breaks a bad row": ("", "AC | 9C | | AS KD", "AH AD JC TS"),
    "held back to allow a draw": (
        "aces_only",
        "9D AD | | KC AS 9C | JD",
        "QC KH JH TH QD AC 9S AH TS JS",
    ),
}


@pytest.mark.parametrize("name", CLOSE_CALLS)
def test_no_short_cut_loses_a_win(name):
    rules_on, columns, stock = CLOSE_CALLS[name]
    options = dict.fromkeys(["free_deal", *rules_on.split()], True)
    state = position(options, map(str.split, columns.split("|")), stock.split())
    assert replays_to_a_win(state, run(free_deal_search.any_win, state))
    assert not name.startswith("held back") or not run(search.eager_win, state)


def state_of(model, options, table, dealt):
    return position(options, model.columns(table), model.cards[dealt:])


def check_dead_ends(state, dice, count):
    """Add bystanders at random to the blockers of a dead end: the table must still be lost."""
    model, budget, known, found = Model(state), WorkBudget(10**6), {}, []
    search = free_deal_search.FreeDealSearch(model, budget)
    dead_end = search.dead_end

    def noting(table, dealt):
        if end := (yield from dead_end(table, dealt)):
            found.append((end, dealt))
        return end

    search.dead_end = noting
    run_with_limit(noting(*model.start), budget)
    for end, dealt in (dice.choice(found) for _ in range(count if found else 0)):
        table = end.blockers
        for number in range(dealt):
            places = [1 << 4 * number + lane for lane in range(4)]
            allowed = [place for place in places if not place & end.helpers]
            is_ace = model.cards[number][0] == "A"
            if allowed and not table & sum(places) and (is_ace or dice.below(2)):
                table |= dice.choice(allowed)
        if (table & model.aces).bit_count() == len(of_rank("A", model.cards[:dealt])):
            assert not model.is_won(table, dealt)
            assert not can_be_won(state_of(model, state.options, table, dealt), known)
    return bool(found)


@pytest.mark.parametrize("options", FREE_MIXES, ids=named)
def test_a_dead_end_is_lost_whatever_bystanders_are_added(options):
    states = [small_position(options, seed, 5) for seed in range(100, 108)]
    assert sum(check_dead_ends(state, SeededRandom(1), 8) for state in states) > 2


@settings(max_examples=120, deadline=None, derandomize=True)
@given(st.sampled_from(MIXES), st.integers(0, 10**6))
def test_the_model_leads_where_the_rules_do(options, seed):
    for match in wander(Match.start("aces-up", options=options, seed=seed), seed, 200):
        state = match.record.state
        model, legal = Model(state), GAME.legal_moves(state)
        table, dealt = model.start
        assert model.is_won(table, dealt) == bool(state.outcome and state.outcome.winners)
        card_moves = [table ^ card for card in single_bits(model.beaten(table))] + model.fillings(
            table
        )
        assert sorted(card_moves) == sorted(model.after(table, it) for it in legal if it.cards)
        for move in legal:
            if move.cards:
                child = model.after(table, move), dealt
            else:
                child = (model.turned if move.verb == "draw" else model.dealt_on)(table, dealt)
            now = after(state, move)
            assert model.columns(child[0]) == rules.columns(now)
            assert model.cards[child[1] :] == now.pile("stock")[::-1]
        if legal and not card_moves:
            ways = {model.columns(child) for child, _ in search.children(model, table, dealt)}
            assert ways == {rules.columns(after(state, move)) for move in legal}


def test_the_index_finds_the_newest_dead_end_that_fits():
    dice, known, ends, found = SeededRandom(1), dead_ends.DeadEnds(), [], set()

    def some_bits(count):
        return sum({1 << 13 * dice.below(16) + 12 for _ in range(count)})

    for _ in range(300):
        blockers, table = some_bits(5), some_bits(9)
        ends.append(dead_ends.DeadEnd(blockers, some_bits(5) & ~blockers))
        known.add(ends[-1])
        fits = [end for end in ends if not end.blockers & ~table and not end.helpers & table]
        assert known.fitting(table) == (fits[-1] if fits else None)
        found.add(bool(fits))
    assert found == {True, False}


def test_a_finished_game_is_answered_with_no_work():
    won = Match.start("aces-up", decks=[stacked_deck("AC AD AH AS")])
    *_, lost = wander(Match.start("aces-up", seed=1), 1, 500)
    assert solve(won, work=0) == ("winnable", ())
    assert solve(lost, work=0) == ("lost", ())


@pytest.mark.parametrize("preset", ["book", "classic"])
def test_running_out_of_work_is_not_a_loss(preset):
    number = shipped_seeds(GAME, GAME.presets[preset], "hard")[0]
    match = Match.start("aces-up", rules=preset, seed=number)
    assert solve(match, work=0) == ("unknown", ())
    assert "lost" not in {solve(match, work=work).verdict for work in range(1, 5)}


@pytest.mark.parametrize("preset", ["book", "classic"])
def test_forgetting_changes_no_verdict(monkeypatch, preset):
    monkeypatch.setattr(dead_ends, "BATCH", 3)
    monkeypatch.setattr(free_deal_search, "MOST_REMEMBERED", 7)
    monkeypatch.setattr(search, "MOST_REMEMBERED", 1)
    monkeypatch.setattr(search, "POSITIONS_A_STEP", 3)
    states = [small_position(GAME.presets[preset], seed, 6) for seed in range(200, 210)]
    assert {check_against_the_rules(state) for state in states} == {True, False}
