"""The short games of a young player against Gentle, with Easy as the baseline."""

from statistics import median

from game.core.setup_choices import ShortGame
from game.games import GAMES, find_game, setup_of
from tests.bench.figures import Row, share
from tools.short_games import play_games, remembers_last

FIRST_DEAL = 4_000_000  # Nothing was tuned on these deals.
DEALS, OTHER_DEALS = 2000, 500
MOST_MOVES = 30
# Only the share of wins is given for these tables, which one tap does not deal.
OTHER_TABLES = [
    ("authors", ShortGame(4, {"hands": 1, "ranks": 6})),
    ("crazy-eights", ShortGame(2, {"draw_limit": 1})),
    ("go-fish", ShortGame(3, {"ranks": 6})),
    ("pairs", ShortGame(2, {"ranks": 6})),
]


def spread(counts):
    counts = sorted(counts)
    ninetieth = counts[len(counts) * 9 // 10]
    return f"median {median(counts):g}, 90th percentile {ninetieth}, most {counts[-1]}"


def wins(games):
    return share(game.win_share for game in games)


MEASURES = {
    "her share of the wins": wins,
    "her moves": lambda games: spread(game.moves for game in games),
    f"games of {MOST_MOVES} moves or fewer": lambda games: share(
        game.moves <= MOST_MOVES for game in games
    ),
    "computer moves between her turns": lambda games: spread(
        wait for game in games for wait in game.waits or [0]
    ),
    "cards held at a move": lambda games: spread(
        size for game in games for size in game.hand_sizes or [0]
    ),
    "her largest hand in a game": lambda games: spread(
        max(game.hand_sizes, default=0) for game in games
    ),
}


def rows(title, game_id, deals, measures, **changes):
    seeds = range(FIRST_DEAL, FIRST_DEAL + max(2, round(deals)))
    gentle = list(play_games(game_id, "gentle", seeds, **changes))
    # A game without levels is played in the same way at both.
    easy = list(play_games(game_id, "easy", seeds, **changes)) if setup_of(game_id).levels else []
    for name in measures:
        baseline = f"Easy: {MEASURES[name](easy)}" if easy else ""
        yield Row(f"{title}: {name}", MEASURES[name](gentle), baseline)


def run(scale):
    only_wins = list(MEASURES)[:1]
    for game_id in GAMES:
        if table := setup_of(game_id).short_game:
            has_hands = "hand" in find_game(game_id).seen_by
            measures = list(MEASURES) if has_hands else list(MEASURES)[:-2]
            deals = OTHER_DEALS if find_game(game_id).is_all_luck else DEALS
            yield from rows(f"{game_id} for {table.players}", game_id, deals * scale, measures)
    title = "pairs, remembering 4 cards and not 3"
    yield from rows(title, "pairs", OTHER_DEALS * scale, only_wins, child=remembers_last(4))
    for game_id, table in OTHER_TABLES:
        title = f"{game_id} for {table.players}, {table.options}"
        yield from rows(title, game_id, OTHER_DEALS * scale, only_wins, table=table)
