"""Children find their own pairs. Everyone else may leave them to the table."""

from game.core.view import View
from game.games.old_maid import words
from game.games.old_maid.rules import Facts, giver
from game.search.roles import Chores


def chore(view: View[Facts]) -> str | None:
    return view.moves[0] if view.moves and giver(view) is None else None


CHORES = Chores(words.LAY_ALL, words.LAY_ALL_FOR_ME, chore)
