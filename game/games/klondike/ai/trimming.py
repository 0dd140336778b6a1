"""Making a winning line fit to be shown: no needless plays, and few laps of the stock."""

from collections.abc import Iterator

from game.games.klondike.ai.board import TURN, UP, Board, Line
from game.games.klondike.ai.maze import Maze
from game.games.klondike.ai.packing import is_won
from game.search.thinking import Budget, Thinking

STRIDE = 60  # plays followed in one step
LOOK_BACK = 5  # how many plays from the stock another may be moved ahead of


def trimmed(board: Board, line: Line, budget: Budget) -> Thinking[Line]:
    """Try small changes all along the line, keeping those that win in fewer moves."""
    maze = Maze(board, prunes=False)
    position, place, length = maze.start, 0, _length(board, line)
    while place < len(line) and budget.spend():
        for rest in _changes(board, line[place:]):
            shorter = _length(board, line[:place] + rest)
            yield
            if shorter < length and (yield from _wins(maze, position, rest)):
                line, length = line[:place] + rest, shorter
                break
        else:
            after = maze.follow(position, line[place])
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
        for place in drawn[:LOOK_BACK]:
            yield (rest[place], first, *rest[:place], *rest[place + 1 :])
            yield (*rest[: place + 1], first, *rest[place + 1 :])


def _length(board: Board, line: Line) -> float:
    """The plays and the draws between them; endless if a card is out of the stock's reach."""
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


def _wins(maze: Maze, position: int, line: Line) -> Thinking[bool]:
    for number, play in enumerate(line, 1):
        after = maze.follow(position, play)
        if after is None:
            return False
        position = after
        if number % STRIDE == 0:
            yield
    return is_won(position)
