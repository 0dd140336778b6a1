"""What each thing adds to the chance of winning the hand. The values are in `fitted.py`."""

from typing import NamedTuple


class Weights(NamedTuple):
    spent_eight: float
    spent_eight_if_scored: float  # less, as an eight left in hand gives away 50 points
    stuck: float  # times the chance that the next player cannot follow
    stuck_near_the_end: float  # and again, divided by the cards that they hold
    ready_answer: float  # times the chance of following their reply, divided by the cards left
    each_follower: float  # an unseen card that would fit
    each_suit_left: float
    two_answered: float  # a debt that comes back, with no two left to pass it on
    needless_draw: float  # against the best card, for each card drawn
