"""The solver's fast rules and its short cuts, against a search through the real rules."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Match, solve
from game.core.cards import ACE_HIGH, PACK, of_rank, stacked_deck
from game.core.table import Table
from game.games.aces_up import rules
from game.games.aces_up.ai import dead_ends, free_deal_search, search
from game.games.aces_up.ai.fast_rules import FastRules
from game.games.aces_up.rules import GAME
from game.search.card_bits import single_bits
from game.search.jobs import SeededRandom, WorkBudget, run_with_limit
from game.winnable import shipped_seeds
from tests.engine.tables import wander
from tools.prove_deals import all_rule_sets

pytestmark = pytest.mark.slow

RULE_SETS = all_rule_sets(GAME)
FREE_RULE_SETS = [options for options in RULE_SETS if options["free_deal"]]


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
    rng, cards = (
        SeededRandom(seed),
        [card for card in PACK if ACE_HIGH[card] > 9 and card[0] != "A"],
    )
    rng.shuffle(cards)
    cards = [*cards[:others], *of_rank("A")]
    rng.shuffle(cards)
    columns = [[], [], [], []]
    for _ in range(2 + rng.below(5)):
        rng.choice(columns).append(cards.pop())
    return position(options, columns, cards)


def run(search, state):
    budget = WorkBudget(10**6)
    return run_with_limit(search(FastRules(state), budget), budget)


def replays_to_a_win(state, path):
    for text in FastRules(state).moves_along(path):
        (move,) = [move for move in GAME.legal_moves(state) if str(move) == text]
        state = after(state, move)
    return state.outcome.winners == (0,)


def check_against_the_rules(state):
    path = run(
        free_deal_search.find_any_win if state.options["free_deal"] else search.find_eager_win,
        state,
    )
    assert bool(path) == can_be_won(state, {})
    assert not path or len(path) == 1 or replays_to_a_win(state, path)
    return bool(path)


@pytest.mark.parametrize("options", RULE_SETS, ids=named)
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
    assert replays_to_a_win(state, run(free_deal_search.find_any_win, state))
    assert not name.startswith("held back") or not run(search.find_eager_win, state)


def state_of(fast_rules, options, table, dealt):
    return position(options, fast_rules.columns(table), fast_rules.cards[dealt:])


def check_dead_ends(state, rng, count):
    """Add bystanders at random to the blockers of a dead end: the table must still be lost."""
    fast_rules, budget, known, found = FastRules(state), WorkBudget(10**6), {}, []
    search = free_deal_search.FreeDealSearch(fast_rules, budget)
    find_dead_end = search.find_dead_end

    def noting(table, dealt):
        if end := (yield from find_dead_end(table, dealt)):
            found.append((end, dealt))
        return end

    search.find_dead_end = noting
    run_with_limit(noting(*fast_rules.start), budget)
    for end, dealt in (rng.choice(found) for _ in range(count if found else 0)):
        table = end.blockers
        for number in range(dealt):
            places = [1 << 4 * number + column for column in range(4)]
            allowed = [place for place in places if not place & end.helpers]
            is_ace = fast_rules.cards[number][0] == "A"
            if allowed and not table & sum(places) and (is_ace or rng.below(2)):
                table |= rng.choice(allowed)
        if (table & fast_rules.aces).bit_count() == len(of_rank("A", fast_rules.cards[:dealt])):
            assert not fast_rules.is_won(table, dealt)
            assert not can_be_won(state_of(fast_rules, state.options, table, dealt), known)
    return bool(found)


@pytest.mark.parametrize("options", FREE_RULE_SETS, ids=named)
def test_a_dead_end_is_lost_whatever_bystanders_are_added(options):
    states = [small_position(options, seed, 5) for seed in range(100, 108)]
    assert sum(check_dead_ends(state, SeededRandom(1), 8) for state in states) > 2


@settings(max_examples=120, deadline=None, derandomize=True)
@given(st.sampled_from(RULE_SETS), st.integers(0, 10**6))
def test_the_fast_rules_lead_where_the_rules_do(options, seed):
    for match in wander(Match.start("aces-up", options=options, seed=seed), seed, 200):
        state = match.record.state
        fast_rules, legal = FastRules(state), GAME.legal_moves(state)
        table, dealt = fast_rules.start
        assert fast_rules.is_won(table, dealt) == bool(state.outcome and state.outcome.winners)
        card_moves = [
            table ^ card for card in single_bits(fast_rules.discardable(table))
        ] + fast_rules.after_each_gap_move(table)
        assert sorted(card_moves) == sorted(
            fast_rules.after_move(table, it) for it in legal if it.cards
        )
        for move in legal:
            if move.cards:
                child = fast_rules.after_move(table, move), dealt
            else:
                child = (fast_rules.draw_or_deal if move.verb == "draw" else fast_rules.deal_row)(
                    table, dealt
                )
            now = after(state, move)
            assert fast_rules.columns(child[0]) == rules.columns(now)
            assert fast_rules.cards[child[1] :] == now.pile("stock")[::-1]
        if legal and not card_moves:
            ways = {
                fast_rules.columns(child)
                for child, _ in search.next_positions(fast_rules, table, dealt)
            }
            assert ways == {rules.columns(after(state, move)) for move in legal}


def test_the_index_finds_the_newest_dead_end_that_fits():
    rng, known, ends, found = SeededRandom(1), dead_ends.DeadEndIndex(), [], set()

    def some_bits(count):
        return sum({1 << 13 * rng.below(16) + 12 for _ in range(count)})

    for _ in range(300):
        blockers, table = some_bits(5), some_bits(9)
        ends.append(dead_ends.DeadEnd(blockers, some_bits(5) & ~blockers))
        known.add(ends[-1])
        fits = [end for end in ends if not end.blockers & ~table and not end.helpers & table]
        assert known.find_match(table) == (fits[-1] if fits else None)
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
    monkeypatch.setattr(dead_ends, "BATCH_SIZE", 3)
    monkeypatch.setattr(free_deal_search, "MAX_REMEMBERED", 7)
    monkeypatch.setattr(search, "MAX_REMEMBERED", 1)
    monkeypatch.setattr(search, "POSITIONS_PER_STEP", 3)
    states = [small_position(GAME.presets[preset], seed, 6) for seed in range(200, 210)]
    assert {check_against_the_rules(state) for state in states} == {True, False}
