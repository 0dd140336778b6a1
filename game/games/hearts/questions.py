"""What a blind player asks in Hearts."""

from game.core.cards import of_suit
from game.kits.tricks.questions import trick_questions
from game.kits.tricks.rules import won_pile
from game.scene.questions import common
from game.scene.questions.question import Question, Situation, as_sentences
from game.scene.questions.topics import Topic
from game.words import Message, msg


def _notices(situation: Situation) -> Message:
    view = situation.view
    count = sum(len(of_suit("H", view.pile(won_pile(seat)))) for seat in view.seats)
    taken = msg("Hearts taken so far: {n}", n=count)
    return as_sentences([*situation.labels("broken", "queen", "jack"), taken])


QUESTIONS = (*trick_questions(), common.SCORES, Question(Topic.NOTICES, _notices))
