"""Grading the deals of Aces Up.

For each mix of options it takes the first deals that the solver wins, ranks them by how often a
casual player who cannot see the stock wins them, and keeps the top, the bottom, and the
deals nearest to halfway between.
"""

from collections.abc import Iterator
from itertools import count, islice, product

from game.core.deal import Deal
from game.core.options import Options
from game.core.record import Record
from game.games.aces_up.ai.model import Model, gaps_in, moved
from game.games.aces_up.ai.solver import solve
from game.games.aces_up.ai.winnable import mix_name
from game.games.aces_up.rules import GAME
from game.search.thinking import Budget, Dice, think_through

IN_A_GRADE = 125
WITH_ACES_ONLY = 50  # so few of those deals can be won that finding them is slow
POOL = 5  # winnable deals ranked for each one that a grade keeps
WORK = 1000
TRIES = 40
CARE = 0.7  # how often the casual player looks for a good move


def mixes() -> list[Options]:
    names = [option.name for option in GAME.options]
    choices = product(*(option.values for option in GAME.options))
    return [Options(dict(zip(names, values, strict=True))) for values in choices]


def casual_player_wins(model: Model, dice: Dice) -> bool:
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


def winnable_deals(options: Options) -> Iterator[tuple[int, int]]:
    """For each in turn, the casual player's losses and the deal number."""
    for number in count(1):
        state, budget = Record(Deal(GAME, 1, options, number)).state, Budget(WORK)
        if think_through(solve(state, budget), budget).verdict == "winnable":
            model, dice = Model(state), Dice(number)
            yield sum(not casual_player_wins(model, dice) for _ in range(TRIES)), number


def graded(options: Options, size: int) -> dict[str, list[int]]:
    ranking = sorted(islice(winnable_deals(options), POOL * size))
    easy, between, hard = ranking[:size], ranking[size:-size], ranking[-size:]
    halfway = sum(losses for losses, _ in easy + hard) / (2 * size)
    medium = sorted(between, key=lambda deal: abs(deal[0] - halfway))[:size]
    grades = {"easy": easy, "medium": medium, "hard": hard}
    return {grade: sorted(number for _, number in deals) for grade, deals in grades.items()}


def lists() -> Iterator[tuple[str, dict[str, list[int]]]]:
    for options in mixes():
        if not options["free_deal"]:
            size = WITH_ACES_ONLY if options["aces_only"] else IN_A_GRADE
            yield mix_name(options), graded(options, size)
