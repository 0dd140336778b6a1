"""What Expert weighs in an ask. The weights have the same shape, and are in `fitted.py`."""

from typing import NamedTuple


class Features(NamedTuple):
    hit: float  # the chance of getting the card
    run: float  # the chance of going on from it to make the set in this turn
    likeliest_miss: float  # the chance of the likeliest placement in which the ask misses
    knock_out: float  # the chance of taking the last card that lets a rival ask for the rank
    contest: float  # cards of the rank whose places everyone has seen, so that it will not keep
    already_seen: float  # 1 if this is such a card: it can be had later, and reveals nothing new
    gives_away: float  # 1 if nobody has heard yet that the asker holds the rank
    stake: float  # if so, the cards beyond the first that are put at risk
    narrows: float  # the chance of a miss that tells more about a known holder's card
    big_hand: float  # the chance of a miss, times the size of the hand that then gets the turn
