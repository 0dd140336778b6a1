"""The computer player of Rummy."""

from game.core import View
from game.games.rummy.ai import deal_sampler, expert, explain_move, heuristic, hint_reasons
from game.games.rummy.ai.card_bits import BITS, CARD
from game.games.rummy.ai.card_memory import recall
from game.games.rummy.ai.fast_rules import Turn
from game.games.rummy.ai.fitted_weights import WEIGHTS
from game.games.rummy.ai.weights import Weights
from game.games.rummy.rules import DISCARDS, Facts
from game.search import Advice, ComputerPlayer, Job, Level, SeededRandom, WorkBudget, finished_job
from game.search.card_bits import Mask
from game.words import Reason

WORK = expert.SHORTLIST * deal_sampler.MOST_DEALS  # a step is one hand played out
MATTERS = 4.0  # points
RECENT = 5  # discards that Normal and Strong remember


def think(
    view: View[Facts],
    level: Level,
    dice: SeededRandom,
    budget: WorkBudget,
    weights: Weights = WEIGHTS,
) -> Job[Advice]:
    if level == "expert":
        return expert.advise(view, dice, budget, weights)
    turn, gone, took = Turn.of(view), 0, 0
    if level == "easy":
        move = heuristic.easy(view, turn, dice)
    else:
        gone = sum(turn.board.melds) + BITS.mask(view.off_top(DISCARDS, RECENT))
        took = (memory := recall(view)).took[view.left_of(view.mover)]
        waits = level == "strong" and heuristic.can_wait(view, turn, memory.rounds)
        move = heuristic.normal(view, turn, gone, took, waits=waits)
    reason = explain_move.move(view, turn, move, gone, took)
    if level == "strong" and explain_move.waiting(turn, move):
        reason = hint_reasons.WAIT_FOR_RUMMY() + reason
    return finished_job(Advice(str(move), reason))


def knows(view: View[Facts], level: Level) -> list[Reason]:
    if level == "easy" or view.is_hand_over:
        return [hint_reasons.KNOWS_NOTHING()]
    memory, known = recall(view), []
    others = [seat for seat in view.seats if seat != view.seat]
    if level != "expert":
        if count := len(view.off_top(DISCARDS, RECENT)):
            known.append(hint_reasons.KNOWS_DISCARDS(count=count))
        seat = view.left_of(view.mover if view.seat is None else view.seat)
        return known + _holdings(view, seat, memory.took[seat])
    if memory.stock:
        known.append(hint_reasons.KNOWS_STOCK(card=CARD[memory.stock[-1]]))
    elif memory.gone:
        known.append(hint_reasons.KNOWS_GONE(count=memory.gone.bit_count()))
    for seat in others:
        known += _holdings(view, seat, memory.held[seat])
    return known + [
        hint_reasons.KNOWS_HOARDER(seat=seat) for seat in others if seat in memory.hoarders
    ]


def _holdings(view: View[Facts], seat: int, cards: Mask) -> list[Reason]:
    count = cards.bit_count()
    if count <= 4:  # few enough to name
        return [hint_reasons.KNOWS_HOLDS(seat=seat, cards=BITS.cards(cards))] if cards else []
    if count == len(view.hand_of(seat)):
        return [hint_reasons.KNOWS_HAND(seat=seat)]
    return [hint_reasons.KNOWS_MANY(seat=seat, count=count)]


PLAYER = ComputerPlayer(think, knows, WORK, MATTERS)
