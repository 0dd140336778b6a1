"""What set-up offers for Hearts."""

from game.core import Options, OptionValue
from game.core.setup_choices import SetupChoices


def linked_options(options: Options, changed: str) -> dict[str, OptionValue]:
    """Shooting the moon can subtract points only if shooting the moon is allowed."""
    if not options["moon_subtracts"] or options["shoot_the_moon"]:
        return {}
    return {"shoot_the_moon": True} if changed == "moon_subtracts" else {"moon_subtracts": False}


SETUP = SetupChoices(levels=("easy", "normal", "expert"), linked_options=linked_options)
