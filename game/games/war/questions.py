"""What a blind player asks in War."""

from game.games.war.rules import face_up
from game.scene.questions import common
from game.scene.questions.question import NOTHING_YET, Question, Situation, as_sentences
from game.scene.questions.topics import Topic
from game.words import Message, sentences


def _cards_turned_up(situation: Situation) -> Message:
    """In a war, only the card that each player turned up last still matters."""
    latest = [
        label for seat in situation.view.seats for label in situation.labels(face_up(seat))[:1]
    ]
    labels = [*situation.labels("war", "round"), *latest]
    # What the felt says of the last round is in whole sentences already.
    last_round = situation.labels("last")
    if not (labels or last_round):
        return NOTHING_YET
    return sentences(as_sentences(labels) if labels else None, *last_round)


QUESTIONS = (Question(Topic.PILES, _cards_turned_up), common.NEWS, common.SCORES)
