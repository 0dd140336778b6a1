"""What the set-up page offers for Klondike."""

from game.core import Options, OptionValue
from game.core.setup_choices import SetupChoices, Way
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
    ways={
        "classic": Way(
            "##,@redeal,@redeal,@redeal",
            msg("Go through the pack as often as you like, and move any part of a run."),
        ),
        "book": Way("##,@redeal", msg("Go through the pack only twice, and move only whole runs.")),
    },
)
