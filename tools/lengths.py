"""Measure how long the games of luck take, and write each one's lengths.py."""

from pathlib import Path
from statistics import median

from game import Match
from game.family.saved import SavedGame
from game.games import GAMES, find_game
from game.session.moments import moments_of

DEALS = 101
REACTION = 1.0  # seconds from the cards' landing to the next tap: a guess, not a measurement
HEAD = '''"""Written by tools/lengths.py: the median minutes of {deals} deals, at normal speed."""

from game.core import Value

# By the number of players, and then by `short_game`.
MINUTES: dict[int, dict[Value, int]] = {{
'''


def seconds(game_id: str, players: int, length: int, seed: int) -> float:
    match = Match.start(game_id, players, options={"short_game": length}, seed=seed)
    saved, total = SavedGame(match.record, (), ""), 0.0
    while not match.outcome:
        match.play("flip")
        total += REACTION + sum(it.seconds for it in moments_of(saved, None, match.record.cursor))
    return total


def rough_minutes(game_id: str, players: int, length: int) -> int:
    minutes = median(seconds(game_id, players, length, seed) for seed in range(DEALS)) / 60
    return max(1, round(minutes)) if minutes < 12 else 5 * round(minutes / 5)


def main() -> None:
    for game in (it for it in map(find_game, GAMES) if it.is_all_luck):
        [lengths] = (it.values for it in game.options if it.name == "short_game")
        text = HEAD.format(deals=DEALS)
        for players in game.players:
            row = {it: rough_minutes(game.id, players, int(it)) for it in lengths}
            text += f"    {players}: {row},\n"
        folder = Path(__file__).parents[1] / "game/games" / game.id.replace("-", "_")
        (folder / "lengths.py").write_text(text + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
