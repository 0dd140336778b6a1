"""Old Maid has no skill in it, so all levels play alike: lay the pairs, then take any card."""

from collections.abc import Sequence

from game.core.moves import Move
from game.core.view import View
from game.games.old_maid import words
from game.games.old_maid.rules import Facts, giver
from game.search.roles import Player
from game.search.thinking import Advice, Budget, Dice, Level, Thinking, at_once
from game.words.reason import Reason

WORK = 0
MATTERS = 1.0  # no move is weighed, so none is ever pointed out


def think(view: View[Facts], level: Level, dice: Dice, budget: Budget) -> Thinking[Advice]:
    if (seat := giver(view)) is not None:
        return at_once(Advice(dice.choice(view.moves), words.ANY_CARD(seat=seat)))
    move = view.moves[0]
    return at_once(Advice(move, words.MAKES_A_PAIR(cards=Move.split(move).cards)))


def knows(view: View[Facts], level: Level) -> Sequence[Reason]:
    """Nothing: with the fan shuffled, knowing who holds a card would be no help."""
    return ()


PLAYER = Player(think, knows, WORK, MATTERS)
