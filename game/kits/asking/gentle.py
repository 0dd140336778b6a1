"""How Gentle chooses an ask.

It never makes an ask that it knows must miss, nor one that it has just made, while it has another.
That alone would beat someone who asks at random, so it also overlooks its best asks.
"""

from collections.abc import Callable, Mapping
from typing import Any

from game.core import View
from game.core.cards import of_rank, rank
from game.search import SeededRandom


def gentle_ask(
    view: View[Any],
    hit_chances: Mapping[str, float],
    rng: SeededRandom,
    *,
    short_rank_chance: float,
    kindness: Callable[[str], float],
) -> str:
    """Return a guess if there is one, often in the shortest rank. `kindness` breaks ties."""
    recent_asks = _recent_asks(view)
    wants_short_rank = rng.random() < short_rank_chance

    def preference(move: str) -> tuple[float, ...]:
        chance, held = hit_chances[move], of_rank(rank(move.split()[-1]), view.hand)
        shortness = -len(held) if wants_short_rank else 0
        return chance > 0, -recent_asks.get(move, 0), chance < 1, shortness, kindness(move)

    moves = list(hit_chances)
    rng.shuffle(moves)  # This breaks ties at random.
    return max(moves, key=preference)


def _recent_asks(view: View[Any]) -> dict[str, int]:
    """Return the seat's asks of this turn and its last, each with its place in the history.

    An ask is left out once the player who was asked has been handed what was wanted.
    """
    last_turn: dict[str, int] = {}
    this_turn: dict[str, int] = {}
    wanted = ""
    for place, event in enumerate(view.this_hand, 1):
        if event.kind == "ask":
            wanted = event.cards[0] if event.cards else event.rank
            if event.seat == view.seat:
                this_turn[f"ask {event.other} {wanted}"] = place
        elif event.kind == "give":
            for asks in (last_turn, this_turn):
                asks.pop(f"ask {event.other} {wanted}", None)
        elif event.kind in ("miss", "go-fish") and event.other == view.seat:
            last_turn, this_turn = this_turn, {}
    return last_turn | this_turn
