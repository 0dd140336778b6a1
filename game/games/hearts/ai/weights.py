"""What the quick choice of a card weighs. The values are in `fitted.py`.

A card's *height* is the share of the cards still out in its suit that it would beat. A suit's
*supply* is the number of its cards still out, for every three opponents.
"""

from typing import NamedTuple


class Leading(NamedTuple):
    """The risk in leading a suit. The least is chosen."""

    # Leading its lowest card.
    height: float  # squared
    sure_winner: float
    sure_loser: float
    top_height: float  # of the highest card, which stays
    length: float
    supply: float
    shown_out: float  # times the height, if someone has none of the suit
    queen_out: float  # times the height, if she may be thrown on it
    hearts: float
    heart_height: float
    own_queen: float  # spades, from a hand that holds her
    over_queen: float  # spades, from a hand that could catch her
    hunting: float  # spades, from a hand that cannot
    # Leading its highest, to be rid of it while everyone can follow.
    top: float
    top_length: float
    top_rid: float  # times its height
    top_low: float  # times the height of the lowest, which stays
    top_scarce: float  # for each card that the supply is short of ten
    top_scarce_queen: float  # and again, if she may be thrown on it


class Taking(NamedTuple):
    """The gain in playing one's highest card, in place of a low one. It is played if above 0."""

    always: float
    last: float  # nobody plays after
    waiting: float  # each player still to play, over the supply
    queen_out: float  # the same, if she may be thrown on it
    shown_out: float  # someone still to play may have none of the suit
    hearts: float  # each one in the trick
    top_height: float
    low_height: float  # of the lowest card
    few_cards: float  # over the cards in hand: a short hand may have no way to lose the lead
    cannot_duck: float
    hope: float  # if so, times the share of the cards out that beat the lowest


class Danger(NamedTuple):
    """The danger in a suit's highest card. The greatest is thrown away, or passed."""

    low_height: float  # of the suit's lowest card; the highest card's own height counts 1
    length: float
    last_card: float
    supply: float
    nobody_has: float
    hearts: float
    queen: float
    over_queen: float
    guards: float  # each low spade that shields either of those
    under_queen: float


class Tactics(NamedTuple):
    leading: Leading
    taking: Taking
    throwing: Danger
    passing: Danger
