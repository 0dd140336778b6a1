"""What a hint weighs in the position at the end of a plan. The values are in `fitted.py`."""

from typing import NamedTuple


class Weights(NamedTuple):
    uncovered: float  # a face-down card turned up
    depth: float  # each face-down card in its column
    taken: float  # a card out of the stock
    up: float  # a card on a foundation
    uneven: float  # each rank between the highest and lowest foundations
    play: float  # the cost of each play on the way; its size counts, not its sign
    unseen_ready: float  # an unseen card that could move as soon as it turns up
    cover_ready: float  # a card that could move off a face-down one
    stock_ready: float  # a card within reach in the stock that could move
    cover_short: float  # a card on a face-down one that has lost a card it could have moved to
    unseen_short: float  # an unseen card that has lost one of the two it fits on
    unseen_stranded: float  # one that has lost both
    pinned: float  # a card that could soon go up, with another on it


class Laps(NamedTuple):
    """Where redeals are limited."""

    passed: float  # a card in the talon
    buried: float  # the same, once no redeal is left
    blocking: float  # a buried card that lies over a lower one of its suit
    redeal: float
