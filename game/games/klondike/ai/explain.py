"""Picking a true reason for a hint."""

from game.core import Move, View
from game.games.klondike.ai import reasons
from game.games.klondike.ai.board import GAP, TURN, UP, Board
from game.games.klondike.ai.plans import Plan
from game.games.klondike.rules import COLUMNS, TALON, Facts, fits_on
from game.words import Reason


def why(view: View[Facts], board: Board, plan: Plan) -> Reason:
    """The reason for a plan's first move."""
    first, *later = (play for play in plan.plays if play != TURN)
    card, covers = first.card, board.covering()
    goal = next((play.card for play in later if play.card in covers), None)
    if plan.plays[0] == TURN or (card in board.stock.cards and board.distance(first)):
        if card not in board.stock.cards:
            return reasons.TOWARDS_PLAYING(goal=card)
        top = view.top(TALON)
        if top and top != card and any(top in Move.split(move).cards for move in view.moves):
            return reasons.DRAW_PAST(top=top, card=card)
        if goal:
            return reasons.DRAW_TO_UNCOVER(card=card, goal=goal)
        return reasons.DRAW_TO_PLAY(card=card)
    if board.distance(first):
        return reasons.FREES(goal=card)
    run = board.run_of(card)
    if card in covers:
        return reasons.UNCOVERS(card=card, number=COLUMNS[board.runs.index(run)])
    if run[:1] == [card] and later and later[0].fills_gap:
        return reasons.MAKES_A_GAP(goal=later[0].card)
    if goal:
        is_next = later[0].card == goal and first.onto != UP and later[0].onto not in (UP, GAP)
        if is_next and fits_on(goal, card) and card not in run[:-1]:
            return reasons.MAKES_A_PLACE(card=card, goal=goal)
        return reasons.TOWARDS_UNCOVERING(goal=goal)
    if first.onto == UP:
        return reasons.GOES_UP(card=card)
    if card in board.stock.cards:
        return reasons.IN_REACH(card=card)
    return reasons.TOWARDS_PLAYING(goal=later[-1].card)
