"""The choices that the set-up screen offers for Crazy Eights."""

from game.core import Options, OptionValue
from game.core.setup_choices import SetupChoices


def linked_options(options: Options, changed: str) -> dict[str, OptionValue]:
    """Return the options that must change too, as twos stack only if they are action cards."""
    if not options["stack_twos"] or options["action_cards"]:
        return {}
    return {"action_cards": True} if changed == "stack_twos" else {"stack_twos": False}


SETUP = SetupChoices(levels=("easy", "normal", "expert"), linked_options=linked_options)
