"""Klondike's solver, which sees every card."""

from collections.abc import Iterator

from game.core import State
from game.games.klondike.ai.board import TURN, UP, Board, Line
from game.games.klondike.ai.conflicts import Knots
from game.games.klondike.ai.deal_prover import PROVER
from game.games.klondike.ai.fast_rules import Model, is_won
from game.games.klondike.ai.search import Search
from game.games.klondike.rules import Facts
from game.search import Job, Solution, Solver, WorkBudget

# In positions stored. A search that fills its room gives way to a fresh one.
FIRST_TRY, ROOM = 3_000, 260_000
MORE_ROOM = 2_000  # after each round of knots
PLAYS_A_STEP = 60
SWAPS = 5  # trimming tries to reorder a play from the stock with this many later ones


def solve(state: State[Facts], budget: WorkBudget) -> Job[Solution]:
    """Two searches take turns: one is quick to find wins, and the other to prove losses."""
    if state.outcome:
        return Solution("winnable" if state.outcome.winners else "lost")
    board = Board(state)
    search, knots = Search(Model(board)), Knots(board, budget)
    room, attempt = FIRST_TRY, 0
    while not (line := (yield from search.run(budget, room))) and not search.is_exhausted:
        if not knots.is_done:
            yield from knots.round()
        if (line := knots.win) or knots.is_lost or budget.left <= 0:
            break
        room += MORE_ROOM
        if room > ROOM:
            yield from search.forget()
            room, attempt = FIRST_TRY, attempt + 1
            search = Search(Model(board), attempt)
    yield from search.forget()
    if not line:
        return Solution("lost" if search.is_exhausted or knots.is_lost else "unknown")
    line = yield from trimmed(board, line, budget)
    return Solution("winnable", tuple(board.make(line)))


def trimmed(board: Board, line: Line, budget: WorkBudget) -> Job[Line]:
    """The line without detours or needless laps of the stock, found by small changes to it."""
    model = Model(board, prunes=False)
    position, place, length = model.start, 0, _length(board, line)
    while place < len(line) and budget.spend():
        for rest in _changes(board, line[place:]):
            shorter = _length(board, line[:place] + rest)
            yield
            if shorter < length and (yield from _wins(model, position, rest)):
                line, length = line[:place] + rest, shorter
                break
        else:
            after = model.follow(position, line[place])
            assert after is not None
            position, place = after, place + 1
    return line


def _changes(board: Board, line: Line) -> Iterator[Line]:
    """Other ways for a line to begin."""
    first, rest = line[0], line[1:]
    again = next((place for place, play in enumerate(rest) if play.card == first.card), None)
    if first != TURN and again is not None:
        yield rest
        yield rest[:again] + rest[again + 1 :]  # there and back again
        if rest[again].onto == UP:
            yield (rest[again], *rest[:again], *rest[again + 1 :])
    if first.card in board.stock.cards and not board.options["strict_draw"]:
        drawn = [place for place, play in enumerate(rest) if play.card in board.stock.cards]
        for place in drawn[:SWAPS]:
            yield (rest[place], first, *rest[:place], *rest[place + 1 :])
            yield (*rest[: place + 1], first, *rest[place + 1 :])


def _length(board: Board, line: Line) -> float:
    """The plays and the draws between them; infinite if a card is out of the stock's reach."""
    stock, length = board.stock.copy(), len(line)
    for play in line:
        if play == TURN:
            stock.turn()
        elif play.card in stock.cards:
            turns = stock.take(play.card)
            if turns is None:
                return float("inf")
            length += len(turns)
    return length


def _wins(model: Model, position: int, line: Line) -> Job[bool]:
    for number, play in enumerate(line, 1):
        after = model.follow(position, play)
        if after is None:
            return False
        position = after
        if number % PLAYS_A_STEP == 0:
            yield
    return is_won(position)


SOLVER = Solver(solve, PROVER)
