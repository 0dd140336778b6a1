"""Checking a plan's first move against the other moves, by practice games on sampled deals.

This is done only under rules where no move can be undone. Under other rules, a hint that overrules
its plan could lead the hints round in circles.
"""

from collections.abc import Iterator

from game.core import Move, View
from game.games.klondike.ai.board import TURN_STOCK, MutablePiles, Play
from game.games.klondike.ai.rollout import Rollout
from game.games.klondike.rules import Facts
from game.search import Job, SeededRandom, WorkBudget, finished_job
from game.search.card_bits import Mask
from game.search.move_race import RaceRules, race

MAX_DEALS = 600
RACE_RULES = RaceRules(lead_errors=0.7, deals_per_round=40)
_UNSUPPORTED_OPTIONS = ("split_runs", "take_back", "strict_draw", "any_in_gap")


def can_practise(piles: MutablePiles) -> bool:
    """Return whether the rules are ones that `Rollout` can play by."""
    if any(piles.options[name] for name in _UNSUPPORTED_OPTIONS):
        return False
    return piles.stock.draw_size == 1 and piles.stock.redeals_left is not None


def best_play_in_practice(
    view: View[Facts], piles: MutablePiles, planned: Play, rng: SeededRandom, budget: WorkBudget
) -> Job[Play]:
    """Return the planned play, unless another one clearly does better in practice games."""
    rollout = Rollout(piles)
    rivals = [piles.play_of(Move.split(move)) for move in view.moves]
    if planned.card in piles.covers():
        # Nobody would follow a hint to draw when they could turn up a card.
        rivals = [play for play in rivals if play != TURN_STOCK]

    def sampled_deals() -> Iterator[list[Mask]]:
        if len(rollout.unseen) < 2:
            return  # There is only one possible deal, so there is nothing to sample.
        for _ in range(MAX_DEALS):
            rng.shuffle(rollout.unseen)
            yield rollout.unseen

    def play_out(play: Play, deal: list[Mask]) -> Job[float]:
        return finished_job(rollout.play_out(play, deal))

    plays = [planned, *rivals]
    gains = yield from race(plays, sampled_deals(), play_out, budget, RACE_RULES.moves_to_drop)
    return RACE_RULES.winner(gains)
