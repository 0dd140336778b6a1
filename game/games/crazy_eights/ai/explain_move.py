"""The most telling of the things that are true of the card that Expert chose."""

from collections.abc import Mapping, Sequence

from game.core import Move, View
from game.core.cards import of_rank, rank
from game.games.crazy_eights.ai import heuristic, hint_reasons
from game.games.crazy_eights.ai.card_bits import FITS, call_of
from game.games.crazy_eights.ai.card_memory import Memory
from game.games.crazy_eights.ai.evaluation import Prospect
from game.games.crazy_eights.rules import Facts
from game.words import Reason

PROBABLY, CLEARLY = 0.6, 0.05  # a chance, and a difference of chances


def why(
    view: View[Facts], move: Move, after: Mapping[Move, Prospect], sure: Memory, deals: int
) -> Reason:
    """`deals` is the number of sampled deals in which this move did best, if it did."""
    rival, stuck, followers, answer, _ = after[move]
    is_eight = heuristic.is_eight(move)
    alike = [other for other in after if other != move and heuristic.is_eight(other) == is_eight]
    if reason := heuristic.hindrance(view, move):
        return reason
    if not followers:
        return hint_reasons.NOTHING_FOLLOWS()
    if sure.lacks(rival, FITS[call_of(move.card, move.letter)]):
        return hint_reasons.CANNOT_FOLLOW(seat=rival, suit=heuristic.suit_after(move))
    if is_eight and (reason := heuristic.costly_eight(view)):
        return reason
    if not alike:
        return heuristic.plain_reason(view, move, list(after))
    if stuck >= PROBABLY and all(after[other].stuck < stuck for other in alike):
        return hint_reasons.UNLIKELY_TO_FOLLOW(seat=rival, count=len(view.hand_of(rival)))
    length = heuristic.suit_left(view, move)
    if all(heuristic.suit_left(view, other) < length for other in alike):
        return hint_reasons.LONG_SUIT(count=length, suit=heuristic.suit_after(move))
    if not is_eight and all(after[other].followers > followers for other in alike):
        return hint_reasons.FEW_FOLLOW(count=followers)
    if all(after[other].stuck + CLEARLY < stuck for other in alike):
        return hint_reasons.HARDEST_TO_FOLLOW(seat=rival)
    if all(after[other].answer + CLEARLY < answer for other in alike):
        return hint_reasons.KEEPS_AN_ANSWER(seat=rival, card=move.card)
    if reason := _bridge(view, move, alike):
        return reason
    plain = heuristic.plain_reason(view, move, list(after))
    says_little = plain.code in (hint_reasons.SAME_SUIT.code, hint_reasons.SAME_RANK.code)
    return hint_reasons.TRIED_BEST(count=deals) if deals and says_little else plain


def _bridge(view: View[Facts], move: Move, alike: Sequence[Move]) -> Reason | None:
    """A card that stays because its rank can lead to another suit in the hand."""
    for kept in (it.card for it in alike if not heuristic.is_eight(it)):
        others = [card for card in of_rank(rank(kept), view.hand) if card != kept]
        if others and rank(kept) != rank(move.card):
            return hint_reasons.KEEPS_A_PAIR(kept=kept, other=others[0])
    return None


def why_draw(view: View[Facts], plays: Sequence[Move]) -> Reason:
    if view.facts.debt:
        return hint_reasons.KEEPS_TWO()
    if all(map(heuristic.is_eight, plays)):
        return hint_reasons.DRAW_TO_SAVE_EIGHT(eight=plays[0].card)
    return hint_reasons.DRAW_ANYWAY()
