"""Aces Up: the solver against outside results and the clock, and games won by hints alone."""

import json
from functools import cache, partial

from game import Match
from game.advice import advice_job, usual_budget
from game.core.cards import rank
from game.core.moves import Move
from game.games.aces_up import rules
from game.games.aces_up.ai import search, solver
from game.games.aces_up.ai.fast_rules import FastRules
from game.search.jobs import SeededRandom, WorkBudget, run_with_limit
from tests.bench.figures import OUTSIDE_DATA, Row, share
from tests.bench.solitaires import model_row
from tests.bench.stopwatch import timed
from tests.engine.tables import wander
from tools import prove_deals

FIRST_DEAL = 1_000_000  # well clear of the deals that were graded or tuned on
SECONDS = 2
ENDLESS = 10**9


class Clock:
    """CPU time of whole searches and of their steps."""

    def __init__(self):
        self.searches, self.longest_step = [], 0

    def run(self, job, budget):
        answer, steps = timed(job, budget, SECONDS)
        self.searches.append(sum(steps))
        self.longest_step = max(self.longest_step, *steps)
        return answer

    def __str__(self):
        times = sum(self.searches) / len(self.searches), max(self.searches), self.longest_step
        return "mean {:.2f} ms, worst {:.0f} ms, longest step {:.1f} ms".format(
            *(1000 * it for it in times)
        )


def matches(count, options=None):
    for number in range(FIRST_DEAL, FIRST_DEAL + max(2, round(count))):
        yield Match.start("aces-up", options=options, seed=number)


def verdict(match, clock):
    budget = WorkBudget(ENDLESS)
    solution = clock.run(solver.solve(match.record.state, budget), budget)
    for move in solution.moves:
        match.play(move)
    assert solution.verdict != "winnable" or match.outcome.winners
    return solution.verdict


def is_won_eagerly(match):
    budget = WorkBudget(ENDLESS)
    return bool(
        run_with_limit(search.find_eager_win(FastRules(match.record.state), budget), budget)
    )


def fewest_left(match):
    """The outside measure: the fewest cards besides aces, when no discard is held back."""
    fast_rules = FastRules(match.record.state)

    @cache
    def fewest(table, dealt):
        children = search.next_positions(fast_rules, table, dealt)
        left = (fewest(fast_rules.discard_all(child), now_dealt) for child, now_dealt in children)
        return min(left, default=table.bit_count() - 4)

    return fewest(fast_rules.discard_all(fast_rules.start[0]), fast_rules.start[1])


def outside_rows(scale):
    cases = json.loads((OUTSIDE_DATA / "aces_up_cases.json").read_text())["cases"]
    tables = [Match.start("aces-up", rules="classic", decks=[case["deck"]]) for case in cases]
    published = [case["best_non_aces_left"] for case in cases]
    yield Row(
        "Aces Up, five outside decks: fewest cards left, no discard held back",
        str([fewest_left(match) for match in tables]),
        f"published {published}",
    )
    yield Row(
        "Aces Up, five outside decks: verdicts",
        ", ".join(verdict(match, Clock()) for match in tables),
        ", ".join("lost" if left else "winnable" for left in published),
    )
    yield Row(
        "Aces Up, classic deals winnable with no discard held back",
        share(map(is_won_eagerly, matches(2000 * scale, rules.GAME.presets["classic"]))),
        "published 23.69%",
    )


def solver_rows(scale):
    presets = {"book": 4000, "classic": 600}
    groups = [(name, [rules.GAME.presets[name]], count) for name, count in presets.items()]
    others = [
        rule_set
        for rule_set in prove_deals.all_rule_sets(rules.GAME)
        if rule_set not in rules.GAME.presets.values()
    ]
    groups += [
        ("other rule sets without free_deal", [it for it in others if not it["free_deal"]], 200),
        ("other rule sets with free_deal", [it for it in others if it["free_deal"]], 50),
    ]
    for name, rule_sets, count in groups:
        clock = Clock()
        verdicts = [
            verdict(match, clock) for it in rule_sets for match in matches(count * scale, it)
        ]
        decided = len(verdicts) - verdicts.count("unknown")
        yield Row(
            f"Aces Up solver, {name}: decided in 2 s", f"{decided} of {len(verdicts)}; {clock}", ""
        )
        if name in presets:
            yield Row(f"Aces Up, {name}: winnable", share(it == "winnable" for it in verdicts), "")


def heuristic(match):
    """Discard. Else move a card so that another can go, or an ace, or the first that can move."""
    moves = match.moves()

    def appeal(text):
        match.play(text)
        pays = any(move.startswith("discard") for move in match.moves())
        match.undo()
        return pays, rank(Move.split(text).card) == "A"

    return max(moves, key=appeal) if moves[0].startswith("move") else moves[0]


def is_won_by(choose, match):
    while not match.outcome and (move := choose(match)):
        match.play(move)
    return bool(match.outcome and match.outcome.winners)


def hint_rows(scale):
    clock, rng = Clock(), SeededRandom(1)

    def hinted(match):
        budget = usual_budget("aces-up")
        return clock.run(advice_job(match.view(0), "expert", 0, budget), budget).move

    def at_random(match):
        return rng.choice(match.moves())

    def wins(choose, count):
        return share(is_won_by(choose, match) for match in matches(count * scale))

    yield Row(
        "Aces Up, book: won by following hints alone",
        wins(hinted, 2000),
        f"random {wins(at_random, 1500)}; simple heuristic {wins(heuristic, 2000)}",
    )
    yield Row("Aces Up, CPU time of a hint", str(clock), "")


def speed_row(scale):
    def expand(fast_rules, table, dealt):
        return fast_rules.discardable(table), search.next_positions(fast_rules, table, dealt)

    states = [it.record.state for deal in matches(40 * scale) for it in wander(deal, 1, 60)]
    expansions = [
        partial(expand, fast_rules, *fast_rules.start) for fast_rules in map(FastRules, states)
    ]
    return model_row(rules.GAME, states, expansions)


def run(scale):
    yield speed_row(scale)
    yield from outside_rows(scale)
    yield from solver_rows(scale)
    yield from hint_rows(scale)
