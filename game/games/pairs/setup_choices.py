"""The choices that set-up offers for Pairs."""

from game.core.setup_choices import SetupChoices, ShortGame

SETUP = SetupChoices(
    levels=("gentle", "easy", "normal", "expert"), short_game=ShortGame(2, {"ranks": 4})
)
