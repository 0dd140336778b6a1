"""The grades of winnable deals, and the lists of numbers that tools/grade.py writes."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from game.core import Game, Value

GRADES = ("easy", "medium", "hard")
TRIES = 12  # games that a casual player plays to grade a deal


def mix_of(game: Game[Any], options: Mapping[str, Value]) -> str:
    """Names the options that affect play. Defaults are left out, so a new option renames no mix."""
    changes = (
        it.name if value is True else f"{it.name}={value}"
        for it in game.options
        if it.changes_play and (value := options.get(it.name, it.values[0])) != it.values[0]
    )
    return " ".join(changes) or "book"


def lists_in(text: str, mix: str) -> Mapping[str, Sequence[int]]:
    """Each list in the text starts a line with its mix and its label: "book, easy: 3 4 6"."""
    lists = re.findall(rf"^{re.escape(mix)}, ([\w-]+):([\d\s]+)", text, re.MULTILINE)
    return {label: tuple(map(int, numbers.split())) for label, numbers in lists}
