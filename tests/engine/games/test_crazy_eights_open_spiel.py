"""Book Crazy Eights in lock step with OpenSpiel's: the same turns and the same legal moves."""

import pytest

from game import Match
from game.core.cards import PACK, SUITS
from game.core.moves import Move
from game.core.shuffle import shuffled
from game.search.jobs import SeededRandom
from tests.engine.outside import open_spiel

pyspiel = open_spiel()

CARDS = [rank + suit for rank in "23456789TJQKA" for suit in SUITS]  # by their action numbers
DEALER, DRAW, PASS, NAME = 52, 52, 53, 54
DEALS = 100


def their_moves(state, is_last_card):
    """OpenSpiel always lets a player draw, and names the suit in a move of its own."""
    actions = state.legal_actions()
    moves = set()
    for action in (action for action in actions if action < DRAW):
        card = CARDS[action]
        if card[0] == "8" and not is_last_card:
            named = state.child(action).legal_actions()
            moves |= {f"play {card} {SUITS[each - NAME]}" for each in named}
        else:
            moves.add(f"play {card}")
    return moves or {{DRAW: "draw", PASS: "pass"}[action] for action in actions}


def their_actions(move, stock):
    if move.verb == "play":
        return [CARDS.index(move.card), *(NAME + SUITS.index(each) for each in move.letter)]
    return [DRAW, CARDS.index(stock[-1])] if move.verb == "draw" else [PASS]


def apply(state, actions):
    for action in actions:
        assert action in state.legal_actions()  # OpenSpiel itself does not check
        state.apply_action(action)


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.slow
def test_random_deals_agree(players):
    game = pyspiel.load_game(
        "crazy_eights", {"players": players, "max_draw_cards": 52, "max_turns": 1000}
    )
    decks = (shuffled(PACK, seed, f"open-spiel-{players}") for seed in range(2 * DEALS))
    # OpenSpiel turns up another card in place of an eight.
    decks = [deck for deck in decks if deck[5 * players][0] != "8"][:DEALS]
    verbs = set()
    for seed, deck in enumerate(decks):
        dealer, dice, theirs = seed % players, SeededRandom(seed), game.new_initial_state()
        ours = Match.start("crazy-eights", players, seed=seed, dealer=dealer, decks=[deck])
        apply(theirs, [DEALER + dealer, *map(CARDS.index, deck[: 5 * players + 1])])
        while not ours.outcome:
            state = ours.record.state
            assert theirs.current_player() == ours.turn
            assert their_moves(theirs, len(state.hand_of(ours.turn)) == 1) == set(ours.moves())
            move = Move.split(dice.choice(ours.moves()))
            apply(theirs, their_actions(move, state.pile("stock")))
            ours.play(str(move))
            verbs.add(move.verb)
        if ours.outcome.reason.code == "went-out":
            assert theirs.is_terminal()
        else:  # OpenSpiel goes on passing for longer before it calls a game blocked
            while not theirs.is_terminal():
                assert theirs.legal_actions() == [PASS]
                theirs.apply_action(PASS)
    assert (len(decks), verbs) == (DEALS, {"play", "draw", "pass"})
