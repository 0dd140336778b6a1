"""The four players of the basics, clockwise from the learner."""

from collections.abc import Mapping

from game.core.cards import Cards
from game.learn.lesson import Cue, Steps
from game.learn.pictures import Facing, Pile
from game.words import Message, msg

NAMES = (msg("You"), msg("Pip"), msg("Gran"), msg("Max"))
WHERE = {1: msg("on your left"), 2: msg("across"), 3: msg("on your right")}
SEATS = range(len(NAMES))


def seated(
    hands: Mapping[int, Cards], look: Facing = "down", *, asking: bool = False
) -> list[Pile]:
    return [
        Pile(f"hand.{seat}", hands.get(seat, ()), name, look, str(seat) * asking)
        for seat, name in enumerate(NAMES)
    ]


def until_right(cue: Cue, right: list[int], help_: Message) -> Steps[None]:
    """Ask for a seat. A wrong one costs nothing, and is answered with help."""
    while int((yield cue)) not in right:
        cue = cue._replace(say=help_, aside=None, sound="no")
