"""The features that a tableau is judged by. Their weights are in fitted_weights.py."""

from typing import NamedTuple


class Features(NamedTuple):
    """The features of one tableau, or a weight for each of them.

    The weights are fitted together, so no one weight means much alone. A card's beaters are the
    higher cards of its suit that are in the stock or in another column. A base card is the bottom
    card of a column.
    """

    bias: float  # This feature is always 1.
    cards_to_clear: float  # It counts the cards on the tableau that are not aces.
    beater_scarcity: float  # It adds up 1 / (1 + the number of beaters) for those cards.
    cards_without_beaters: float  # It counts those that only their own column can beat.
    cards_beaten_by_base: float  # It counts those that have a base card among their beaters.
    cards_on_lower_card: float  # It counts the cards directly on a lower one of their suit.
    aces_on_cards: float  # It counts the aces that are not base cards.
    cards_under_aces: float  # It adds up the number of cards under each ace.
    aces_in_stock: float
    gaps: float
    squared_heights: float  # It adds up the square of each column's number of cards.
    # These estimate the effort of emptying the easiest, second easiest and hardest columns.
    least_effort: float
    second_least_effort: float
    most_effort: float
    cards_bases_can_beat: float  # It adds up the cards in play that each base card can beat.
    suits_without_base: float  # It counts the suits that are in the stock and have no base card.
