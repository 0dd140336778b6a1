"""Fitted weights. Written by `python -m tools.tune_weights klondike`."""

from game.games.klondike.ai.weights import PositionWeights, TalonWeights

UNLIMITED_REDEALS = PositionWeights(
    turned_up=27.4,
    turned_up_depth=4.7,
    taken_from_stock=10.0,
    on_foundation=7.07,
    uneven_foundations=-3.14,
    play_cost=11.4,
    unseen_can_move=6.03,
    cover_can_move=5.88,
    stock_can_move=15.0,
    cover_lost_host=0.338,
    unseen_lost_one_host=-10.4,
    unseen_lost_both_hosts=-9.9,
    blocked_from_foundation=0.663,
)
LIMITED_REDEALS = PositionWeights(
    turned_up=52.0,
    turned_up_depth=9.29,
    taken_from_stock=20.4,
    on_foundation=2.25,
    uneven_foundations=0.483,
    play_cost=6.33,
    unseen_can_move=7.03,
    cover_can_move=-0.692,
    stock_can_move=3.22,
    cover_lost_host=-20.0,
    unseen_lost_one_host=1.04,
    unseen_lost_both_hosts=-5.55,
    blocked_from_foundation=-6.66,
)
TALON_WEIGHTS = TalonWeights(passed=-8.94, buried=-10.9, blocking=-15.5, redeal=-202.0)
