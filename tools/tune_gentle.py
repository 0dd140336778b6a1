"""Print how a young player fares against Gentle for each value of the game's one chance.

Choose the value that gives her a fair share of the wins, and write it in the game's ai/player.py.
"""

import argparse
from importlib import import_module
from statistics import fmean, quantiles, stdev
from unittest.mock import patch

from tools.short_games import play_games

CONSTANTS = {
    "authors": "GENTLE_SHORT_RANK_CHANCE",
    "go-fish": "GENTLE_SHORT_RANK_CHANCE",
    "pairs": "GENTLE_OVERLOOK_CHANCE",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tune_gentle", description=__doc__)
    parser.add_argument("game", choices=CONSTANTS)
    parser.add_argument("chances", nargs="*", type=float, default=[0.3, 0.5, 0.7, 0.9])
    parser.add_argument("--deals", type=int, default=1000)
    args = parser.parse_args()
    player = import_module(f"game.games.{args.game.replace('-', '_')}.ai.player")
    for chance in args.chances:
        with patch.object(player, CONSTANTS[args.game], chance):
            games = list(play_games(args.game, "gentle", range(args.deals)))
        wins = [100 * game.win_share for game in games]
        margin = 1.96 * stdev(wins) / len(wins) ** 0.5
        longest = quantiles((game.moves for game in games), n=10)[-1]
        print(f"{chance}: wins {fmean(wins):.1f}% ± {margin:.1f}; 90% in {longest:.0f} moves")


if __name__ == "__main__":
    main()
