"""Picking a true reason for a hint."""

from game.core import Move, View
from game.core.cards import BACK, Card
from game.games.klondike.ai import hint_reasons
from game.games.klondike.ai.board import GAP, TURN, UP, Board, Line
from game.games.klondike.ai.card_bits import BIT, BITS, CARD, following, with_twins
from game.games.klondike.rules import COLUMNS, TALON, Facts, fits_on
from game.words import Reason


def why(view: View[Facts], board: Board, line: Line) -> Reason:
    """The reason for a line's first move."""
    if line == (TURN,):
        return _why_draw(view, board)
    first, *later = (play for play in line if play != TURN)
    card, covers = first.card, board.covering()
    goal = next((play.card for play in later if play.card in covers), None)
    if line[0] == TURN or (card in board.stock.cards and board.distance(first)):
        if card not in board.stock.cards:
            return hint_reasons.TOWARDS_PLAYING(goal=card)
        top = view.top(TALON)
        if top and top != card and any(top in Move.split(move).cards for move in view.moves):
            return hint_reasons.DRAW_PAST(top=top, card=card)
        if goal:
            return hint_reasons.DRAW_TO_UNCOVER(card=card, goal=goal)
        return hint_reasons.DRAW_TO_PLAY(card=card)
    if board.distance(first):
        return hint_reasons.FREES(goal=card)
    run = board.run_of(card)
    if card in covers:
        return hint_reasons.UNCOVERS(card=card, number=COLUMNS[board.runs.index(run)])
    if run[:1] == [card] and later and later[0].fills_gap:
        return hint_reasons.MAKES_A_GAP(goal=later[0].card)
    if goal:
        is_next = later[0].card == goal and first.onto != UP and later[0].onto not in (UP, GAP)
        if is_next and fits_on(goal, card) and card not in run[:-1]:
            return hint_reasons.MAKES_A_PLACE(card=card, goal=goal)
        return hint_reasons.TOWARDS_UNCOVERING(goal=goal)
    if first.onto == UP:
        return hint_reasons.GOES_UP(card=card)
    if card in board.stock.cards:
        return hint_reasons.IN_REACH(card=card)
    if later:
        return hint_reasons.TOWARDS_PLAYING(goal=later[-1].card)
    if run[:1] == [card]:
        return hint_reasons.EMPTIES(card=card)
    return hint_reasons.MORE_PLACES(card=card)


def _why_draw(view: View[Facts], board: Board) -> Reason:
    top, unseen = view.top(TALON), board.stock.cards.count(BACK)
    plays = [board.play_of(move) for move in map(Move.split, view.moves) if top in move.cards]
    if top and plays:
        return _why_leave(board, top, plays[0].onto)
    return hint_reasons.LOOK(count=unseen) if unseen else hint_reasons.DRAW_ON()


def _why_leave(board: Board, card: Card, onto: str) -> Reason:
    """Why the talon's card stays there, although it could be played."""
    twin, up = CARD[with_twins(BIT[card]) ^ BIT[card]], BITS.mask(board.up)
    if onto == UP:
        return hint_reasons.LEAVE_TO_BUILD(card=card)
    if onto in BIT and BIT[onto] & (following(up) | following(up | following(up))):
        return hint_reasons.LEAVE_UNCOVERED(card=card, host=onto)
    if onto not in BIT:
        return hint_reasons.LEAVE_GAP(card=card)
    if twin not in board.up and twin not in board.run_of(twin)[1:]:
        return hint_reasons.LEAVE_FOR_TWIN(card=card, twin=twin, host=onto)
    return hint_reasons.LEAVE_FREE(card=card, host=onto)
