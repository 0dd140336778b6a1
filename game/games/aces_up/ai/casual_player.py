"""The player that deals are graded by. It cannot see the stock, and looks one move ahead."""

from collections.abc import Iterator

from game.core import State
from game.games.aces_up.ai.fast_rules import Model, gaps_in, moved
from game.search import SeededRandom

CARE = 0.7  # how often it looks for a good move


def casual_games(state: State[None], dice: SeededRandom) -> Iterator[bool]:
    model = Model(state)
    while True:
        yield _wins(model, dice)


def _wins(model: Model, dice: SeededRandom) -> bool:
    """Makes every discard and fills every gap, mostly with a move that pays at once."""
    table, dealt = model.start
    while not model.is_won(table := model.cleared(table), dealt):
        gaps = gaps_in(table)
        if gaps and (spots := model.movers(table)):
            gap = dice.choice(gaps)
            if dice.random() < CARE:
                paying = [spot for spot in spots if model.beaten(moved(table, spot, gap))]
                spots = paying or [spot for spot in spots if not model.higher[spot]] or spots
            table = moved(table, dice.choice(spots), gap)
        elif dealt == model.size:
            return False
        else:
            table, dealt = model.turned(table, dealt)
    return True
