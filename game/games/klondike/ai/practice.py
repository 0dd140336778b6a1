"""A second opinion on a plan's first move, from practice games on sampled deals.

It is for rules under which no move can be undone, so that a change of mind cannot circle.
"""

from collections.abc import Iterator

from game.core import Move, View
from game.games.klondike.ai.board import TURN, Board, Play
from game.games.klondike.ai.rollout import Rollout
from game.games.klondike.rules import Facts
from game.search import Job, SeededRandom, WorkBudget, finished_job
from game.search.card_bits import Mask
from game.search.move_race import RaceRules, race

MOST_DEALS = 600
CHALLENGE = RaceRules(lead_errors=0.7, deals_per_round=40)
_HOUSE_RULES = ("split_runs", "take_back", "strict_draw", "any_in_gap")


def can_practise(board: Board) -> bool:
    is_plain = board.stock.draw == 1 and not any(board.options[it] for it in _HOUSE_RULES)
    return is_plain and board.stock.redeals is not None


def practised(
    view: View[Facts], board: Board, first: Play, dice: SeededRandom, budget: WorkBudget
) -> Job[Play]:
    """The first choice, or a play that clearly wins more often."""
    rollout, rivals = Rollout(board), [board.play_of(Move.split(it)) for it in view.moves]
    if first.card in board.covering():  # nobody would follow a hint to draw instead
        rivals = [it for it in rivals if it != TURN]

    def deals() -> Iterator[list[Mask]]:
        for _ in range(MOST_DEALS if rollout.unseen[1:] else 0):
            dice.shuffle(rollout.unseen)
            yield rollout.unseen

    def result(play: Play, deal: list[Mask]) -> Job[float]:
        return finished_job(rollout.play_out(play, deal))

    tallies = yield from race([first, *rivals], deals(), result, budget, CHALLENGE.moves_to_drop)
    return CHALLENGE.winner(tallies)
