"""Children find their own pairs. Everyone else may leave them to the table."""

from game.core import View
from game.games.old_maid.rules import Facts
from game.search import AutoMoves
from game.words import msg


def chore(view: View[Facts]) -> str | None:
    return view.moves[0] if view.moves and view.facts.giver is None else None


AUTO_MOVES = AutoMoves(msg("Lay all pairs"), msg("Lay all pairs for me"), chore)
