"""The forced moves of Authors.

When only two players have cards, every ask succeeds and the player in turn takes every set.
"""

from game.core import View
from game.search import ForcedMoves


def forced_move(view: View[None]) -> str | None:
    seats_with_cards = [seat for seat in view.seats if view.hand_of(seat)]
    return view.moves[0] if len(seats_with_cards) == 2 else None


FORCED_MOVES = ForcedMoves(forced_move)
