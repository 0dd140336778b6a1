"""What the last position of a hint's plan is worth."""

from typing import NamedTuple

from game.games.klondike.ai.bits import ALL, BIT
from game.games.klondike.ai.board import Board
from game.games.klondike.ai.model import CLOCK, LAP, MOVED_AT, UP_AT, Model, is_won

PURPOSE, WIN = 10_000, 100_000
PLAY_COST = 4


class Weights(NamedTuple):
    """What a plan with a purpose is scored by."""

    uncovered: int  # a face-down card turned up
    depth: int  # each face-down card in its column
    taken: int  # a card out of the stock
    buried: int  # a card left in the talon


PATIENT = Weights(uncovered=40, depth=4, taken=0, buried=0)
HURRIED = Weights(uncovered=30, depth=3, taken=20, buried=8)  # redeals are limited


class Evaluation:
    def __init__(self, board: Board, model: Model) -> None:
        is_hurried = model.redeals is not None
        self.weights = weights = HURRIED if is_hurried else PATIENT
        self.prizes = [
            (BIT[card], weights.uncovered + weights.depth * count)
            for card, count in board.covering().items()
        ]
        self.covers = sum(card for card, _ in self.prizes)
        self.stock = model.in_stock
        self.purposes = self.covers | (self.stock if is_hurried or not self.covers else 0)

    def worth(self, position: int, plays: int) -> int:
        if is_won(position):
            return WIN - plays
        moved, up = position >> MOVED_AT & ALL, (position >> UP_AT & ALL).bit_count()
        taken = (moved & self.stock).bit_count()
        if not moved & self.purposes:
            return 8 * (taken + up) - plays
        weights, (laps, turned) = self.weights, divmod(position & CLOCK, LAP)
        return (
            PURPOSE
            + sum(prize for card, prize in self.prizes if card & moved)
            + weights.taken * taken
            - PLAY_COST * plays
            - weights.buried * (turned + laps * (self.stock & ~moved).bit_count())
        )
