"""The choices that the set-up screen offers for Hearts."""

from game.core import Options, OptionValue
from game.core.setup_choices import SetupChoices


def linked_options(options: Options, changed: str) -> dict[str, OptionValue]:
    """Return the other options that must change, now that the player has changed one.

    A moon can subtract points only if shooting the moon is allowed.
    """
    if not options["moon_subtracts"] or options["shoot_the_moon"]:
        return {}
    if changed == "moon_subtracts":
        return {"shoot_the_moon": True}
    return {"moon_subtracts": False}


SETUP = SetupChoices(levels=("easy", "normal", "expert"), linked_options=linked_options)
