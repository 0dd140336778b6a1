"""What a blind player asks in Authors."""

from game.kits.asking.questions import ASKING_QUESTIONS

QUESTIONS = ASKING_QUESTIONS
