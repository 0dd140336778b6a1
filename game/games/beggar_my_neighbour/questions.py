"""What a blind player asks in Beggar My Neighbour."""

from game.games.beggar_my_neighbour.rules import POT
from game.scene.questions import common
from game.scene.questions.question import from_felt
from game.scene.questions.topics import Topic

QUESTIONS = (from_felt(Topic.PILES, POT, "owed", "pots"), *common.BASIC_QUESTIONS)
