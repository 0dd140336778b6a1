"""How many cards each player gets, found by dealing the game itself."""

from typing import Any

from game.core import Game, Options, Record, checked_deal
from game.core.cards import PACK


def hand_sizes(game: Game[Any], options: Options, count: int) -> tuple[int, int]:
    """The fewest and the most. A pack in order deals nobody a set to lay down at once."""
    deal = checked_deal(game, players=count, options=options, seed=0, dealer=0, decks=[PACK])
    state = Record(deal).state
    sizes = [
        sum(len(cards) for name, cards in state.piles.items() if name.endswith(f".{seat}"))
        for seat in state.seats
    ]
    return min(sizes), max(sizes)
