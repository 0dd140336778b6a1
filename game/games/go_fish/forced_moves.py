"""The forced moves of Go Fish: a draw, and asks that cannot fail.

Any other ask is its player's to make, even if it is the only one, or they would feel skipped.
"""

from game.core import STOCK, View
from game.games.go_fish.rules import Facts, must_draw, set_size
from game.kits.asking.rules import is_down_to_two_hands
from game.search import ForcedMoves


def forced_move(view: View[Facts]) -> str | None:
    if must_draw(view) or is_down_to_two_hands(view) or _is_last_set(view):
        return view.moves[0]
    return None


def _is_last_set(view: View[Facts]) -> bool:
    cards_in_hands = sum(len(view.hand_of(seat)) for seat in view.seats)
    return not view.pile(STOCK) and cards_in_hands == set_size(view.options)


FORCED_MOVES = ForcedMoves(forced_move)
