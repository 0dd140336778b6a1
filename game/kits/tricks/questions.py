"""What a blind player asks in a game of tricks."""

from functools import partial

from game.kits.tricks.rules import NO_TRUMPS, current_trick, winning_play
from game.scene.questions import common
from game.scene.questions.question import Question, Situation, from_felt
from game.scene.questions.topics import Topic
from game.words import Message, msg, sentences

BY_SUIT = partial(common.by_suit, aces_high=True)


def _trick(trumps: str, situation: Situation) -> Message:
    trick = current_trick(situation.view)
    if not trick:
        return msg("Nobody has played to this trick yet.")
    plays = [msg("{seat:who} {card:name}", seat=seat, card=card) for seat, card in trick]
    winning = msg("{seat:who} is winning it.", seat=winning_play(trick, trumps)[0])
    return sentences(msg("{all:commas}.", all=plays), winning if len(trick) > 1 else None)


def trick_questions(trumps: str = NO_TRUMPS) -> list[Question]:
    return [
        *common.suit_questions(BY_SUIT),
        Question(Topic.TRICK, partial(_trick, trumps)),
        common.playable_question(BY_SUIT),
        from_felt(Topic.LAST_TRICK, "last-trick"),
        common.NEWS,
        common.TURN,
    ]
