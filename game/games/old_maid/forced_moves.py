"""There is no choosing from a fan of one, nor about the pair that it makes."""

from game.core import View
from game.games.old_maid.rules import Facts
from game.search import ForcedMoves


def move(view: View[Facts]) -> str | None:
    return view.moves[0] if len(view.moves) == 1 and not view.facts.is_opening else None


FORCED_MOVES = ForcedMoves(move)
