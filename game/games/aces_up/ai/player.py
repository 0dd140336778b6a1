"""Hints for Aces Up, from the face-up cards alone. Every level plays alike."""

from collections.abc import Sequence

from game.core.cards import ACE_HIGH, PACK, Cards, of_rank, of_suit, rank, suit
from game.core.moves import Move
from game.core.view import View
from game.games.aces_up import rules
from game.games.aces_up.ai import plans, reasons
from game.games.aces_up.ai.outlook import Columns
from game.games.aces_up.ai.plans import LAST_CARDS, Plan, Planner
from game.search.roles import Player
from game.search.thinking import Advice, Budget, Dice, Level, Thinking
from game.words.reason import Reason

WORK = 400
MATTERS = 0.03  # of the estimated chance to win


def unseen(view: View[None]) -> Cards:
    """The cards of the stock, in the order of a new pack."""
    seen = set(sum(rules.columns(view), view.pile(rules.DISCARDS)))
    return tuple(card for card in PACK if card not in seen)


def think(view: View[None], level: Level, dice: Dice, budget: Budget) -> Thinking[Advice]:
    # Discards are listed first and win every tie; a draw is listed before a deal.
    moves = [move for move in map(Move.split, view.moves) if move.cards]
    if not moves:
        return Advice(view.moves[0], reasons.DRAW() if view.moves[0] == "draw" else reasons.DEAL())
    columns, stock = rules.columns(view), unseen(view)
    planner, plan_of = Planner(view.options, budget), {}
    for move in moves:
        plan_of[move] = yield from planner.best(_after(columns, move), stock)
    worth = {str(move): plan.chance for move, plan in plan_of.items()}
    if moves[0].verb == "discard":
        return Advice(str(moves[0]), _why_discard(view, moves[0]), worth)

    move = max(moves, key=lambda move: plan_of[move].merit)
    plan = plan_of[move]
    is_stuck = not stock and plan.chance < 1 and plans.size(plan.columns) == plans.size(columns)
    if is_stuck and planner.is_thorough:
        return Advice(None, reasons.NO_FURTHER(), worth)
    return Advice(str(move), _why_move(view, move, plan, planner.is_thorough), worth)


def _after(columns: Columns, move: Move) -> Columns:
    if move.verb == "discard":
        return plans.without(columns, move.card)
    return plans.moved(columns, move.card, move.number - 1)


def _column_of(view: View[None], move: Move) -> Cards:
    return view.pile(rules.column(rules.showing(view)[move.card]))


def _why_discard(view: View[None], move: Move) -> Reason:
    phrase = reasons.BEATEN_AND_GAP if len(_column_of(view, move)) == 1 else reasons.BEATEN
    return phrase(card=move.card, higher=rules.beater(view, move.card) or "")


def _why_move(view: View[None], move: Move, plan: Plan, is_thorough: bool) -> Reason:
    card, under = move.card, _column_of(view, move)[-2]
    columns, stock = rules.columns(view), unseen(view)
    if plans.is_won(plan.columns, stock, view.options):
        return reasons.WINS(card=card)
    # With no discard on offer, the cards showing are all of different suits.
    rivals = of_suit(suit(under), rules.showing(view))
    if rivals and ACE_HIGH[rivals[0]] > ACE_HIGH[under]:
        return reasons.UNCOVERS_A_DISCARD(card=card, under=under)
    if rivals:
        return reasons.UNCOVERS_A_BEATER(card=card, under=under, lower=rivals[0])
    if count := plans.size(columns) - plans.size(plan.columns):
        return reasons.STARTS_A_CHAIN(card=card, count=count)
    if rank(card) == "A":
        return reasons.ACE_TO_GAP(card=card)
    if plans.movers(columns, view.options) == [card]:
        return reasons.ONLY_MOVER(card=card)
    if len(stock) > LAST_CARDS and is_thorough:
        return reasons.BEST_OUTLOOK(card=card, under=under)
    if plan.chance and is_thorough:
        return reasons.BEST_LAST_CHANCE(card=card, percent=round(100 * plan.chance))
    return reasons.NOTHING_BETTER(card=card, under=under)


def knows(view: View[None], level: Level) -> Sequence[Reason]:
    stock, on_table = unseen(view), sum(rules.columns(view), ())
    if 0 < len(stock) <= LAST_CARDS:
        facts = [reasons.LAST_CARDS(cards=stock)]
    elif aces := of_rank("A", stock):
        facts = [reasons.ACES_TO_COME(cards=aces)]
    else:
        facts = [reasons.ACES_ARE_OUT()]
    for card in on_table:
        rivals = of_suit(suit(card), on_table + stock)
        if rank(card) != "K" and sum(ACE_HIGH[rival] > ACE_HIGH[card] for rival in rivals) == 1:
            facts.append(reasons.ONLY_THE_ACE(card=card))
    return facts[:3]


PLAYER = Player(think, knows, WORK, MATTERS)
