"""What a blind player asks in FreeCell."""

from game.games.freecell.rules import COLUMNS, cells, empty_cells
from game.kits.tableau.questions import FOUNDATIONS, column_questions
from game.scene import card_name
from game.scene.questions.question import Question, Situation
from game.scene.questions.topics import Topic
from game.words import Message, msg


def _cells(situation: Situation) -> Message:
    view = situation.view
    cards = [card_name(card) for cell in cells(view.options) for card in view.pile(cell)]
    return msg("{all:commas}.", all=[*cards, msg("{n:#empty cell}", n=len(empty_cells(view)))])


QUESTIONS = (*column_questions(COLUMNS), FOUNDATIONS, Question(Topic.CELLS, _cells))
