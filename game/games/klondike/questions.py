"""What a blind player asks in Klondike."""

from game.core import STOCK
from game.games.klondike.rules import COLUMNS, TALON
from game.kits.tableau.questions import FOUNDATIONS, column_questions
from game.scene.questions.question import Question, Situation, as_sentences, from_felt
from game.scene.questions.topics import Topic
from game.words import Message, msg


def _score(situation: Situation) -> Message:
    view = situation.view
    is_scored = view.options["scoring"] != "none"
    return as_sentences([msg("{n:#point}", n=view.scores[0]) if is_scored else msg("No score")])


QUESTIONS = (
    *column_questions(COLUMNS),
    from_felt(Topic.PILES, TALON, STOCK),
    FOUNDATIONS,
    Question(Topic.SCORES, _score),
)
