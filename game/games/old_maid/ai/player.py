"""Old Maid has no skill in it, so all levels play alike: lay the pairs, then take any card."""

from game.core import Move, View
from game.games.old_maid.ai import reasons
from game.games.old_maid.rules import Facts
from game.search import Advice, Budget, Dice, Level, Player, Thinking, at_once


def think(view: View[Facts], level: Level, dice: Dice, budget: Budget) -> Thinking[Advice]:
    if (seat := view.facts.giver) is not None:
        return at_once(Advice(dice.choice(view.moves), reasons.ANY_CARD(seat=seat)))
    move = view.moves[0]
    return at_once(Advice(move, reasons.MAKES_A_PAIR(cards=Move.split(move).cards)))


# It knows nothing, since with the fan shuffled it is no help to know who holds a card.
# It weighs no moves either, so a review never points one out.
PLAYER = Player(think, knows=lambda view, level: (), work=0, matters=1.0)
