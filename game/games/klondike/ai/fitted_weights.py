"""Fitted weights. Written by `python -m tools.tune klondike`."""

from game.games.klondike.ai.weights import Laps, Weights

PATIENT = Weights(
    uncovered=27.4,
    depth=4.7,
    taken=10.0,
    up=7.07,
    uneven=-3.14,
    play=11.4,
    unseen_ready=6.03,
    cover_ready=5.88,
    stock_ready=15.0,
    cover_short=0.338,
    unseen_short=-10.4,
    unseen_stranded=-9.9,
    pinned=0.663,
)
HURRIED = Weights(
    uncovered=52.0,
    depth=9.29,
    taken=20.4,
    up=2.25,
    uneven=0.483,
    play=6.33,
    unseen_ready=7.03,
    cover_ready=-0.692,
    stock_ready=3.22,
    cover_short=-20.0,
    unseen_short=1.04,
    unseen_stranded=-5.55,
    pinned=-6.66,
)
LAPS = Laps(passed=-8.94, buried=-10.9, blocking=-15.5, redeal=-202.0)
