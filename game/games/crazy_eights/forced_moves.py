"""Whoever passes shows that they had no choice, so the table may as well do it for them."""

from game.core import View
from game.games.crazy_eights.rules import Facts
from game.search import ForcedMoves


def move(view: View[Facts]) -> str | None:
    return "pass" if view.moves == ("pass",) else None


FORCED_MOVES = ForcedMoves(move)
