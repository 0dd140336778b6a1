"""The features that Expert weighs in an ask.

A set of weights has the same fields. The fitted ones are in `fitted_weights.py`.
"""

from typing import NamedTuple


class AskFeatures(NamedTuple):
    hit_chance: float  # The chance of getting the card.
    set_chance: float  # The chance of getting the card and going on to make the set in this turn.
    likeliest_miss_chance: float  # The chance of the likeliest placement in which the ask misses.
    # The chance of taking the opponent's last card of the rank, so that they cannot ask for it.
    last_card_chance: float
    # How many cards of the rank were seen to change hands. The more, the sooner it will be won.
    seen_card_count: float
    # It is 1 if the card asked for is one of those. It can be had later, and reveals nothing new.
    is_card_seen: float
    reveals_rank: float  # It is 1 if no ask has yet shown that the asker holds the rank.
    # If the ask reveals the rank, the number of cards beyond the first that it puts at risk.
    extra_cards_at_risk: float
    # The chance of a miss, if the opponent is known to hold the rank. Such a miss narrows down
    # which card the opponent holds.
    informative_miss_chance: float
    # The chance of a miss, times the size of the hand that then gets the turn over the mean size.
    miss_to_large_hand: float
