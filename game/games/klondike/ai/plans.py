"""Looking ahead among the cards that have been seen, for the best way to get further.

Hints remember nothing, yet cannot circle. A plan is worth what its last position is, less a toll
for each play, and the search goes by whole layers. So one play later the rest of the plan is in
sight again, and the best plan is worth more than before.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.cards import BACK, Card
from game.games.klondike.ai.board import Board, Line
from game.games.klondike.ai.maze import Maze
from game.games.klondike.ai.packing import ALL, BIT, CLOCK, LAP, MOVED_AT, UP_AT, bits, is_won
from game.search.thinking import Budget, Thinking

STRIDE = 40  # positions in one step
GLANCE = 4  # steps that are taken whatever the budget
ENOUGH = 8  # steps after which a plan with a purpose will do
PURPOSE, WIN = 10_000, 100_000


class Taste(NamedTuple):
    """What a plan with a purpose is judged by."""

    uncovered: int  # a face-down card turned up
    depth: int  # each face-down card in its column
    taken: int  # a card out of the stock
    up: int
    toll: int
    buried: int  # a card left in the talon


PATIENT = Taste(uncovered=40, depth=4, taken=0, up=0, toll=4, buried=0)
HURRIED = Taste(uncovered=30, depth=3, taken=20, up=0, toll=4, buried=8)  # redeals are limited


class Plan(NamedTuple):
    plays: Line  # none if nothing gets further
    has_purpose: bool  # it wins, turns up a card, or takes one from a stock that will not wait
    is_hopeless: bool  # no way at all leads to a face-down card or a win


def covering(board: Board) -> dict[Card, int]:
    """The cards that lie on face-down ones, and on how many."""
    pairs = zip(board.runs, board.downs, strict=True)
    return {run[0]: len(hidden) for run, hidden in pairs if hidden}


class _Judge:
    def __init__(self, board: Board, maze: Maze) -> None:
        is_hurried = maze.redeals is not None
        self.taste = taste = HURRIED if is_hurried else PATIENT
        self.prizes = [
            (BIT[card], taste.uncovered + taste.depth * count)
            for card, count in covering(board).items()
        ]
        self.covers = sum(card for card, _ in self.prizes)
        self.stock = maze.in_stock
        self.purposes = self.covers | (self.stock if is_hurried or not self.covers else 0)

    def worth(self, position: int, plays: int) -> int:
        if is_won(position):
            return WIN - plays
        moved, up = position >> MOVED_AT & ALL, (position >> UP_AT & ALL).bit_count()
        taken = (moved & self.stock).bit_count()
        if not moved & self.purposes:
            return 8 * (taken + up) - plays
        taste, (laps, turned) = self.taste, divmod(position & CLOCK, LAP)
        return (
            PURPOSE
            + sum(prize for card, prize in self.prizes if card & moved)
            + taste.taken * taken
            + taste.up * up
            - taste.toll * plays
            - taste.buried * (turned + laps * (self.stock & ~moved).bit_count())
        )


def best_plan(board: Board, budget: Budget) -> Thinking[Plan]:
    """While some of the stock is unseen, plans draw nothing."""
    maze = Maze(board, turns=BACK not in board.stock.cards)
    judge, start = _Judge(board, maze), maze.start

    def reluctance(position: int) -> tuple[bool, int]:
        """Of equal plans, the one that shows a new card soonest, or else starts nearest."""
        play = maze.play_between(start, position)
        return not position >> MOVED_AT & judge.covers, board.distance(play)

    layer = sorted(maze.exits(start), key=reluctance)
    came_from = dict.fromkeys([start, *layer], start)
    best, most = start, judge.worth(start, 0)
    plays = looked_at = 0
    has_hope = False
    while layer and (looked_at < ENOUGH * STRIDE or most < PURPOSE // 2):
        plays += 1
        following, leader, lead = [], best, most
        for position in layer:
            if (worth := judge.worth(position, plays)) > lead:
                leader, lead = position, worth
            has_hope = has_hope or worth > WIN // 2 or bool(position >> MOVED_AT & judge.covers)
            for after in maze.exits(position):
                if after not in came_from:
                    came_from[after] = position
                    following.append(after)
            looked_at += 1
            if looked_at % STRIDE == 0:
                yield
                if not budget.spend() and looked_at > GLANCE * STRIDE:
                    return Plan(maze.line_to(best, came_from), most > PURPOSE // 2, False)
        layer, best, most = following, leader, lead
    is_hopeless = maze.turns and not layer and not has_hope
    return Plan(maze.line_to(best, came_from), most > PURPOSE // 2, is_hopeless)


def can_go_on(board: Board, covers: Iterable[Card], budget: Budget) -> Thinking[bool | None]:
    """Whether one of these cards can ever move, or else the game be won. None if it is unclear."""
    maze, wanted = Maze(board), bits(covers) << MOVED_AT
    found, seen = [maze.start], {maze.start}
    for number, position in enumerate(found):
        if number % STRIDE == 0:
            yield
            if number > ENOUGH * STRIDE or not budget.spend():
                return None
        for after in (position, *maze.exits(position)):
            if after & wanted or is_won(after):
                return True
            if after not in seen:
                seen.add(after)
                found.append(after)
    return False
