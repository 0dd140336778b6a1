"""The forced move of Crazy Eights, which is the pass.

A pass is legal only when nothing else is, so making it for a player gives nothing away.
"""

from game.core import View
from game.games.crazy_eights.rules import Facts
from game.search import ForcedMoves


def forced_pass(view: View[Facts]) -> str | None:
    return "pass" if view.moves == ("pass",) else None


FORCED_MOVES = ForcedMoves(forced_pass)
