"""What a hint weighs in the last position of a plan. The values are in `fitted_weights.py`.

Each weight is counted once for every one of the things that its comment names.
"""

from typing import NamedTuple


class PositionWeights(NamedTuple):
    turned_up: float  # A face-down card that the plan turns up.
    turned_up_depth: float  # A face-down card in a column where the plan turns one up.
    taken_from_stock: float  # A card that has left the stock and the talon.
    on_foundation: float  # A card on a foundation.
    uneven_foundations: float  # A rank between the highest foundation and the lowest.
    play_cost: float  # A play of the plan. This is always a cost, whatever its sign.
    unseen_can_move: float  # An unseen card that could move as soon as it is seen.
    cover_can_move: float  # A card that could move off a face-down card.
    stock_can_move: float  # A card that drawing can reach, and that could then move.
    cover_lost_host: float  # A card on a face-down card, with a host that is up or taken.
    unseen_lost_one_host: float  # An unseen card with one host that is up or taken.
    unseen_lost_both_hosts: float  # An unseen card with both hosts up or taken.
    blocked_from_foundation: float  # A card that could soon go up, but may have a card on it.


class TalonWeights(NamedTuple):
    """The further weights that apply when redeals are limited."""

    passed: float  # A card in the talon, while a redeal is left.
    buried: float  # A card in the talon, once no redeal is left.
    blocking: float  # A buried card that lies above a lower card of its suit.
    redeal: float  # A redeal that has been used.
