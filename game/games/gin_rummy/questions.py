"""What a blind player asks in Gin Rummy."""

from functools import partial

from game.core.cards import Cards
from game.core.options import Options
from game.kits.melds.card_bits import BITS
from game.kits.melds.deadwood import least_deadwood
from game.kits.melds.hand_layout import grouped_hand
from game.kits.melds.questions import MELD_QUESTIONS, meld_name
from game.scene.questions import common
from game.scene.questions.question import Question, Situation
from game.scene.questions.topics import Topic
from game.words import Message, msg, sentences


def _melds_and_deadwood(options: Options, cards: Cards) -> Message:
    held = grouped_hand(cards, "suit", options)
    melds = [meld_name(meld, options) for meld in dict.fromkeys(card.meld for card in held) if meld]
    loose = tuple(card.card for card in held if not card.meld)
    return sentences(
        msg("{all:commas}.", all=melds) if melds else None,
        msg("Your deadwood is {n}.", n=least_deadwood(BITS.mask(cards))),
        common.by_suit(loose) if loose else None,
    )


def _melds(situation: Situation) -> Message:
    return common.about_hand(partial(_melds_and_deadwood, situation.view.options))(situation)


QUESTIONS = (*MELD_QUESTIONS, Question(Topic.MELDS, _melds))
