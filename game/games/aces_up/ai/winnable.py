"""Deal numbers that are proved winnable, graded by how often a casual player wins them."""

from collections.abc import Mapping, Sequence

from game.core import Options
from game.games.aces_up.ai.deal_numbers import NUMBERS
from game.search.grades import by_grade


def mix_name(options: Options) -> str:
    """Dealing at any time only adds moves, so the same deals serve with it and without."""
    names = sorted(name for name in options if options[name] and name != "free_deal")
    return " ".join(names) or "book"


def deals(options: Options) -> Mapping[str, Sequence[int]]:
    return by_grade(NUMBERS, mix_name(options))
