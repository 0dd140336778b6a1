"""Klondike: how many deals the solver decides, and how many the hints win."""

import csv
from collections import Counter
from functools import partial
from itertools import islice
from statistics import fmean

from scipy.stats import binomtest

from game import Match, solve
from game.advice import SOLVER_SECONDS, advice_job, usual_budget
from game.games.klondike.ai import solver
from game.games.klondike.ai.board import MutablePiles
from game.games.klondike.ai.casual_player import casual_games
from game.games.klondike.ai.fast_rules import FastRules
from game.games.klondike.rules import GAME
from game.search.jobs import SeededRandom, WorkBudget
from tests.bench.figures import OUTSIDE_DATA, Row, share
from tests.bench.solitaires import model_row
from tests.bench.stopwatch import timed
from tests.engine.tables import wander

FIRST_DEAL = 2_000_000  # well clear of the deals that the searches were tuned on
PATIENCE = 50_000  # steps of the solver, for the share of deals that can be won
TUNED_ON = 200  # the first so many published deals
DRAW_3 = {"rules": "classic", "options": {"draw": 3}}


class Stopwatch:
    """CPU time of whole searches, and of the longest step of each."""

    def __init__(self):
        self.totals, self.longest_steps = [], []

    def run(self, job, budget, seconds=float("inf")):
        answer, steps = timed(job, budget, seconds)
        self.totals.append(sum(steps))
        self.longest_steps.append(max(steps))
        return answer

    def row(self, measure):
        steps = sorted(1000 * it for it in self.longest_steps)
        return Row(
            measure,
            f"mean {1000 * fmean(self.totals):.1f} ms, worst {1000 * max(self.totals):.0f} ms; "
            f"longest step {steps[-1]:.1f} ms, under {steps[len(steps) * 99 // 100]:.1f} ms "
            "in 99% of searches",
            "",
        )


def published():
    with (OUTSIDE_DATA / "klondike_verdicts.csv").open() as file:
        for row in csv.DictReader(file):
            columns = [cards_in(text) for text in row["piles_bottom_first"].split("/")]
            deck = [column[depth] for depth in range(7) for column in columns[depth:]]
            deck += cards_in(row["stock_first_turned_first"])
            verdict = "winnable" if row["draw3_published"] == "solved" else "lost"
            yield Match.start("klondike", decks=[deck], **DRAW_3), verdict


def cards_in(text):
    return [text[place : place + 2] for place in range(0, len(text), 2)]


def verdict_of(match, watch):
    budget = WorkBudget(10**9)
    solution = watch.run(solver.solve(match.record.state, budget), budget, SOLVER_SECONDS)
    for move in solution.moves:
        match.play(move)
    assert (solution.verdict == "winnable") == bool(match.outcome and match.outcome.winners)
    return solution.verdict


def decided(verdicts):
    counts = f"{verdicts.count('winnable')} winnable, {verdicts.count('lost')} lost"
    return f"{share(it != 'unknown' for it in verdicts)}: {counts}"


def hints_win(match, watch):
    while not match.outcome:
        budget = usual_budget("klondike")
        move = watch.run(advice_job(match.view(0), "expert", 0, budget), budget).move
        if move is None:
            return False
        match.play(move)
    return bool(match.outcome.winners)


def casual_player_wins(match):
    return next(casual_games(match.record.state, SeededRandom(0)))


def fresh_deals(count, **rules):
    """One at a time: a heap of finished matches would add garbage collection to the timings."""
    return (Match.start("klondike", seed=FIRST_DEAL + n, **rules) for n in range(max(2, count)))


def hint_rows(scale):
    """bench_release.py has the share of deals that hints win, on more deals."""
    for name, count, rules in (("classic, draw 3", 30, DRAW_3), ("book", 20, {})):
        watch, games = Stopwatch(), int(count * scale)
        casual = share(casual_player_wins(match) for match in fresh_deals(games, **rules))
        won = share(hints_win(match, watch) for match in fresh_deals(games, **rules))
        yield Row(f"Klondike {name}: won by hints alone", won, f"casual player {casual}")
        yield watch.row(f"Klondike {name}: CPU time of a hint")


def solver_rows(scale):
    watch = Stopwatch()
    sample = islice(published(), TUNED_ON, TUNED_ON + max(2, int(800 * scale)))
    cases = [(verdict_of(match, watch), truth) for match, truth in sample]
    verdicts = [verdict for verdict, _ in cases]
    wrong = sum(verdict not in ("unknown", truth) for verdict, truth in cases)
    yield Row(
        "Klondike classic, draw 3: published deals decided in 2 s",
        f"{decided(verdicts)}, {wrong} wrong",
        f"published: {sum(truth == 'winnable' for _, truth in cases)} winnable",
    )
    yield watch.row("Klondike: CPU time of the solver")


def winnable_row(scale):
    """The low bound takes every undecided deal as lost, and the high one as winnable."""
    verdicts = Counter()
    for match in fresh_deals(int(4000 * scale)):
        solution = solve(match, work=PATIENCE)
        for move in solution.moves:
            match.play(move)
        assert (solution.verdict == "winnable") == bool(match.outcome and match.outcome.winners)
        verdicts[solution.verdict] += 1
    count, won = verdicts.total(), verdicts["winnable"]
    low = binomtest(won, count).proportion_ci(method="wilson").low
    high = binomtest(won + verdicts["unknown"], count).proportion_ci(method="wilson").high
    return Row("Klondike book: deals that can be won", f"{low:.1%} to {high:.1%}: {verdicts}", "")


def speed_row(scale):
    matches = fresh_deals(int(40 * scale))
    states = [it.record.state for match in matches for it in wander(match, 1, 60)]
    models = [FastRules(MutablePiles(state), prunes=False, may_draw=False) for state in states]
    return model_row(GAME, states, [partial(it.children, it.start) for it in models])


def run(scale):
    yield speed_row(scale)
    yield from hint_rows(scale)
    yield from solver_rows(scale)
    yield winnable_row(scale)
