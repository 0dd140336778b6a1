"""Fitted weights. Written by `python -m tools.tune authors`."""

from game.games.authors.ai.weights import Features

SMALL_TABLE = Features(
    hit=0.104,
    run=0.218,
    likeliest_miss=-0.0896,
    knock_out=0.175,
    contest=0.0669,
    already_seen=-0.0824,
    gives_away=-0.0762,
    stake=-0.0302,
    narrows=0.0652,
    big_hand=-0.125,
)
LARGE_TABLE = Features(
    hit=0.125,
    run=0.342,
    likeliest_miss=0.00607,
    knock_out=0.111,
    contest=0.113,
    already_seen=0.0368,
    gives_away=-0.132,
    stake=0.102,
    narrows=-0.036,
    big_hand=-0.102,
)
