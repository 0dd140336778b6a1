"""What a blind player asks in Pairs. No answer says where a face-down card lies."""

from game.games.pairs.rules import TURNED, face_down_places
from game.scene.questions import common
from game.scene.questions.question import Question, Situation, as_sentences
from game.scene.questions.topics import Topic
from game.words import Message, plural, sentences


def _cards_on_table(situation: Situation) -> Message:
    count = len(face_down_places(situation.view))
    left = plural("{n} card is face down.", "{n} cards are face down.", count)
    turned = situation.labels(TURNED)
    return sentences(as_sentences(turned), left) if turned else left


QUESTIONS = (Question(Topic.PILES, _cards_on_table), *common.BASIC_QUESTIONS)
