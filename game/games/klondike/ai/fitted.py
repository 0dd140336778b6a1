"""Fitted weights. Written by `python -m tools.tune klondike`."""

from game.games.klondike.ai.weights import Laps, Weights

PATIENT = Weights(
    uncovered=25,
    depth=5,
    taken=15,
    up=8,
    uneven=-3,
    play=12,
    unseen_ready=7,
    cover_ready=6,
    stock_ready=12,
    cover_short=0,
    unseen_short=-10,
    unseen_stranded=-13,
    pinned=0,
)
HURRIED = Weights(
    uncovered=45,
    depth=10,
    taken=24,
    up=3,
    uneven=0,
    play=6,
    unseen_ready=6,
    cover_ready=0,
    stock_ready=3,
    cover_short=-20,
    unseen_short=0,
    unseen_stranded=-7,
    pinned=-8,
)
LAPS = Laps(passed=-8, buried=-20, blocking=-15, redeal=-200)
