"""Fitted weights. Written by `python -m tools.tune_weights crazy-eights`."""

from game.games.crazy_eights.ai.weights import Weights

WEIGHTS = Weights(
    spent_eight=-0.297,
    spent_eight_if_scored=-0.132,
    follower_stuck=0.0502,
    stuck_near_the_end=0.262,
    can_answer_reply=0.293,
    each_unseen_match=-0.0154,
    each_suit_left=-0.0268,
    debt_comes_back=0.022,
    needless_draw=-0.0217,
)
