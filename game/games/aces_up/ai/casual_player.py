"""The player that deals are graded by. It cannot see the stock, and looks one move ahead.

It makes every discard and fills every gap that it can. To fill a gap it usually prefers a move that
allows a discard, and then an ace. The rest of the time it moves any card.
"""

from collections.abc import Iterator

from game.core import State
from game.games.aces_up.ai.fast_rules import FastRules, gaps_in, move_to_gap
from game.search import SeededRandom

CAREFUL_MOVE_CHANCE = 0.7  # This is how often it looks for a good card to move.


def casual_games(state: State[None], rng: SeededRandom) -> Iterator[bool]:
    """Play the same deal again and again, and yield whether each game is won."""
    fast_rules = FastRules(state)
    while True:
        yield _play_game(fast_rules, rng)


def _play_game(fast_rules: FastRules, rng: SeededRandom) -> bool:
    """Play one game to its end, and return whether it is won."""
    tableau, dealt = fast_rules.start
    while True:
        tableau = fast_rules.discard_all(tableau)
        if fast_rules.is_won(tableau, dealt):
            return True
        gaps = gaps_in(tableau)
        if gaps and (slots := fast_rules.movable_slots(tableau)):
            gap = rng.choice(gaps)
            if rng.random() < CAREFUL_MOVE_CHANCE:
                preferred = [
                    slot
                    for slot in slots
                    if fast_rules.discardable(move_to_gap(tableau, slot, gap))
                ]
                if not preferred:
                    # Only an ace has no higher card.
                    preferred = [slot for slot in slots if not fast_rules.higher_cards[slot]]
                slots = preferred or slots
            tableau = move_to_gap(tableau, rng.choice(slots), gap)
        elif dealt == fast_rules.card_count:
            return False
        else:
            tableau, dealt = fast_rules.draw_or_deal(tableau, dealt)
