"""Choosing the reason that a hint gives for Expert's move.

Expert chooses by numbers, so the reason is found afterwards. The possible reasons are tried from
the most informative to the least, and the first that is true of the move is given.
"""

from collections.abc import Mapping, Sequence

from game.core import Move, View
from game.core.cards import of_rank, rank
from game.games.crazy_eights.ai import heuristic, hint_reasons
from game.games.crazy_eights.ai.card_bits import PLAYABLE_ON, card_to_match
from game.games.crazy_eights.ai.card_memory import CardMemory
from game.games.crazy_eights.ai.evaluation import PlayEstimate
from game.games.crazy_eights.rules import Facts
from game.words import Reason

PROBABLE_CHANCE = 0.6  # A hint says "probably" only of a chance that is at least this high.
CLEAR_DIFFERENCE = 0.05  # A hint calls one chance better than another only if it leads by more.


def reason_for_play(
    view: View[Facts],
    move: Move,
    estimates: Mapping[Move, PlayEstimate],
    proved_memory: CardMemory,
    deals_led: int,
) -> Reason:
    """Return the reason for playing a card.

    `estimates` has every legal play. `deals_led` is the number of sampled deals over which this
    move did best, or 0 if it did not.
    """
    follower, stuck_chance, unseen_matches, answer_chance, _ = estimates[move]
    is_eight = heuristic.is_eight(move)
    next_suit = heuristic.suit_after(move)
    if reason := heuristic.hindering_reason(view, move):
        return reason
    if not unseen_matches:
        return hint_reasons.NOTHING_FOLLOWS()
    if proved_memory.lacks(follower, PLAYABLE_ON[card_to_match(move.card, move.letter)]):
        return hint_reasons.CANNOT_FOLLOW(seat=follower, suit=next_suit)
    if is_eight and (reason := heuristic.costly_eight_reason(view)):
        return reason

    # An eight is compared only with other eights, and any other card only with cards that are not.
    alternatives = [
        other for other in estimates if other != move and heuristic.is_eight(other) == is_eight
    ]
    if not alternatives:
        return heuristic.fallback_reason(view, move, list(estimates))
    others = [estimates[other] for other in alternatives]
    if stuck_chance >= PROBABLE_CHANCE and all(
        other.stuck_chance < stuck_chance for other in others
    ):
        return hint_reasons.UNLIKELY_TO_FOLLOW(seat=follower, count=len(view.hand_of(follower)))
    suit_length = heuristic.suit_length_after(view, move)
    if all(heuristic.suit_length_after(view, other) < suit_length for other in alternatives):
        return hint_reasons.LONG_SUIT(count=suit_length, suit=next_suit)
    if not is_eight and all(other.unseen_matches > unseen_matches for other in others):
        return hint_reasons.FEW_FOLLOW(count=unseen_matches)
    if all(other.stuck_chance + CLEAR_DIFFERENCE < stuck_chance for other in others):
        return hint_reasons.HARDEST_TO_FOLLOW(seat=follower)
    if all(other.answer_chance + CLEAR_DIFFERENCE < answer_chance for other in others):
        return hint_reasons.KEEPS_AN_ANSWER(seat=follower, card=move.card)
    if reason := _kept_pair_reason(view, move, alternatives):
        return reason

    fallback = heuristic.fallback_reason(view, move, list(estimates))
    only_says_legal = fallback.code in (hint_reasons.SAME_SUIT.code, hint_reasons.SAME_RANK.code)
    if deals_led and only_says_legal:
        return hint_reasons.TRIED_BEST(count=deals_led)
    return fallback


def _kept_pair_reason(view: View[Facts], move: Move, alternatives: Sequence[Move]) -> Reason | None:
    """Return a reason if another play would break up a pair, which is a way to change the suit."""
    for alternative in alternatives:
        kept = alternative.card
        if heuristic.is_eight(alternative) or rank(kept) == rank(move.card):
            continue
        same_rank = [card for card in of_rank(rank(kept), view.hand) if card != kept]
        if same_rank:
            return hint_reasons.KEEPS_A_PAIR(kept=kept, other=same_rank[0])
    return None


def reason_for_draw(view: View[Facts], plays: Sequence[Move]) -> Reason:
    """Return the reason for drawing when any of these plays could be made."""
    if view.facts.debt:
        return hint_reasons.KEEPS_TWO()
    if all(map(heuristic.is_eight, plays)):
        return hint_reasons.DRAW_TO_SAVE_EIGHT(eight=plays[0].card)
    return hint_reasons.DRAW_ANYWAY()
