"""The three parts of every trick, and whom the last is performed for."""

from collections.abc import Callable

from game.learn.lesson_script import LessonPart, LessonStep, PictureDrawer, Script, ScriptSection
from game.words import Message, msg

FOR_COMPUTER = "computer"  # This is the pick that chooses the computer as the spectator.


def trick_parts(
    demonstrate: Callable[[int], Script],
    secret: Callable[[int], Script],
    perform: Callable[[int], Script],
) -> tuple[LessonPart, ...]:
    return (
        LessonPart(demonstrate, "", msg("Be amazed")),
        LessonPart(secret, "secret", msg("See the secret")),
        LessonPart(perform, "perform", msg("Perform it")),
    )


def choose_spectator(picture: PictureDrawer) -> ScriptSection[bool]:
    """Whether the trick is for a friend, rather than for the computer."""
    words = msg("Your turn to be the magician! Practise on Robin, the computer, or amaze a friend.")
    buttons = {FOR_COMPUTER: msg("For Robin"), "friend": msg("For a friend")}
    return (yield LessonStep(words, picture, buttons)) != FOR_COMPUTER


def spectator(for_friend: bool) -> Message:
    return msg("Your friend") if for_friend else msg("Robin")
