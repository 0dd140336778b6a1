"""What a blind player asks in a game of sets and runs."""

from game.core import STOCK
from game.core.cards import Cards
from game.core.options import Options
from game.kits.melds.sets_and_runs import in_table_order, is_one_rank
from game.kits.melds.turns import DISCARDS
from game.scene.questions import common
from game.scene.questions.question import from_felt
from game.scene.questions.topics import Topic
from game.words import Message, msg


def meld_name(meld: Cards, options: Options) -> Message:
    if is_one_rank(meld):
        return common.SO_MANY_OF_A_RANK[len(meld) - 1].with_args(card=meld[0])
    run = in_table_order(meld, options)
    # Translators: a run in one suit, such as "4 to 7 of clubs".
    return msg("{low:rank} to {high:name}", low=run[0], high=run[-1])


MELD_QUESTIONS = (
    *common.suit_questions(),
    from_felt(Topic.PILES, DISCARDS, STOCK, "limit"),
    *common.BASIC_QUESTIONS,
    *common.RANK_QUESTIONS,
)
