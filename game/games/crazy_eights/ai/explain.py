"""The most telling of the things that are true of the card that Expert chose."""

from collections.abc import Mapping

from game.core import Move, View
from game.games.crazy_eights.ai import heuristic, reasons
from game.games.crazy_eights.ai.bits import FITS, call_of
from game.games.crazy_eights.ai.evaluation import Prospect
from game.games.crazy_eights.ai.memory import Memory
from game.games.crazy_eights.rules import Facts
from game.words import Reason

PROBABLY = 0.6


def why(
    view: View[Facts], move: Move, after: Mapping[Move, Prospect], sure: Memory, deals: int
) -> Reason:
    """`deals` is the number of sampled deals in which this move did best, if it did."""
    rival, stuck, followers, _ = after[move]
    is_eight = heuristic.is_eight(move)
    alike = [other for other in after if other != move and heuristic.is_eight(other) == is_eight]
    if reason := heuristic.hindrance(view, move):
        return reason
    if not followers:
        return reasons.NOTHING_FOLLOWS()
    if sure.lacks(rival, FITS[call_of(move.card, move.letter)]):
        return reasons.CANNOT_FOLLOW(seat=rival, suit=heuristic.suit_after(move))
    if is_eight and (reason := heuristic.costly_eight(view)):
        return reason
    if not alike:
        return heuristic.plain_reason(view, move, list(after))
    if stuck >= PROBABLY and all(after[other].stuck < stuck for other in alike):
        return reasons.UNLIKELY_TO_FOLLOW(seat=rival, count=len(view.hand_of(rival)))
    length = heuristic.suit_left(view, move)
    if all(heuristic.suit_left(view, other) < length for other in alike):
        return reasons.LONG_SUIT(count=length, suit=heuristic.suit_after(move))
    if not is_eight and all(after[other].followers > followers for other in alike):
        return reasons.FEW_FOLLOW(count=followers)
    if deals:
        return reasons.TRIED_BEST(count=deals)
    return heuristic.plain_reason(view, move, list(after))
