"""The player that deals are graded by. It never looks ahead, and mostly plays what it sees."""

from collections.abc import Iterator

from game.core import State
from game.games.klondike.ai.board import Board
from game.games.klondike.ai.card_bits import ALL
from game.games.klondike.ai.fast_rules import MOVED_AT, UP_AT, Model, is_onward, is_won
from game.games.klondike.rules import Facts
from game.search import SeededRandom

OVERLOOKED = 0.02  # how often it draws although a card could move
PATIENCE = 60  # turns of the stock without a move, after which it gives up


def casual_games(state: State[Facts], dice: SeededRandom) -> Iterator[bool]:
    # This model draws nothing by itself, so only the talon's top card is in play.
    model = Model(Board(state), prunes=False, turns=False)
    while True:
        yield _wins(model, dice)


def _wins(model: Model, dice: SeededRandom) -> bool:
    covers = model.in_columns - sum(column[0] for column in model.columns if column)
    position, idle = model.start, 0

    def appeal(after: int) -> float:
        change = after ^ position
        uncovers, goes_up = change >> MOVED_AT & covers, change >> UP_AT & ALL
        return (bool(uncovers) + bool(goes_up)) / 2 + dice.random()

    while not is_won(position) and idle < PATIENCE:
        plays = [after for after in model.children(position) if is_onward(position, after)]
        turned = model.turned(position)
        if plays and (model.is_strict or not turned or dice.random() > OVERLOOKED):
            position, idle = max(plays, key=appeal), 0
        elif turned:
            position, idle = turned[0], idle + 1
        else:
            break
    return is_won(position)
