"""What a blind player asks in Old Maid."""

from game.scene.questions import common

QUESTIONS = (
    common.HAND_BY_RANK,
    common.playable_question(common.by_rank),
    common.CARD_COUNTS,
    common.NEWS,
    common.TURN,
)
