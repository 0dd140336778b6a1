"""What a blind player asks in Spider."""

from game.core import STOCK
from game.games.spider.rules import COLUMNS, RUNS, finished_kings, is_next_in_suit
from game.kits.tableau.questions import column_questions
from game.scene.questions.question import Question, Situation, as_sentences, from_felt
from game.scene.questions.topics import Topic
from game.words import Message, msg


def _finished_runs(situation: Situation) -> Message:
    count = len(finished_kings(situation.view))
    return as_sentences([msg("Finished runs: {n} of {all}", n=count, all=len(RUNS))])


QUESTIONS = (
    *column_questions(COLUMNS, is_next_in_suit),
    from_felt(Topic.PILES, STOCK),
    Question(Topic.FOUNDATIONS, _finished_runs),
)
