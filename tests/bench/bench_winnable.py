"""Winnable deals: whether the grades differ for a player who does not peek, and what they cost."""

from statistics import fmean

from game import Match, hint
from game.games import find_game
from game.search.grades import GRADES
from game.winnable import prove_next_deal, shipped_seeds, winning_line
from tests.bench.figures import Row, share
from tests.bench.stopwatch import timed
from tools.prove_deals import graded

FIRST_DEAL = 3_000_000  # clear of the stock
CLASSIC = find_game("klondike").classic
# A game, its rules, and the deals of each grade to play. Some are slow to find.
CASES = [
    ("klondike", {}, 60),
    ("klondike", {**CLASSIC, "draw": 3}, 60),
    ("klondike", {"draw": 3, "redeals": 2}, 30),
    ("klondike", {**CLASSIC, "any_in_gap": True}, 30),
    ("klondike", {"draw": 3, "redeals": 0}, 10),
    ("aces-up", {}, 200),
    ("aces-up", find_game("aces-up").classic, 200),
    ("aces-up", {"aces_only": True}, 30),
    ("aces-up", {"no_draw": True, "whole_stock": True, "aces_only": True}, 30),
]


def hints_win(game, options, seed):
    """Hints are given only the view, and have no part in grading."""
    match = Match.start(game.id, options=options, seed=seed)
    while not match.outcome and not match.is_going_nowhere:
        if not (move := hint(match.view(0), work=300).move):
            break
        match.play(move)
    return bool(match.outcome and match.outcome.winners)


def grades_row(game, options, count):
    lists = graded(game, options, FIRST_DEAL, count)
    won = (share(hints_win(game, options, seed) for seed in lists[grade]) for grade in GRADES)
    measure = f"{game.id}, {options or 'book'}: easy, medium and hard deals won by hints"
    return Row(measure, "; ".join(won), "")


def cost(searches):
    runs = [timed(search)[1] for search in searches]
    totals = [1000 * sum(steps) for steps in runs]
    return (
        f"{fmean(map(len, runs)):.0f} steps, mean {fmean(totals):.0f} ms, worst {max(totals):.0f} "
        f"ms, longest step {1000 * max(map(max, runs)):.1f} ms (n={len(runs)})"
    )


def cost_rows(game, options, count):
    name = f"{game.id}, {options or 'book'}"
    starts = [FIRST_DEAL + 100_000 * place for place in range(count)]
    yield Row(f"{name}: proving", cost(prove_next_deal(game, options, it) for it in starts), "")
    for grade in GRADES:
        searches = (
            prove_next_deal(game, options, it, [grade]) for it in starts[: max(2, count // 4)]
        )
        yield Row(f"{name}: proving, {grade} only", cost(searches), "")
    seeds = [
        seed for grade in GRADES for seed in shipped_seeds(game, options, grade)[: min(10, count)]
    ]
    yield Row(f"{name}: reproving", cost(winning_line(game, options, it) for it in seeds), "")


def run(scale):
    for game_id, options, count in CASES:
        game = find_game(game_id)
        yield grades_row(game, options, max(2, int(count * scale)))
        yield from cost_rows(game, options, max(2, int(20 * scale)))
