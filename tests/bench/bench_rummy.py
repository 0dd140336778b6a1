"""Rummy: Expert against plain players, each level against the one below, and thinking time."""

import gc
from statistics import fmean

from game import Match, choose_move
from game.advice import advising
from game.core.moves import Move
from game.games.rummy.ai.bits import ALL, BIT, CARD, POINTS
from game.games.rummy.ai.heuristic import best_laying, is_worth_taking, keep_values
from game.games.rummy.ai.model import Turn
from game.games.rummy.ai.player import WORK
from game.games.rummy.rules import DISCARDS
from game.search.thinking import Budget
from tests.bench.figures import Row, mean, share
from tests.bench.stopwatch import timed

FIRST_SEED = 1_000_000  # tuning used other deals


def plain(keeps_pairs):
    """Takes a discard that it can use, melds at once and discards its highest loose card.

    For one that keeps pairs, a card is not loose while it is one card short of a meld.
    """

    def choose(view, seed):
        turn = Turn.of(view)
        if not view.facts.has_drawn:
            return "take" if is_worth_taking(turn, BIT[view.pile(DISCARDS)[-1]]) else "draw"
        laying = best_laying(turn)
        if move := turn.first_move(laying):
            return str(move)
        points = POINTS[turn.board.high]
        values = keep_values(turn, laying.loose, ALL - turn.hand if keeps_pairs else 0)
        card = min(values, key=lambda card: (values[card] > -points[card], -points[card]))
        return str(Move.of("discard", CARD[card]))

    return choose


def level(name, work=None):
    return lambda view, seed: choose_move(view, name, seed, work=work)


class TimedExpert:
    """Expert, with the CPU time of each choice and of its longest step."""

    def __init__(self):
        self.moves, self.steps = [], []

    def __call__(self, view, seed):
        gc.disable()  # a full collection would charge the whole benchmark's garbage to one step
        advice, steps = timed(advising(view, "expert", seed, Budget(WORK)))
        gc.enable()
        self.moves.append(sum(steps))
        self.steps.append(max(steps))
        return advice.move


def rotations(player, rival, seats, seed, options=None, one_hand=False):
    """The same deals with the player in each seat in turn: its seat and the finished match."""
    for seat in range(seats):
        match = Match.start("rummy", seats, options=options, seed=seed)
        while (turn := match.turn) is not None and not (one_hand and match.record.state.sheet):
            view = match.view(turn)
            choose = player if turn == seat else rival
            number = seed + len(view.history)
            match.play(view.moves[0] if len(view.moves) == 1 else choose(view, number))
        yield seat, match


def matches_won(player, rival, deals, options=None):
    return share(
        fmean(
            seat in match.outcome.winners
            for seat, match in rotations(player, rival, 2, seed, options)
        )
        for seed in range(FIRST_SEED, FIRST_SEED + max(2, round(deals)))
    )


def lead(player, rival, seats, deals):
    """For each deal: the player's points in the first hand, less the average of the others'."""
    return [
        fmean(
            (seats * match.scores[seat] - sum(match.scores)) / (seats - 1)
            for seat, match in rotations(player, rival, seats, seed, one_hand=True)
        )
        for seed in range(FIRST_SEED, FIRST_SEED + max(2, round(deals)))
    ]


def run(scale):
    expert, normal, easy = TimedExpert(), level("normal"), level("easy")
    for keeps_pairs, name in ((False, "highest unmelded card"), (True, "highest unpaired card")):
        rival = plain(keeps_pairs)
        yield Row(
            f"Rummy, 2 players, matches won by Expert against a melder who sheds the {name}",
            matches_won(expert, rival, 120 * scale),
            f"Normal: {matches_won(normal, rival, 80 * scale)}",
        )
    for name, player, rival in (
        ("Expert against Normal", expert, normal),
        ("Normal against Easy", normal, easy),
    ):
        yield Row(
            f"Rummy, 2 players, matches won by {name}",
            matches_won(player, rival, 120 * scale),
            "level: 50%",
        )
    house = {"aces": "either", "one_meld": True, "meld_first": True, "reshuffle": True}
    yield Row(
        "Rummy, 2 players, every house rule on, matches won by Expert against Normal",
        matches_won(expert, normal, 120 * scale, house),
        "level: 50%",
    )
    for seats, deals in ((4, 120 * scale), (6, 60 * scale)):
        yield Row(
            f"Rummy, {seats} players, Expert's lead over Normal, points a hand",
            mean(lead(expert, normal, seats, deals), 1),
            f"without play-outs: {mean(lead(level('expert', 0), normal, seats, deals), 1)}",
        )
    yield Row(
        "Rummy, 4 players, Normal's lead over Easy, points a hand",
        mean(lead(normal, easy, 4, 300 * scale), 1),
        "level: 0",
    )
    steps = sorted(expert.steps)
    yield Row(
        "Rummy, Expert's CPU time a move: mean, worst",
        f"{1000 * fmean(expert.moves):.1f} ms, {1000 * max(expert.moves):.0f} ms (n={len(steps)})",
        "",
    )
    yield Row(
        "Rummy, Expert's longest step in a move: 99.9th percentile, worst",
        f"{1000 * steps[len(steps) * 999 // 1000]:.1f} ms, {1000 * steps[-1]:.1f} ms",
        "",
    )
