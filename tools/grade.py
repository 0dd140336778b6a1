"""Writes a solitaire's stock of graded deals, or its almanac. Any machine writes the same."""

import argparse
from calendar import monthrange
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import product
from pathlib import Path
from textwrap import fill
from typing import Any

from game.core import Game, Options, Value, checked_deal
from game.games import find_game, solver_of
from game.match import Match
from game.search.thinking import finished
from game.winnable import GRADES, Proof, mix_of, proving, start_of_day

Lists = Mapping[str, Sequence[int]]

GAMES_FOLDER = Path(__file__).parents[1] / "game" / "games"
FIRST_SEED, SEEDS_A_MIX = 10_000_000, 100_000  # clear of the benchmarks' deals
FOR_A_PRESET, FOR_ANY_MIX = 60, 20  # deals of each grade
MONTHS = ["2026-12", *(f"{year}-{month:02}" for year in (2027, 2028) for month in range(1, 13))]
# The rules under which a day's search would keep a slow device waiting.
SLOW: Mapping[str, Sequence[Mapping[str, Value]]] = {
    "klondike": [{}, {"redeals": 0}, *({"draw": 3, "redeals": it} for it in (0, 1, 2))],
    "aces-up": [{"no_draw": True, "whole_stock": True, "aces_only": True}],
}


def mixes(game: Game[Any]) -> list[Options]:
    """Every mix of the options that bear on a win."""
    rules = [it for it in game.options if it.changes_play]
    choices = product(*([(it.name, value) for value in it.values] for it in rules))
    return [Options({**game.presets["book"], **dict(choice)}) for choice in choices]


def proved_under(game: Game[Any], options: Iterable[Mapping[str, Value]]) -> dict[str, Options]:
    """The rules that the deals of these mixes are proved under, by name."""
    solver = solver_of(game.id)
    assert solver
    rules = (solver.prover.rules(checked_deal(game, options=it, seed=0).options) for it in options)
    return {mix_of(game, it): it for it in rules}


def replayed(game: Game[Any], rules: Options, proof: Proof) -> int:
    """The proof's seed, once the real rules agree with the model that the line wins."""
    match = Match.start(game.id, options=rules, seed=proof.seed)
    for move in proof.line:
        match.play(move)
    if not (match.outcome and match.outcome.winners):
        raise AssertionError(f"The line of deal {proof.seed} does not win under {rules}.")
    return proof.seed


def graded(game: Game[Any], rules: Options, seed: int, each: int) -> Lists:
    found: dict[str, list[int]] = {grade: [] for grade in GRADES}
    while wanted := [grade for grade in GRADES if len(found[grade]) < each]:
        proof = finished(proving(game, rules, seed, wanted))
        found[proof.grade].append(replayed(game, rules, proof))
        seed = proof.seed + 1
    return found


def stock(game: Game[Any]) -> Iterator[tuple[str, Lists]]:
    presets = proved_under(game, (it for it in mixes(game) if game.preset_of(it) != "house"))
    for place, (mix, rules) in enumerate(proved_under(game, mixes(game)).items()):
        each = FOR_A_PRESET if mix in presets else FOR_ANY_MIX
        yield mix, graded(game, rules, FIRST_SEED + place * SEEDS_A_MIX, each)


def passed_over(game: Game[Any], rules: Options, day: date) -> int:
    start = start_of_day(game, rules, day.toordinal())
    return finished(proving(game, rules, start)).seed - start


def days_of(month: str) -> list[date]:
    first = date.fromisoformat(f"{month}-01")
    return [first.replace(day=day + 1) for day in range(monthrange(first.year, first.month)[1])]


def almanac(game: Game[Any]) -> Iterator[tuple[str, Lists]]:
    for mix, rules in proved_under(game, SLOW[game.id]).items():
        yield mix, {it: [passed_over(game, rules, day) for day in days_of(it)] for it in MONTHS}


# For each: how it is made, its module and constant, and what the file says of itself.
PARTS = {
    "stock": (stock, "deal_numbers", "NUMBERS", "Winnable deals by rules and grade"),
    "almanac": (almanac, "almanac", "ALMANAC", "Deals that each day passes over"),
}


def path_of(game_id: str, part: str) -> Path:
    return GAMES_FOLDER / game_id.replace("-", "_") / "ai" / f"{PARTS[part][1]}.py"


def source(game_id: str, part: str, lists: Iterable[tuple[str, Lists]]) -> str:
    """The whole file, in the form that game/search/grades.py reads."""
    text = "\n".join(
        fill(f"{mix}, {label}: {' '.join(map(str, numbers))}", 100, subsequent_indent="  ")
        for mix, labelled in lists
        for label, numbers in labelled.items()
    )
    _, _, constant, about = PARTS[part]
    command = f"python -m tools.grade {game_id} {part}"
    return f'"""{about}. Written by `{command}`."""\n\n{constant} = """\n{text}\n"""\n'


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.grade", description=__doc__)
    parser.add_argument("game", choices=SLOW)
    parser.add_argument("part", choices=PARTS)
    args, lists = parser.parse_args(), []
    for mix, labelled in PARTS[args.part][0](find_game(args.game)):
        lists.append((mix, labelled))
        print("Done:", mix, flush=True)
    path_of(args.game, args.part).write_text(source(args.game, args.part, lists), encoding="utf-8")


if __name__ == "__main__":
    main()
