"""The choices that the set-up screen offers for Crazy Eights."""

from game.core import Options, OptionValue
from game.core.setup_choices import SetupChoices, ShortGame


def linked_options(options: Options, changed: str) -> dict[str, OptionValue]:
    """Return the options that must change too, as twos stack only if they are action cards."""
    if not options["stack_twos"] or options["action_cards"]:
        return {}
    return {"action_cards": True} if changed == "stack_twos" else {"stack_twos": False}


SETUP = SetupChoices(
    levels=("gentle", "easy", "normal", "expert"),
    linked_options=linked_options,
    # Drawing one card at most keeps the hands small, and a third player makes the game shorter.
    short_game=ShortGame(3, {"draw_limit": 1}),
)
