"""The four players of the basics, clockwise from the learner."""

from collections.abc import Mapping

from game.core.cards import Cards
from game.learn.pictures import Look, Pile
from game.learn.script import Beat, Steps

NAMES = ("You", "Pip", "Gran", "Max")
WHERE = {1: "on your left", 2: "across", 3: "on your right"}
SEATS = range(len(NAMES))


def seated(hands: Mapping[int, Cards], look: Look = "down", *, asking: bool = False) -> list[Pile]:
    return [
        Pile(f"hand.{seat}", hands.get(seat, ()), name, look, str(seat) * asking)
        for seat, name in enumerate(NAMES)
    ]


def until_right(beat: Beat, right: list[int], help_: str) -> Steps[None]:
    """Ask for a seat. A wrong one costs nothing, and is answered with help."""
    while int((yield beat)) not in right:
        beat = beat._replace(say=help_, aside="", sound="no")
