"""The choices that the set-up screen offers for Hearts."""

from game.core import Options, OptionValue
from game.core.setup_choices import SetupChoices, Way
from game.words import msg


def linked_options(options: Options, changed: str) -> dict[str, OptionValue]:
    """Return the other options that must change, now that the player has changed one.

    A moon can subtract points only if shooting the moon is allowed.
    """
    if not options["moon_subtracts"] or options["shoot_the_moon"]:
        return {}
    if changed == "moon_subtracts":
        return {"shoot_the_moon": True}
    return {"moon_subtracts": False}


SETUP = SetupChoices(
    levels=("easy", "normal", "expert"),
    linked_options=linked_options,
    ways={
        "classic": Way(
            "?? ?? ?? > 5H QS",
            msg("Pass three cards. Each heart costs a point, and the queen of spades costs 13."),
        ),
        "book": Way(
            "5H TH KH | QS-",
            msg("There is no passing, and the queen of spades costs nothing. Only hearts count."),
        ),
    },
)
