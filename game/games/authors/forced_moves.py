"""When only two have cards, every ask succeeds and the one in turn takes every set."""

from game.core import View
from game.search import ForcedMoves


def move(view: View[None]) -> str | None:
    return view.moves[0] if sum(bool(view.hand_of(seat)) for seat in view.seats) == 2 else None


FORCED_MOVES = ForcedMoves(move)
