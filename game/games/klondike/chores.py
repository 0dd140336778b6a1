"""Moves that a person may leave to the table: safe cards, and the end of a won game."""

from collections.abc import Sequence

from game.core.cards import ACE_LOW, BACK, SUITS, Card, is_red, suit
from game.core.moves import Move
from game.core.state import STOCK
from game.core.view import View
from game.games.klondike.ai.board import UP, Board, Play
from game.games.klondike.ai.maze import Maze, is_safe
from game.games.klondike.ai.packing import is_onward, is_won
from game.games.klondike.rules import COLUMNS, TALON, Facts, down, foundation
from game.search.roles import Chores
from game.search.thinking import Budget, Thinking, think_through
from game.words.message import msg


def chore(view: View[Facts]) -> str | None:
    """A card to send up, if that cannot lose a game that could be won."""
    if view.options["strict_draw"] and (view.pile(STOCK) or view.pile(TALON)):
        return None  # the card it uncovers might have to be played on, for better or worse
    # In threes, taking a card from the talon changes which cards the next lap shows.
    kept = view.top(TALON) if view.options["draw"] != 1 else None
    for move in map(Move.split, view.moves):
        if move.letter and move.card != kept and _is_spare(view, move.card):
            return str(move)
    return None


def _is_spare(view: View[Facts], card: Card) -> bool:
    heights = {each: len(view.pile(foundation(each))) for each in SUITS if each != suit(card)}
    twin, *opposite = sorted(heights, key=lambda each: is_red("A" + each) != is_red(card))
    lower = min(heights[each] for each in opposite)
    return is_safe(ACE_LOW[card], heights[twin], lower, bool(view.options["take_back"]))


def finish(view: View[Facts]) -> Sequence[str]:
    """A whole winning line, if every card has been seen and plain play gets there."""
    return think_through(finishing(view), Budget(0))


def finishing(view: View[Facts]) -> Thinking[Sequence[str]]:
    """`finish`, a play at a time."""
    if view.outcome or any(view.pile(down(number)) for number in COLUMNS):
        return ()
    board = Board(view)
    if BACK in board.stock.cards:
        return ()
    maze = Maze(board, prunes=False)
    position, seen = maze.start, {maze.start}
    moves: list[str] = []
    while not is_won(position):
        onward = {
            maze.play_between(position, after): after
            for after in maze.exits(position)
            if after not in seen and is_onward(position, after)
        }
        if not onward:
            return ()
        play = min(onward, key=lambda play: _reluctance(board, play))
        moves += board.spell([play])
        position = onward[play]
        seen.add(position)
        yield
    return tuple(moves)


def _reluctance(board: Board, play: Play) -> tuple[bool, int, bool]:
    """Up before across; but a stock that will not wait is played as it comes."""
    is_across = play.onto != UP
    return is_across and board.stock.redeals is None, board.distance(play), is_across


CHORES = Chores(msg("Finish"), msg("Send safe cards up by themselves"), chore, finish)
