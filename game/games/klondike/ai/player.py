"""Klondike's hints, from the view alone. Every level plays alike."""

from collections.abc import Sequence

from game.core.cards import BACK, rank
from game.core.moves import Move
from game.core.state import STOCK
from game.core.view import View
from game.games.klondike.ai import reasons
from game.games.klondike.ai.board import TURN, UP, Board, recalled_stock
from game.games.klondike.ai.maze import Maze
from game.games.klondike.ai.plans import Plan, best_plan, can_go_on, covering
from game.games.klondike.ai.search import Search
from game.games.klondike.chores import chore, finishing
from game.games.klondike.rules import (
    COLUMNS,
    DRAW,
    TALON,
    Facts,
    down,
    fits_on,
    owed_moves,
    redeals_left,
)
from game.search.roles import Player
from game.search.thinking import Advice, Budget, Dice, Level, Thinking
from game.words.reason import Reason

WORK = 300
MATTERS = 0.5  # a move is worth 1 if the game can go on after it, and 0 if it surely cannot
ENDGAME_ROOM = 5_000  # positions


def think(view: View[Facts], level: Level, dice: Dice, budget: Budget) -> Thinking[Advice]:
    advice = yield from _choose(view, budget)
    if advice.move is None or level != "expert" or BACK in recalled_stock(view):
        return advice
    return advice._replace(worth=(yield from _weigh(view, advice.move, budget)))


def _choose(view: View[Facts], budget: Budget) -> Thinking[Advice]:
    if move := chore(view):
        return Advice(move, reasons.SAFE(card=Move.split(move).card))
    board = Board(view)
    if win := (yield from finishing(view)) or (yield from _endgame(view, budget)):
        return Advice(win[0], reasons.SURE_WIN())
    plan = yield from best_plan(board, budget)
    unseen = board.stock.cards.count(BACK)
    if unseen and not plan.has_purpose and str(DRAW) in view.moves:
        return Advice(str(DRAW), reasons.LOOK(count=unseen))
    if plan.plays:
        reason = _why(view, board, plan)
        return Advice(board.spell(plan.plays[:1])[0], reason)
    may_draw_later = view.pile(STOCK) or (view.pile(TALON) and redeals_left(view) != 0)
    if view.options["strict_draw"] and may_draw_later and (owed := next(owed_moves(view), None)):
        return Advice(str(owed), reasons.MUST_MOVE(card=owed.card))
    if not plan.is_hopeless:
        return Advice(None, reasons.NO_PROGRESS())
    return Advice(None, reasons.NO_WAY_DOWN() if covering(board) else reasons.NO_WAY_UP())


def _endgame(view: View[Facts], budget: Budget) -> Thinking[Sequence[str]]:
    """With every card seen, a hint may search as the solver does."""
    board = Board(view)
    maze = Maze(board)
    # The next hint may find quite another win, so this is only for plays that cannot be undone.
    can_circle = maze.take_back or (maze.splits and maze.is_strict)
    if can_circle or covering(board) or BACK in board.stock.cards:
        return ()
    search = Search(maze)
    line = yield from search.run(budget, ENDGAME_ROOM)
    yield from search.forget()
    return board.spell(line[:1])


def _weigh(view: View[Facts], chosen: str, budget: Budget) -> Thinking[dict[str, float]]:
    """Which moves throw away the last chance, if the chosen one keeps it."""
    worth: dict[str, float] = {}
    for move in sorted(view.moves, key=lambda move: move != chosen):
        board = Board(view)
        covers, play = covering(board), board.play_of(Move.split(move))
        board.spell([play])
        goes_on = play.card in covers or (yield from can_go_on(board, covers, budget))
        if move == chosen and not goes_on:
            break
        if goes_on is not None:
            worth[move] = float(goes_on)
    return worth


def _why(view: View[Facts], board: Board, plan: Plan) -> Reason:
    """The reason for a plan's first move."""
    first, *later = (play for play in plan.plays if play != TURN)
    card, covers = first.card, covering(board)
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
    if run[:1] == [card] and later and rank(later[0].card) == "K" and later[0].onto != UP:
        return reasons.MAKES_A_GAP(goal=later[0].card)
    if goal:
        is_next = later[0].card == goal and UP not in (first.onto, later[0].onto)
        if is_next and fits_on(goal, card) and card not in run[:-1]:
            return reasons.MAKES_A_PLACE(card=card, goal=goal)
        return reasons.TOWARDS_UNCOVERING(goal=goal)
    if first.onto == UP:
        return reasons.GOES_UP(card=card)
    if card in board.stock.cards:
        return reasons.IN_REACH(card=card)
    return reasons.TOWARDS_PLAYING(goal=later[-1].card)


def knows(view: View[Facts], level: Level) -> Sequence[Reason]:
    known, stock = [], recalled_stock(view)
    if hidden := sum(len(view.pile(down(number))) for number in COLUMNS):
        known.append(reasons.FACE_DOWN_LEFT(count=hidden))
    if BACK in stock:
        known.append(reasons.STOCK_UNSEEN(count=len(stock)))
    elif stock:
        known.append(reasons.STOCK_KNOWN(card=stock[-1]))
    return known


PLAYER = Player(think, knows, WORK, MATTERS)
