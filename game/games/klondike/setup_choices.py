"""What the set-up page offers for Klondike."""

from game.core import Options, OptionValue
from game.core.setup_choices import PicturedOption, SetupChoices
from game.words import msg


def linked_options(options: Options, changed: str) -> dict[str, OptionValue]:
    """Return the options that change with the changed one. Vegas scoring limits the redeals."""
    if options["scoring"] == "vegas" and changed in ("scoring", "draw"):
        return {"redeals": 0 if options["draw"] == 1 else 2}
    return {}


SETUP = SetupChoices(
    suggested_options={"scoring": "standard"},
    linked_options=linked_options,
    has_proved_deals=True,
    preset_summaries={
        "classic": msg("Go through the stock again and again, and move any part of a run."),
        "book": msg("One redeal, and runs move only whole."),
    },
    first_option=PicturedOption("draw", {1: "KH", 3: "7C 4D KH"}),
)
