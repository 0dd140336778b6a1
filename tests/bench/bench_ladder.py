"""Each level against the one below, in whole matches under the book's rules and others.

The two levels sit alternately, and each deal is played both ways round. At a fuller table the
measure is how often a player of the higher level finishes ahead of one of the lower.
"""

from itertools import pairwise, product
from statistics import fmean

from game import Match, choose_move
from game.games import layout_of, setup_of
from tests.bench.figures import Row, share

FIRST_DEAL = 4_000_000  # no level was adjusted on these
TABLES = [  # and how many deals, without Expert and with
    ("crazy-eights", 2, "book", 3000, 1500),
    ("rummy", 2, "book", 200, 150),
    ("gin-rummy", 2, "book", 200, 250),
    ("authors", 4, "book", 80, 80),
    ("go-fish", 2, "book", 300, 2000),
    ("go-fish", 4, "book", 300, 500),
    ("hearts", 4, "book", 200, 30),
    ("hearts", 4, "classic", 100, 24),
    ("spades", 4, "book", 80, 40),
]


def ahead(game, players, rules, levels, seed):
    results = []
    for first in (0, 1):
        match = Match.start(game, players, rules, seed=seed)
        while (turn := match.turn) is not None:
            moves, level = match.moves(), levels[turn % 2 == first]
            luck = seed * 10_000 + match.record.cursor
            match.play(choose_move(match.view(turn), level, luck) if moves[1:] else moves[0])
        sign = -1 if match.record.game.fewest_wins else 1
        view, rank_key = match.view(None), layout_of(game).scoreboard.rank_key
        places = [
            (seat in match.outcome.winners, sign * match.scores[seat], rank_key(view, seat))
            for seat in view.seats
        ]
        pairs = product(places[first::2], places[1 - first :: 2])
        results.append(fmean((upper > lower) + (upper == lower) / 2 for upper, lower in pairs))
    return fmean(results)


def rung(game, players, rules, levels, deals, first=FIRST_DEAL):
    seeds = range(first, first + max(2, round(deals)))
    lower, upper = map(str.capitalize, levels)
    return Row(
        f"{game}, {rules}, {players} players: {upper} ahead of {lower}",
        share(ahead(game, players, rules, levels, seed) for seed in seeds),
        "level: 50%",
    )


def run(scale):
    for game, players, rules, *deals in TABLES:
        # Gentle is measured against a young player, in bench_gentle.py.
        for levels in pairwise(level for level in setup_of(game).levels if level != "gentle"):
            yield rung(game, players, rules, levels, deals["expert" in levels] * scale)
