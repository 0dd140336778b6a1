"""Looking ahead among the cards that have been seen, for the best way to get further.

Hints remember nothing, yet cannot circle. A plan is worth what its last position is, less a cost
for each play, and the search goes by whole layers. So one play later the rest of the plan is in
sight again, and the best plan is worth more than before.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.cards import BACK, Card
from game.core.view import View
from game.games.klondike.ai.bits import ALL, BIT, BITS
from game.games.klondike.ai.board import UP, Board, Line, Play
from game.games.klondike.ai.model import CLOCK, LAP, MOVED_AT, UP_AT, Model, is_onward, is_won
from game.games.klondike.ai.search import Search
from game.games.klondike.rules import Facts
from game.search.thinking import Budget, Thinking

STRIDE = 40  # positions in one step
LEAST_STEPS = 4  # steps that are taken whatever the budget
ENOUGH = 8  # steps after which a plan with a purpose will do
PURPOSE, WIN = 10_000, 100_000
PLAY_COST = 4
ENDGAME_ROOM = 5_000  # positions


class Weights(NamedTuple):
    """What a plan with a purpose is scored by."""

    uncovered: int  # a face-down card turned up
    depth: int  # each face-down card in its column
    taken: int  # a card out of the stock
    buried: int  # a card left in the talon


PATIENT = Weights(uncovered=40, depth=4, taken=0, buried=0)
HURRIED = Weights(uncovered=30, depth=3, taken=20, buried=8)  # redeals are limited


class Plan(NamedTuple):
    plays: Line  # none if nothing gets further
    has_purpose: bool  # it wins, turns up a card, or takes one from a stock that will not wait
    is_hopeless: bool  # no way at all leads to a face-down card or a win


def covering(board: Board) -> dict[Card, int]:
    """The cards that lie on face-down ones, and on how many."""
    pairs = zip(board.runs, board.downs, strict=True)
    return {run[0]: len(hidden) for run, hidden in pairs if hidden}


class _Evaluation:
    def __init__(self, board: Board, model: Model) -> None:
        is_hurried = model.redeals is not None
        self.weights = weights = HURRIED if is_hurried else PATIENT
        self.prizes = [
            (BIT[card], weights.uncovered + weights.depth * count)
            for card, count in covering(board).items()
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


def best_plan(board: Board, budget: Budget) -> Thinking[Plan]:
    """While some of the stock is unseen, plans draw nothing."""
    model = Model(board, turns=BACK not in board.stock.cards)
    evaluation, start = _Evaluation(board, model), model.start

    def order(position: int) -> tuple[bool, int]:
        """Of equal plans, the one that shows a new card soonest, or else starts nearest."""
        play = model.play_between(start, position)
        return not position >> MOVED_AT & evaluation.covers, board.distance(play)

    layer = sorted(model.children(start), key=order)
    came_from = dict.fromkeys([start, *layer], start)
    best, most = start, evaluation.worth(start, 0)
    parent = came_from.__getitem__
    plays = looked_at = 0
    has_hope = False
    while layer and (looked_at < ENOUGH * STRIDE or most < PURPOSE // 2):
        plays += 1
        following, leader, lead = [], best, most
        for position in layer:
            if (worth := evaluation.worth(position, plays)) > lead:
                leader, lead = position, worth
            has_hope = (
                has_hope or worth > WIN // 2 or bool(position >> MOVED_AT & evaluation.covers)
            )
            for after in model.children(position):
                if after not in came_from:
                    came_from[after] = position
                    following.append(after)
            looked_at += 1
            if looked_at % STRIDE == 0:
                yield
                if not budget.spend() and looked_at > LEAST_STEPS * STRIDE:
                    return Plan(model.line_to(best, parent), most > PURPOSE // 2, False)
        layer, best, most = following, leader, lead
    is_hopeless = model.turns and not layer and not has_hope
    return Plan(model.line_to(best, parent), most > PURPOSE // 2, is_hopeless)


def plain_win(view: View[Facts]) -> Thinking[Sequence[str]]:
    """With every card seen: the moves of a win that takes no search, if there is one."""
    board = Board(view)
    model = Model(board, prunes=False)

    def order(play: Play) -> tuple[bool, int, bool]:
        """Up before across; but with few redeals, the stock is played as it comes."""
        is_across = play.onto != UP
        return is_across and model.redeals is None, board.distance(play), is_across

    position, seen = model.start, {model.start}
    moves: list[str] = []
    while not is_won(position):
        onward = {
            model.play_between(position, after): after
            for after in model.children(position)
            if after not in seen and is_onward(position, after)
        }
        if not onward:
            return ()
        play = min(onward, key=order)
        moves += board.make([play])
        seen.add(position := onward[play])
        yield
    return tuple(moves)


def searched_win(view: View[Facts], budget: Budget) -> Thinking[Sequence[str]]:
    """With every card seen, a hint may search as the solver does. Gives a win's first moves."""
    model = Model(board := Board(view))
    # The next hint may find quite another win, so this is only for plays that cannot be undone.
    if model.take_back or (model.splits and model.is_strict):
        return ()
    search = Search(model)
    line = yield from search.run(budget, ENDGAME_ROOM)
    yield from search.forget()
    return board.make(line[:1])


def can_go_on(board: Board, covers: Iterable[Card], budget: Budget) -> Thinking[bool | None]:
    """Whether one of these cards can ever move, or else the game be won. None if it is unclear."""
    model, wanted = Model(board), BITS.mask(covers) << MOVED_AT
    found, seen = [model.start], {model.start}
    for number, position in enumerate(found):
        if number % STRIDE == 0:
            yield
            if number > ENOUGH * STRIDE or not budget.spend():
                return None
        for after in (position, *model.children(position)):
            if after & wanted or is_won(after):
                return True
            if after not in seen:
                seen.add(after)
                found.append(after)
    return False
