"""Measure how long the games of luck take, and write each one's lengths.json.

A length is the median over `DEALS` deals at normal speed, in whole minutes.
"""

import json
from pathlib import Path
from statistics import median

from game import Match
from game.core import OptionValue
from game.family.saved_game import SavedGame
from game.games import GAMES, find_game, setup_of
from game.session.keyframes import keyframes_of

ROOT = Path(__file__).parents[1]
DEALS = 101
REACTION = 1.0  # Seconds from the cards' landing to the next tap. This is a guess.


def seconds(game_id: str, players: int, options: dict[str, OptionValue], seed: int) -> float:
    match = Match.start(game_id, players, options=options, seed=seed)
    saved, total = SavedGame(match.record, (), ""), 0.0
    while not match.outcome:
        match.play(match.moves()[0])
        keyframes = keyframes_of(saved, None, match.record.cursor)
        total += REACTION + sum(keyframe.seconds for keyframe in keyframes)
    return total


def rough_minutes(game_id: str, players: int, options: dict[str, OptionValue]) -> int:
    minutes = median(seconds(game_id, players, options, seed) for seed in range(DEALS)) / 60
    return max(1, round(minutes)) if minutes < 12 else 5 * round(minutes / 5)


def main() -> None:
    for game in map(find_game, GAMES):
        if lengths := setup_of(game.id).lengths:
            [option] = (option for option in game.options if option.name == lengths.option)
            minutes = {
                players: {
                    value: rough_minutes(game.id, players, {option.name: value})
                    for value in option.values
                }
                for players in game.players
            }
            file = ROOT.joinpath(*lengths.package.split("."), "lengths.json")
            file.write_text(json.dumps(minutes, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
