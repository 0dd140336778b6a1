"""Klondike's hints, from the view alone. Every level plays alike."""

from collections.abc import Sequence

from game.core import STOCK, Move, View
from game.core.cards import BACK
from game.games.klondike.ai import hint_reasons
from game.games.klondike.ai.board import TURN, Board, recalled_stock
from game.games.klondike.ai.explain_move import why
from game.games.klondike.ai.move_plans import best_plan, can_go_on, plain_win, searched_win
from game.games.klondike.ai.practice import can_practise, practised
from game.games.klondike.rules import TALON, Facts, face_down, owed_moves, redeals_left, safe_cards
from game.search import Advice, ComputerPlayer, Job, Level, SeededRandom, WorkBudget
from game.words import Reason

WORK = 1300  # a step looks at a few positions, or plays out one sampled deal
MATTERS = 0.5  # a move is worth 1 if the game can go on after it, and 0 if it surely cannot


def think(view: View[Facts], level: Level, dice: SeededRandom, budget: WorkBudget) -> Job[Advice]:
    advice = yield from _choose(view, dice, budget)
    if advice.move is None or level != "expert" or BACK in recalled_stock(view):
        return advice
    return advice._replace(move_values=(yield from _weigh(view, advice.move, budget)))


def _choose(view: View[Facts], dice: SeededRandom, budget: WorkBudget) -> Job[Advice]:
    if card := next(safe_cards(view), None):
        return Advice(f"move {card} F", hint_reasons.SAFE(card=card))
    board = Board(view)
    unseen = board.stock.cards.count(BACK)
    if not unseen and not board.covering():
        win = (yield from plain_win(view)) or (yield from searched_win(view, budget))
        if win:
            return Advice(win[0], hint_reasons.SURE_WIN())
    plan = yield from best_plan(board, budget)
    line = plan.plays
    if unseen and not (plan.has_purpose and line) and "draw" in view.moves:
        line = (TURN,)
    if line and can_practise(board):
        first = TURN if board.distance(line[0]) else line[0]
        if (better := (yield from practised(view, board, first, dice, budget))) != first:
            line = (better,)
    if line:
        reason = why(view, board, line)
        return Advice(board.make(line[:1])[0], reason)
    may_draw_later = view.pile(STOCK) or (view.pile(TALON) and redeals_left(view) != 0)
    if view.options["strict_draw"] and may_draw_later and (owed := next(owed_moves(view), None)):
        return Advice(str(owed), hint_reasons.MUST_MOVE(card=owed.card))
    if not plan.is_hopeless:
        return Advice(None, hint_reasons.NO_PROGRESS())
    return Advice(
        None, hint_reasons.NO_WAY_DOWN() if board.covering() else hint_reasons.NO_WAY_UP()
    )


def _weigh(view: View[Facts], chosen: str, budget: WorkBudget) -> Job[dict[str, float]]:
    """Which moves throw away the last chance, if the chosen one keeps it."""
    worth: dict[str, float] = {}
    for move in sorted(view.moves, key=lambda move: move != chosen):
        board = Board(view)
        covers, play = board.covering(), board.play_of(Move.split(move))
        board.make([play])
        goes_on = play.card in covers or (yield from can_go_on(board, covers, budget))
        if move == chosen and not goes_on:
            break
        if goes_on is not None:
            worth[move] = float(goes_on)
    return worth


def knows(view: View[Facts], level: Level) -> Sequence[Reason]:
    known, stock = [], recalled_stock(view)
    if hidden := face_down(view):
        known.append(hint_reasons.FACE_DOWN_LEFT(count=hidden))
    if BACK in stock:
        known.append(hint_reasons.STOCK_UNSEEN(count=len(stock)))
    elif stock:
        known.append(hint_reasons.STOCK_KNOWN(card=stock[-1]))
    return known


PLAYER = ComputerPlayer(think, knows, WORK, MATTERS)
