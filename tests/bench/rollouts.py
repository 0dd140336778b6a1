"""The speed of a fast copy of the rules, beside the real rules on the same positions."""

from time import process_time

from game import Match
from game.core.table import Table
from game.games import find_game
from game.search.jobs import SeededRandom
from tests.bench.figures import Row

FIRST_DEAL = 1_000_000


def fresh_deals(game_id, players, count):
    seeds = range(FIRST_DEAL, FIRST_DEAL + max(2, round(count)))
    return [Match.start(game_id, players, seed=seed) for seed in seeds]


def by_the_rules(match):
    """The rest of a hand with no record, views or judgement: the least that the rules can cost."""
    state, dice = match.record.state, SeededRandom(0)
    game = find_game(state.game)
    while not state.is_hand_over:
        game.play(table := Table(state, None), dice.choice(list(game.legal_moves(state))))
        state = table.state


def speed(measure, cases, fast, real):
    """`fast(case)` does any setting up, untimed, and gives the call to time beside `real(case)`."""
    ours = theirs = 0
    for case in cases:
        call = fast(case)
        start = process_time()
        call()
        middle = process_time()
        real(case)
        ours, theirs = ours + middle - start, theirs + process_time() - middle
    return Row(
        measure,
        f"{1000 * ours / len(cases):.3f} ms (n={len(cases)})",
        f"real rules: {1000 * theirs / len(cases):.2f} ms, {theirs / ours:.0f} times as long",
    )
