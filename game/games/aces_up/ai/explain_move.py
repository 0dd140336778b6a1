"""Picking a true reason for a hint."""

from game.core import View
from game.core.cards import ACE_HIGH, Card, of_suit, rank, suit
from game.games.aces_up.ai import hint_reasons
from game.games.aces_up.ai.move_plans import LAST_CARDS, Plan, Planner
from game.games.aces_up.rules import beater, column, columns, showing
from game.words import Reason


def why_discard(view: View[None], card: Card) -> Reason:
    phrase = hint_reasons.BEATEN_AND_GAP if (card,) in columns(view) else hint_reasons.BEATEN
    return phrase(card=card, higher=beater(view, card) or "")


def why_move(view: View[None], card: Card, plan: Plan, planner: Planner) -> Reason:
    under, (table, dealt) = view.pile(column(showing(view)[card]))[-2], planner.model.start
    if planner.model.is_won(plan.table, dealt):
        return hint_reasons.WINS(card=card)
    # With no discard on offer, the cards showing are all of different suits.
    rivals = of_suit(suit(under), showing(view))
    if rivals and ACE_HIGH[rivals[0]] > ACE_HIGH[under]:
        return hint_reasons.UNCOVERS_A_DISCARD(card=card, under=under)
    if rivals:
        return hint_reasons.UNCOVERS_A_BEATER(card=card, under=under, lower=rivals[0])
    if count := table.bit_count() - plan.table.bit_count():
        return hint_reasons.STARTS_A_CHAIN(card=card, count=count)
    if rank(card) == "A":
        return hint_reasons.ACE_TO_GAP(card=card)
    if len(planner.model.movers(table)) == 1:
        return hint_reasons.ONLY_MOVER(card=card)
    if len(planner.stock) > LAST_CARDS and planner.is_thorough:
        return hint_reasons.BEST_OUTLOOK(card=card, under=under)
    if plan.chance and planner.is_thorough:
        return hint_reasons.BEST_LAST_CHANCE(card=card, percent=round(100 * plan.chance))
    return hint_reasons.NOTHING_BETTER(card=card, under=under)
