"""What a blind player asks in Crazy Eights."""

from game.core import STOCK
from game.games.crazy_eights.rules import DISCARDS
from game.scene.questions import common
from game.scene.questions.question import from_felt
from game.scene.questions.topics import Topic

QUESTIONS = (
    *common.suit_questions(),
    from_felt(Topic.PILES, DISCARDS, "fits", "way", STOCK),
    common.playable_question(),
    common.CARD_COUNTS,
    *common.BASIC_QUESTIONS,
)
