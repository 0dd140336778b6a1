"""Looking ahead among the cards that have been seen, for the best way to get further.

Hints remember nothing, yet cannot circle. A plan is worth what its last position is, less a cost
for each play, and the search goes by whole layers. So one play later the rest of the plan is in
sight again, and the best plan is worth more than before.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core import View
from game.core.cards import BACK, Card
from game.games.klondike.ai import fitted_weights
from game.games.klondike.ai.board import GAP, UP, Board, Line, Play
from game.games.klondike.ai.card_bits import BITS
from game.games.klondike.ai.evaluation import PURPOSE, WIN, Evaluation
from game.games.klondike.ai.fast_rules import MOVED_AT, Model, is_onward, is_won
from game.games.klondike.ai.search import Search
from game.games.klondike.ai.weights import Laps, Weights
from game.games.klondike.rules import Facts
from game.search import Job, WorkBudget

POSITIONS_A_STEP = 20
LEAST_STEPS = 8  # steps that are taken whatever the budget
# Positions met, after which a plan with a purpose will do. A longer look gains nothing in a
# hurried game, one with limited redeals.
ENOUGH, ENOUGH_IF_HURRIED = 1_000, 150
MOST = 15_000  # positions met, after which any plan will do
NEARBY = 320  # positions that `can_go_on` looks through
TIE = 1e-6  # sums of weights that differ by less are equal
ENDGAME_ROOM = 5_000  # positions


class Plan(NamedTuple):
    plays: Line  # none if nothing gets further
    # It wins or turns up a card; or takes a stock card, if hurried or if nothing is face down.
    has_purpose: bool
    is_hopeless: bool  # no way at all leads to a face-down card or a win


def best_plan(
    board: Board,
    budget: WorkBudget,
    weights: Weights | None = None,
    laps: Laps = fitted_weights.LAPS,
) -> Job[Plan]:
    """While some of the stock is unseen, plans draw nothing."""
    model = Model(board, turns=BACK not in board.stock.cards)
    usual, enough = fitted_weights.HURRIED, ENOUGH_IF_HURRIED
    if model.redeals is None:
        usual, enough = fitted_weights.PATIENT, ENOUGH
    evaluation, start = Evaluation(board, model, weights or usual, laps), model.start

    def order(position: int) -> tuple[bool, int]:
        """Of equal plans, the one that shows a new card soonest, or else starts nearest."""
        play = model.play_between(start, position)
        return not position >> MOVED_AT & evaluation.covers, board.distance(play)

    layer, came_from = [start], {start: start}
    best, most = start, evaluation.worth(start, 0)
    parent = came_from.__getitem__
    plays = looked_at = 0
    has_hope = False
    while layer and len(came_from) < (enough if most > PURPOSE // 2 else MOST):
        plays += 1
        following, leader, lead = [], best, most
        for position in layer:
            children = model.children(position)
            for after in children if plays > 1 else sorted(children, key=order):
                if after not in came_from:
                    came_from[after] = position
                    following.append(after)
                    if (worth := evaluation.worth(after, plays)) > lead + TIE:
                        leader, lead = after, worth
                    if worth > WIN // 2 or after >> MOVED_AT & evaluation.covers:
                        has_hope = True
            looked_at += 1
            if looked_at % POSITIONS_A_STEP == 0:
                yield
                if not budget.spend() and looked_at > LEAST_STEPS * POSITIONS_A_STEP:
                    return Plan(model.line_to(best, parent), most > PURPOSE // 2, False)
        layer, best, most = following, leader, lead
    is_hopeless = model.turns and not (layer or has_hope)
    return Plan(model.line_to(best, parent), most > PURPOSE // 2, is_hopeless)


def plain_win(view: View[Facts]) -> Job[Sequence[str]]:
    """With every card seen: the moves of a win that takes no search, if there is one."""
    board = Board(view)
    model = Model(board, prunes=False)
    are_laps_free = model.redeals is None and view.options["scoring"] != "standard"

    def order(play: Play) -> tuple[bool, int, bool, bool]:
        """Up before across; but if redeals are few or cost points, the stock goes as it comes."""
        is_across = play.onto != UP
        return is_across and are_laps_free, board.distance(play), is_across, play.onto == GAP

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


def searched_win(view: View[Facts], budget: WorkBudget) -> Job[Sequence[str]]:
    """With every card seen, a hint may search as the solver does. Gives a win's first moves."""
    model = Model(board := Board(view))
    # The next hint may find another win, so hints could circle wherever a play can be undone.
    if model.take_back or (model.splits and (model.is_strict or model.any_in_gap)):
        return ()
    search = Search(model)
    line = yield from search.run(budget, ENDGAME_ROOM)
    yield from search.forget()
    return board.make(line[:1])


def can_go_on(board: Board, covers: Iterable[Card], budget: WorkBudget) -> Job[bool | None]:
    """Whether one of these cards can ever move, or else the game be won. None if it is unclear."""
    model, wanted = Model(board), BITS.mask(covers) << MOVED_AT
    found, seen = [model.start], {model.start}
    for number, position in enumerate(found):
        if number % POSITIONS_A_STEP == 0:
            yield
            if number > NEARBY or not budget.spend():
                return None
        for after in (position, *model.children(position)):
            if after & wanted or is_won(after):
                return True
            if after not in seen:
                seen.add(after)
                found.append(after)
    return False
