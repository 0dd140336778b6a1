"""The choices that set-up offers for Beggar My Neighbour."""

from game.core.setup_choices import GameLengths, SetupChoices, ShortGame

SETUP = SetupChoices(
    suggested_options={"short_game": 20},
    lengths=GameLengths("short_game", __package__),
    short_game=ShortGame(2, {"short_game": 5}),
)
