"""The choices that the set-up screen offers for War."""

from game.core.setup_choices import GameLengths, SetupChoices

SETUP = SetupChoices(
    suggested_options={"short_game": 50}, lengths=GameLengths("short_game", __package__)
)
