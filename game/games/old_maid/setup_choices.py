"""The choices that set-up offers for Old Maid."""

from game.core.setup_choices import SetupChoices, ShortGame

# Two players would be dealt twelve cards each, and three are dealt eight.
SETUP = SetupChoices(short_game=ShortGame(3, {"ranks": 6}))
