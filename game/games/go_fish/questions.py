"""What a blind player asks in Go Fish."""

from game.core import STOCK
from game.kits.asking.questions import ASKING_QUESTIONS
from game.scene.questions.question import from_felt
from game.scene.questions.topics import Topic

QUESTIONS = (*ASKING_QUESTIONS, from_felt(Topic.PILES, STOCK))
