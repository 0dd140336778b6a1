"""The forced moves of Old Maid: taking from a fan of one, and laying the pair that a take makes."""

from game.core import View
from game.games.old_maid.rules import Facts
from game.search import ForcedMoves


def forced_move(view: View[Facts]) -> str | None:
    """Return the only legal move, unless it lays down one of the pairs that were dealt."""
    return view.moves[0] if len(view.moves) == 1 and not view.facts.is_opening else None


FORCED_MOVES = ForcedMoves(forced_move)
