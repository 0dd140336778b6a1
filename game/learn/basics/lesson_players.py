"""The four players of the basics, clockwise from the learner."""

from collections.abc import Mapping

from game.core.cards import Cards
from game.learn.card_arrangements import Facing, LessonPile
from game.learn.lesson_script import LessonStep, ScriptSection
from game.words import Message, msg

NAMES = (msg("You"), msg("Pip"), msg("Gran"), msg("Max"))
WHERE = {1: msg("on your left"), 2: msg("across"), 3: msg("on your right")}
SEATS = range(len(NAMES))


def seated(
    hands: Mapping[int, Cards], facing: Facing = "down", *, is_pickable: bool = False
) -> list[LessonPile]:
    return [
        LessonPile(
            f"hand.{seat}", hands.get(seat, ()), name, facing, str(seat) if is_pickable else ""
        )
        for seat, name in enumerate(NAMES)
    ]


def until_right(step: LessonStep, right: list[int], help_words: Message) -> ScriptSection[None]:
    """Ask for a seat. A wrong one costs nothing, and is answered with help."""
    while int((yield step)) not in right:
        step = step._replace(words=help_words, screen_reader_text=None, sound="no")
