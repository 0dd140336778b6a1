"""The choices that set-up offers for Authors."""

from game.core.setup_choices import SetupChoices, ShortGame

SETUP = SetupChoices(
    levels=("gentle", "easy", "normal", "expert"), short_game=ShortGame(3, {"hands": 1, "ranks": 6})
)
