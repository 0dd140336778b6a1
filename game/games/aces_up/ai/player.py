"""Hints for Aces Up, from the face-up cards alone. Every level plays alike."""

from collections.abc import Sequence

from game.core import Move, View
from game.core.cards import ACE_HIGH, of_rank, of_suit, rank, suit
from game.games.aces_up import rules
from game.games.aces_up.ai import hint_reasons
from game.games.aces_up.ai.explain_move import why_discard, why_move
from game.games.aces_up.ai.move_plans import LAST_CARDS, Planner, unseen
from game.search import Advice, ComputerPlayer, Job, Level, SeededRandom, WorkBudget
from game.words import Reason

WORK = 400
MATTERS = 0.03  # of the estimated chance to win


def think(view: View[None], level: Level, dice: SeededRandom, budget: WorkBudget) -> Job[Advice]:
    # Discards are listed first and win every tie; a draw is listed before a deal.
    moves = [move for move in map(Move.split, view.moves) if move.cards]
    if not moves:
        return Advice(
            view.moves[0], hint_reasons.DRAW() if view.moves[0] == "draw" else hint_reasons.DEAL()
        )
    planner, plan_of = Planner(view, budget), {}
    model, (table, dealt) = planner.model, planner.model.start
    for move in moves:
        plan_of[move] = yield from planner.best(model, model.after(table, move), dealt)
    worth = {str(move): plan.chance for move, plan in plan_of.items()}
    if moves[0].verb == "discard":
        return Advice(str(moves[0]), why_discard(view, moves[0].card), worth)

    move = max(moves, key=lambda move: plan_of[move].merit)
    plan = plan_of[move]
    is_stuck = not planner.stock and plan.chance < 1 and plan.table.bit_count() == dealt
    if is_stuck and planner.is_thorough:
        return Advice(None, hint_reasons.NO_FURTHER(), worth)
    return Advice(str(move), why_move(view, move.card, plan, planner), worth)


def knows(view: View[None], level: Level) -> Sequence[Reason]:
    stock, on_table = unseen(view), sum(rules.columns(view), ())
    if 0 < len(stock) <= LAST_CARDS:
        facts = [hint_reasons.LAST_CARDS(cards=stock)]
    elif aces := of_rank("A", stock):
        facts = [hint_reasons.ACES_TO_COME(cards=aces)]
    else:
        facts = [hint_reasons.ACES_ARE_OUT()]
    for card in on_table:
        rivals = of_suit(suit(card), on_table + stock)
        if rank(card) != "K" and sum(ACE_HIGH[rival] > ACE_HIGH[card] for rival in rivals) == 1:
            facts.append(hint_reasons.ONLY_THE_ACE(card=card))
    return facts[:3]


PLAYER = ComputerPlayer(think, knows, WORK, MATTERS)
