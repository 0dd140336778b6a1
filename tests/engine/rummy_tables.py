"""Rummy tables for the tests of its rules and of its players."""

from game import Match
from game.core.table import Table
from game.games.rummy.rules import GAME
from tests.engine.tables import dealing

# Ten cards with no meld among them, worth 66 points.
JUNK = "2D 4D 6D 8D TD QD 2S 4S TS QS"


def table(*hands, then="", without="", **options):
    """Seat 0 is to move. `then` is the first discard, followed by the stock."""
    deck = dealing(*hands, then=then, without=without)
    return Match.start(
        "rummy", len(hands), options=options, seed=1, dealer=len(hands) - 1, decks=[deck]
    )


def draw_and_discard(match, turns):
    """Everyone throws away the card they draw, so that the hands stay as they are."""
    for _ in range(turns):
        match.play("draw")
        match.play(f"discard {match.view(match.turn).hand[-1]}")
    return match


def hands_left(state):
    """What the seat in turn holds after every order of melds and lay-offs, by the real rules."""
    yield () if state.is_hand_over else state.hand_of(state.mover)
    for move in GAME.legal_moves(state):
        if move.verb in ("meld", "layoff"):
            GAME.play(after := Table(state, None), move)
            yield from hands_left(after.state)


def can_go_out(state):
    return any(len(left) <= 1 and state.facts.taken not in left for left in hands_left(state))
