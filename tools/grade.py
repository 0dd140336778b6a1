"""Grades a solitaire's winnable deals, and writes its deal_numbers.py."""

import argparse
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from textwrap import fill

from tools import grade_aces_up, grade_klondike

# Each gives the name of a mix of rules with its easy, medium and hard deals, one mix at a time.
GRADERS = {"klondike": grade_klondike.lists, "aces-up": grade_aces_up.lists}
GAMES = Path(__file__).parents[1] / "game" / "games"


def path_of(game_id: str) -> Path:
    return GAMES / game_id.replace("-", "_") / "ai" / "deal_numbers.py"


def source(game_id: str, lists: Iterable[tuple[str, Mapping[str, Sequence[int]]]]) -> str:
    """The whole file, in the form that game/search/grades.py reads."""
    text = "\n".join(
        fill(f"{rules}, {grade}: {' '.join(map(str, numbers))}", 100, subsequent_indent="  ")
        for rules, grades in lists
        for grade, numbers in grades.items()
    )
    about = f"Winnable deals by rules and grade. Written by `python -m tools.grade {game_id}`."
    return f'"""{about}"""\n\nNUMBERS = """\n{text}\n"""\n'


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.grade", description=__doc__)
    parser.add_argument("game", choices=GRADERS)
    game_id, lists = parser.parse_args().game, []
    for name, grades in GRADERS[game_id]():
        lists.append((name, grades))
        print("Graded:", name, flush=True)
    path_of(game_id).write_text(source(game_id, lists), encoding="utf-8")


if __name__ == "__main__":
    main()
