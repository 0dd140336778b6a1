"""What a blind player asks in Aces Up."""

from game.core import STOCK
from game.games.aces_up.rules import COLUMNS
from game.kits.tableau.questions import column_questions
from game.scene.questions.question import from_felt
from game.scene.questions.topics import Topic

# Nothing is built here, so no cards make a run.
QUESTIONS = (*column_questions(COLUMNS, lambda card, below: False), from_felt(Topic.PILES, STOCK))
