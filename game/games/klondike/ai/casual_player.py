"""The casual player, whose wins grade a deal. It never looks ahead, and plays what it can see."""

from collections.abc import Iterator

from game.core import State
from game.games.klondike.ai.board import MutablePiles
from game.games.klondike.ai.card_bits import ALL
from game.games.klondike.ai.fast_rules import FastRules
from game.games.klondike.ai.packed_position import MOVED_SHIFT, UP_SHIFT, is_forward_play, is_won
from game.games.klondike.rules import Facts
from game.search import SeededRandom

OVERLOOK_CHANCE = 0.02  # This is how often it draws although a card could move.
MAX_IDLE_TURNS = 60  # It gives up after this many draws and redeals in a row.
# A play scores a random number below 1, plus this for turning up a card, plus this for going up.
PROGRESS_BONUS = 0.5


def casual_games(state: State[Facts], rng: SeededRandom) -> Iterator[bool]:
    """Yield, game after game, whether the casual player wins from this state."""
    # The player makes each draw itself, so only the top card of the talon is playable.
    rules = FastRules(MutablePiles(state), prunes=False, may_draw=False)
    while True:
        yield _wins_one_game(rules, rng)


def _wins_one_game(rules: FastRules, rng: SeededRandom) -> bool:
    on_face_down_cards = rules.in_columns - sum(column[0] for column in rules.columns if column)
    position = rules.start
    idle_turns = 0

    def random_score(child: int) -> float:
        change = child ^ position
        bonus = 0.0
        if change >> MOVED_SHIFT & on_face_down_cards:
            bonus += PROGRESS_BONUS
        if change >> UP_SHIFT & ALL:
            bonus += PROGRESS_BONUS
        return bonus + rng.random()

    while not is_won(position) and idle_turns < MAX_IDLE_TURNS:
        children = [child for child in rules.children(position) if is_forward_play(position, child)]
        after_turning = rules.after_turning_stock(position)
        if children and (rules.strict_draw or not after_turning or rng.random() > OVERLOOK_CHANCE):
            position = max(children, key=random_score)
            idle_turns = 0
        elif after_turning:
            position = after_turning[0]
            idle_turns += 1
        else:
            break
    return is_won(position)
