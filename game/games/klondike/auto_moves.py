"""Moves that a person may leave to the table: safe cards, and the end of a won game."""

from collections.abc import Sequence

from game.core import STOCK, View, kind_of
from game.games.klondike.rules import Facts, face_down, safe_cards
from game.search import AutoMoves
from game.search.jobs import run_to_end
from game.words import msg


def chore(view: View[Facts]) -> str | None:
    """A safe card goes up, unless the player has taken it back from its foundation."""
    for card in safe_cards(view):
        if not any(card in it.cards and kind_of(it.source) == "foundation" for it in view.history):
            return f"move {card} F"
    return None


def finish(view: View[Facts]) -> Sequence[str]:
    """A whole winning line, if every card has been seen and plain play gets there."""
    if view.outcome or face_down(view) or (view.pile(STOCK) and not view.facts.redeals):
        return ()
    # Imported this late so that a game starts without its searches.
    from game.games.klondike.ai.move_plans import plain_win

    return run_to_end(plain_win(view))


AUTO_MOVES = AutoMoves(msg("Finish"), msg("Send safe cards up by themselves"), chore, finish)
