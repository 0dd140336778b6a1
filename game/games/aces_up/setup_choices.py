"""The choices that the set-up screen offers for Aces Up."""

from game.core.setup_choices import SetupChoices, Way
from game.words import msg

SETUP = SetupChoices(
    has_proved_deals=True,
    ways={
        "classic": Way(
            "## > 9C,4D", msg("Deal whenever you like, and play through the whole stock.")
        ),
        "book": Way("AC,AD,AS,AH", msg("Fill every gap first. Four aces alone win at once.")),
    },
    first_grade="winnable",
)
