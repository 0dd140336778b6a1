"""The choices that the set-up screen offers for War."""

from game.core.setup_choices import GameLengths, SetupChoices, ShortGame

SETUP = SetupChoices(
    suggested_options={"short_game": 50},
    lengths=GameLengths("short_game", __package__),
    short_game=ShortGame(2, {"short_game": 25}),
)
