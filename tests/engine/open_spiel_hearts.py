"""OpenSpiel's Hearts, dealt the same cards as ours, to check our rules and to play against."""

import pyspiel

from game.games.hearts.rules import pass_recipient

# OpenSpiel numbers the cards by rank and then by suit, in these orders.
RANKS = "23456789TJQKA"
SUITS = "CDHS"


def action_of(card):
    return RANKS.index(card[0]) * 4 + SUITS.index(card[1])


def card_of(action):
    return RANKS[action // 4] + SUITS[action % 4]


def open_spiel_state(state, passing=True):
    """Return an OpenSpiel state with the same hands as this freshly dealt state of ours."""
    spiel_state = pyspiel.load_game("hearts", {"pass_cards": passing}).new_initial_state()
    # OpenSpiel's first action is the direction of the pass, as a number of seats to the left.
    spiel_state.apply_action(pass_recipient(state, 0))
    for cards in zip(*map(state.hand_of, state.seats), strict=True):
        for card in cards:
            spiel_state.apply_action(action_of(card))
    return spiel_state
