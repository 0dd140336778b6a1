"""Rewrites deal_numbers.py: `python -m game.games.aces_up.ai.grade`.

For each mix of options it takes the first deals that the solver wins, ranks them by how often a
casual player who cannot see the stock wins them, and keeps the top, the bottom, and the
deals nearest to halfway between.
"""

from collections.abc import Iterator
from itertools import count, islice, product
from pathlib import Path
from textwrap import wrap

from game.core.deal import Deal
from game.core.options import Options
from game.core.record import Record
from game.games.aces_up.ai.board import Board, drawn, moved, tops_of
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


def casual_player_wins(board: Board, dice: Dice) -> bool:
    """Makes every discard and fills every gap, mostly with a move that pays at once."""
    table, dealt = board.start
    while not board.is_won(table := board.cleared(table), dealt):
        gaps = [lane for lane, spot in enumerate(tops_of(table)) if not spot]
        if gaps and (spots := board.movers(table)):
            gap = dice.choice(gaps)
            if dice.random() < CARE:
                paying = [spot for spot in spots if board.beaten(moved(table, spot, gap))]
                spots = paying or [spot for spot in spots if not board.higher[spot]] or spots
            table = moved(table, dice.choice(spots), gap)
        elif dealt == board.size:
            return False
        elif gaps and board.may_draw:
            table, dealt = drawn(table, dealt, gaps[0])
        else:
            table, dealt = board.dealt_on(table, dealt)
    return True


def winnable_deals(options: Options) -> Iterator[tuple[int, int]]:
    """For each in turn, the casual player's losses and the deal number."""
    for number in count(1):
        state, budget = Record(Deal(GAME, 1, options, number)).state, Budget(WORK)
        if think_through(solve(state, budget), budget).verdict == "winnable":
            board, dice = Board(state), Dice(number)
            yield sum(not casual_player_wins(board, dice) for _ in range(TRIES)), number


def graded(options: Options, size: int) -> list[list[int]]:
    ranking = sorted(islice(winnable_deals(options), POOL * size))
    easy, between, hard = ranking[:size], ranking[size:-size], ranking[-size:]
    halfway = sum(losses for losses, _ in easy + hard) / (2 * size)
    medium = sorted(between, key=lambda deal: abs(deal[0] - halfway))[:size]
    return [sorted(number for _, number in grade) for grade in (easy, medium, hard)]


def main() -> None:
    lines = [
        '"""Easy, medium and hard deals. Written by `python -m game.games.aces_up.ai.grade`."""',
        "",
        "DEALS = {",
    ]
    for options in mixes():
        if options["free_deal"]:
            continue
        size = WITH_ACES_ONLY if options["aces_only"] else IN_A_GRADE
        lines.append(f'    "{mix_name(options)}": (')
        for numbers in graded(options, size):
            rows = wrap(" ".join(map(str, numbers)), 88)
            lines += [f'        "{row} "' for row in rows[:-1]] + [f'        "{rows[-1]}",']
        lines.append("    ),")
        print("Graded:", mix_name(options), flush=True)
    Path(__file__).with_name("deal_numbers.py").write_text("\n".join([*lines, "}", ""]))


if __name__ == "__main__":
    main()
