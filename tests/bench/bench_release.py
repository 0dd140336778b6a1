"""Hints, the solver and Hearts' Expert, each beside the last release's on the same deals."""

import json
import subprocess
import sys
from inspect import getsource
from statistics import fmean
from tempfile import TemporaryDirectory

from game import Match, choose_move, hint, solve
from tests.bench.figures import Row, mean, share
from tests.release import FIRST_RELEASE, unpack

FIRST_DEAL = 3_000_000  # no weight was fitted on these
DRAW_3 = {"rules": "classic", "options": {"draw": 3}}


def hints_win(game, seed, rules):
    match = Match.start(game, seed=seed, **rules)
    while not match.outcome and (move := hint(match.view(0)).move):
        match.play(move)
    return bool(match.outcome and match.outcome.winners)


def verdict(game, seed, rules):
    match = Match.start(game, seed=seed, **rules)
    solution = solve(match, 2)
    for move in solution.moves:
        match.play(move)
    assert (solution.verdict == "winnable") == bool(match.outcome and match.outcome.winners)
    return solution.verdict


def expert_of_hearts(seed, moves, kept={}):  # noqa: B006 - the match is kept from call to call
    if kept.get("seed") != seed or moves[: len(kept["moves"])] != kept["moves"]:
        kept.update(seed=seed, moves=[], match=Match.start("hearts", 4, "classic", seed=seed))
    for move in moves[len(kept["moves"]) :]:
        kept["match"].play(move)
    kept["moves"] = moves[:]
    return choose_move(kept["match"].view(kept["match"].turn), "expert", seed + len(moves))


class Released:
    """Runs the functions above on the release's engine, in a process of its own."""

    def __init__(self, folder):
        functions = map(getsource, (hints_win, verdict, expert_of_hearts))
        code = "\n".join(
            [
                "import json, sys",
                "from game import Match, choose_move, hint, solve",
                *functions,
                "for name, *args in map(json.loads, sys.stdin):",
                "    print(json.dumps(globals()[name](*args)), flush=True)",
            ]
        )
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(
            [sys.executable, "-c", code], cwd=unpack(folder, FIRST_RELEASE), **pipes
        )

    def __call__(self, function, *args):
        print(json.dumps([function.__name__, *args]), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def seeds(count):
    return range(FIRST_DEAL, FIRST_DEAL + max(2, round(count)))


def hearts_lead(released, seed):
    leads = []
    for first in (0, 1):
        match, moves = Match.start("hearts", 4, "classic", seed=seed), []
        while not match.record.state.is_hand_over:
            if len(match.moves()) == 1:
                moves += match.moves()
            elif match.turn % 2 == first:
                moves.append(choose_move(match.view(match.turn), "expert", seed + len(moves)))
            else:
                moves.append(released(expert_of_hearts, seed, moves))
            match.play(moves[-1])
        leads.append(fmean(match.scores[1 - first :: 2]) - fmean(match.scores[first::2]))
    return fmean(leads)


def hearts_row(released, scale):
    lead = mean(hearts_lead(released, seed) for seed in seeds(700 * scale))
    return Row(f"Classic Hearts, Expert against {FIRST_RELEASE}'s, points fewer a hand", lead, "0")


def hint_row(released, title, game, rules, count):
    ours = [hints_win(game, seed, rules) for seed in seeds(count)]
    theirs = [released(hints_win, game, seed, rules) for seed in seeds(count)]
    gain = mean((100 * (a - b) for a, b in zip(ours, theirs, strict=True)), 1)
    return Row(f"{title}: won by hints alone", share(ours), f"{share(theirs)}; gain {gain}")


def solver_row(released, title, rules, count):
    ours = [verdict("klondike", seed, rules) for seed in seeds(count)]
    theirs = [released(verdict, "klondike", seed, rules) for seed in seeds(count)]
    assert all({*pair} != {"winnable", "lost"} for pair in zip(ours, theirs, strict=True))
    decided = (share(it != "unknown" for it in verdicts) for verdicts in (ours, theirs))
    return Row(f"{title}: decided in 2 s", *decided)


def run(scale):
    with TemporaryDirectory() as folder:
        released = Released(folder)
        yield solver_row(released, "Classic Klondike, draw 3", DRAW_3, 400 * scale)
        yield solver_row(released, "Book Klondike", {}, 400 * scale)
        yield hint_row(released, "Classic Klondike, draw 3", "klondike", DRAW_3, 800 * scale)
        yield hint_row(released, "Book Klondike", "klondike", {}, 1200 * scale)
        yield hint_row(released, "Book Aces Up", "aces-up", {}, 6000 * scale)
        yield hearts_row(released, scale)
        released.process.communicate()
