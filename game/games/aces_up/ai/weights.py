"""What a table is judged by. The weights have the same shape, and are in `fitted.py`."""

from typing import NamedTuple


class Features(NamedTuple):
    """They are fitted together, so no one weight means much alone."""

    any_table: float
    to_clear: float  # cards other than aces
    scarcity: float  # of cards that could beat each of those from another column
    shut_in: float  # cards beaten only from their own column
    under_a_foot: float  # cards beaten by the foot of another column
    on_a_lower: float  # cards that lie directly on a lower one of their suit
    aces_on_cards: float
    under_aces: float
    aces_to_come: float
    gaps: float
    heights: float  # squared
    least_effort: float  # to empty a column
    next_effort: float
    most_effort: float
    feet_can_beat: float  # cards still in play
    suits_without_feet: float  # of those still in the stock
