"""The weights in Expert's evaluation of a hand. Their values are in `fitted_weights.py`."""

from typing import NamedTuple


class HoldingFactors(NamedTuple):
    """How many times likelier an opponent is to hold a hidden card, given each kind of clue."""

    rank_discarded: float  # The opponent has discarded a card of the same rank.
    neighbour_discarded: float  # The opponent has discarded a card next to it in its suit.
    near_known_card: float  # The opponent is known to hold a card of its rank, or next to it.
    not_laid_off: float  # The card fits a meld on the table, yet has not been laid off.
    not_in_stock: float  # The card cannot be in the stock.
    # Late in a hand, players hold low cards. The factor is 1, plus this for each point under 7.
    per_point_under_seven: float
    # This one is a chance: that the player on the right discards a given held card in one turn.
    discard_chance: float


class GoingOutRisks(NamedTuple):
    """The risk that an opponent goes out in one turn, by the size of the opponent's hand."""

    one_card: float  # It is multiplied by the chance of getting a card that can be laid off.
    two_cards: float
    three_cards: float
    two_cards_must_discard: float  # Two cards cannot make a meld and still leave a discard.
    more_cards: float  # It applies in full only late in a hand.
    more_cards_holding_back: float  # The same, for an opponent who is known to hold melds back.


class TurnsToGoOut(NamedTuple):
    """The turns that a hand usually needs to go out, by its number of loose cards.

    Three cards need fewer turns than two, because they can keep a pair and still change the third.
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


class ValueWeights(NamedTuple):
    """What each feature of a hand costs or gains, roughly in points."""

    turn_cost: float  # It counts for each turn that the hand should still need.
    swap_chance: float  # It is the chance in a turn that the loose cards change but get no fewer.
    # These multiply the chance of getting both of the cards that would meld with a loose card.
    distant_meld_few_loose: float  # It applies with up to three loose cards.
    distant_meld_many_loose: float
    paired_card: float  # It counts for each loose card that goes with another loose card.
    loose_point_cost: float  # It counts for each point in the loose cards.
    loose_point_risk_cost: float  # So does this, multiplied by the risk that an opponent goes out.
    # These multiply the chance that a discard completes a meld for the next player.
    gift_meld_small_hand: float  # It applies if the next player has up to three cards.
    gift_meld_large_hand: float
    gift_layoff: float  # It is the cost of a discard that the next player can lay off.
    rummy_bonus: float  # It multiplies the score for going out, divided by the turns needed.
    # It multiplies the chance of a lay-off that a held-back meld denies to a one-card opponent.
    denied_layoff: float
    held_back_card: float  # It counts for each card held back, which may yet serve in another meld.
    delayed_meld_cost: float  # It counts for each meld held back under `one_meld`.
    unknown_draw: float  # It is what an unknown card from the stock adds to a hand, on average.


class Weights(NamedTuple):
    holding_factors: HoldingFactors
    going_out_risks: GoingOutRisks
    turns_to_go_out: TurnsToGoOut
    values: ValueWeights
