"""The weights of Expert's estimate of a move. Their values are in `fitted_weights.py`."""

from typing import NamedTuple


class Weights(NamedTuple):
    """What each feature of a move adds to the chance of winning the hand.

    The follower is the player who must match the card that is played.
    """

    spent_eight: float  # This is added for playing an eight.
    # This replaces `spent_eight` in a scored match, where an eight left in hand costs 50 points.
    spent_eight_if_scored: float
    follower_stuck: float  # This is multiplied by the chance that the follower cannot play.
    # This is multiplied by the same chance, and divided by the number of the follower's cards.
    stuck_near_the_end: float
    # This is multiplied by the chance of matching the follower's reply without an eight, and
    # divided by the number of cards left in hand.
    can_answer_reply: float
    each_unseen_match: float  # This is added for each unseen card that could be played next.
    each_suit_left: float  # This is added for each suit left in hand, not counting eights.
    # On playing the hand's last two, this is multiplied by the chance that the debt comes back.
    debt_comes_back: float
    # A draw by choice is valued as the best play, plus this for each card that it takes.
    needless_draw: float
