"""What Expert weighs. The values are in `fitted.py`."""

from typing import NamedTuple


class Reading(NamedTuple):
    """How much likelier a hand is to hold a card, given what its player has done."""

    shed_rank: float
    shed_neighbour: float
    near_taken: float
    fits_unlaid: float
    not_in_stock: float
    low_card: float  # added for each point under 7, late in a hand
    let_go: float  # the chance a turn that a card comes from the hand on the right


class Danger(NamedTuple):
    """The danger, each turn, that a player goes out."""

    on_a_fit: float  # with one card: times the chance of drawing a card that fits
    with_two: float
    with_three: float
    on_two_fits: float  # with two cards that cannot be melded, for want of a discard
    from_nowhere: float  # with more cards, late in a hand
    hoarder: float  # the same, from a player who keeps cards back


class Turns(NamedTuple):
    """Turns that a hand usually needs, by its loose cards.

    Three do better than two: they can hold a pair and still change the odd card.
    """

    one: float
    two: float
    three: float
    four: float
    five: float
    six: float
    seven: float
    eight: float
    nine: float
    ten: float
    eleven: float


class Prices(NamedTuple):
    """Roughly in points."""

    turn: float  # going out a turn later
    drift: float  # the chance a turn that the loose cards change without getting fewer
    promise_few: float  # for melds two cards away, with up to 3 loose cards
    promise_many: float
    paired: float  # a loose card that goes with another
    loose_point: float
    loose_point_at_risk: float
    feeding_few: float  # a meld given to a hand of up to 3 cards
    feeding_many: float
    feeding_fit: float  # a discard that the next player can lay off
    rummy: float  # times the stake, for each turn's chance of going rummy
    denying: float  # for each chance to lay off that is kept from a player with one card
    in_hand: float  # a card kept back may yet serve in another meld
    queueing: float  # a meld kept back, when only one a turn may go down
    fresh_card: float  # what an unseen card adds to a hand, on average


class Weights(NamedTuple):
    reading: Reading
    danger: Danger
    turns: Turns
    prices: Prices
