"""What the set-up page offers for Spider."""

from game.core.setup_choices import SetupChoices, Way
from game.words import msg

SETUP = SetupChoices(
    has_proved_deals=True,
    way_option="suits",
    ways={
        1: Way("AS", msg("This is the easiest. Every card is a spade.")),
        2: Way("AS,AH", msg("This is harder, with spades and hearts.")),
        4: Way("AS,AH,AC,AD", msg("This is the hardest. Every suit is in the pack.")),
    },
)
