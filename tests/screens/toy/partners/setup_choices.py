from game.core import SetupChoices

SETUP = SetupChoices(levels=("easy", "normal"))
