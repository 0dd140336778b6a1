"""List the moves that a deep search, from the same view, finds far worse than another."""

import argparse
from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import Any, NamedTuple

from game.advice import advice_job, usual_budget
from game.core import View
from game.core.cards import BACK
from game.search import LEVELS, Level, SeededRandom, WorkBudget
from game.search.jobs import run_to_end
from game.search.move_race import MIN_DEALS, GainStats, race
from tools.games import GAMES, MoveEvaluator, tool_module_of
from tools.selfplay import choices

FIRST_DEAL = 30_000_000
MAX_DEALS = 360
STANDARD_ERRORS = 2  # A loss must be this far beyond the size of a blunder.


class Blunder(NamedTuple):
    view: View[Any]
    played: str
    better: str
    loss: float

    def __str__(self) -> str:
        view = self.view
        piles = (
            f"{name}: {' '.join(card for card in cards[-20:] if card != BACK) or len(cards)}"
            for name, cards in sorted(view.piles.items())
            if cards
        )
        what = f"seat {view.mover}, scores {view.scores}: {self.played} in place of {self.better}"
        return f"{what}, loses {self.loss:.2f}\n    {' | '.join(piles)}"


def blunder(view: View[Any], played: str, judge: MoveEvaluator, size: float) -> Blunder | None:
    """Race the played move. A rival drops out once it is unlikely to be better by `size`."""

    def moves_to_drop(running: Mapping[str, GainStats], deals: int) -> list[str]:
        _, *rivals = running.items()
        is_due = deals % MIN_DEALS == 0
        return [move for move, gain in rivals if is_due and gain.mean + gain.error < size]

    deals = islice(judge.deals, MAX_DEALS)
    tallies = run_to_end(
        race([played, *judge.moves], deals, judge.result, WorkBudget(10**9), moves_to_drop)
    )
    better = max(
        tallies, key=lambda move: tallies[move].mean - STANDARD_ERRORS * tallies[move].error
    )
    gain = tallies[better]
    is_sure = gain.deals == MAX_DEALS and gain.mean - STANDARD_ERRORS * gain.error >= size
    return Blunder(view, played, better, gain.mean) if is_sure else None


def judged_moves(
    game_id: str, level: Level, size: float, first: int
) -> Iterator[tuple[str, Blunder | None]]:
    """Yield, match after match, where each judged move was made and any blunder that it was."""
    part = tool_module_of(game_id)

    def choose(view: View[Any], seed: int) -> str | None:
        return run_to_end(advice_job(view, level, seed, usual_budget(game_id))).move

    for seed in count(first):
        table = part.TABLES[seed % len(part.TABLES)]
        match = table.dealt(game_id, seed)
        while True:
            for view, move in choices(match, [choose] * table.players, seed):
                if (judge := part.judge(view, SeededRandom(seed))) and move in judge.moves:
                    where = f"{table}, seed {seed}, move {match.record.cursor + 1}"
                    yield where, blunder(view, move, judge, size)
            if match.outcome or table.players == 1:
                break
            match.play("deal")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.find_blunders", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.add_argument("--moves", type=int, default=1000, help="to judge")
    parser.add_argument("--size", type=float, help="of a blunder, in the game's own unit")
    parser.add_argument("--seed", type=int, default=FIRST_DEAL, help="of the first match")
    args, found = parser.parse_args(), 0
    size = args.size or tool_module_of(args.game).BLUNDER
    for where, wrong in islice(judged_moves(args.game, args.level, size, args.seed), args.moves):
        if wrong:
            found += 1
            print(f"{where}\n  {wrong}", flush=True)
    print(f"{found} of {args.moves} moves lose {size} or more.")


if __name__ == "__main__":
    main()
