"""The choices that the set-up screen offers for Aces Up."""

from game.core.setup_choices import SetupChoices
from game.words import msg

SETUP = SetupChoices(
    has_proved_deals=True,
    preset_summaries={
        "classic": msg("Deal whenever you like, and play through the whole stock."),
        "book": msg("Fill every gap first. Four aces alone win at once."),
    },
    first_grade="winnable",
)
