"""The auto moves of Old Maid. Children find their own pairs, but others may skip that."""

from game.core import View
from game.games.old_maid.rules import Facts
from game.search import AutoMoves
from game.words import msg


def safe_move(view: View[Facts]) -> str | None:
    """Return a move that lays down a pair, if the player in turn has one to lay."""
    is_laying_pairs = view.facts.giver is None
    return view.moves[0] if view.moves and is_laying_pairs else None


AUTO_MOVES = AutoMoves(msg("Lay all pairs"), msg("Lay all pairs for me"), safe_move)
