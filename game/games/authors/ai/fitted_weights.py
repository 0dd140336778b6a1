"""Fitted weights. Written by `python -m tools.tune_weights authors`."""

from game.games.authors.ai.weights import AskFeatures

SMALL_TABLE = AskFeatures(
    hit_chance=0.104,
    set_chance=0.218,
    likeliest_miss_chance=-0.0896,
    last_card_chance=0.175,
    seen_card_count=0.0669,
    is_card_seen=-0.0824,
    reveals_rank=-0.0762,
    extra_cards_at_risk=-0.0302,
    informative_miss_chance=0.0652,
    miss_to_large_hand=-0.125,
)
LARGE_TABLE = AskFeatures(
    hit_chance=0.125,
    set_chance=0.342,
    likeliest_miss_chance=0.00607,
    last_card_chance=0.111,
    seen_card_count=0.113,
    is_card_seen=0.0368,
    reveals_rank=-0.132,
    extra_cards_at_risk=0.102,
    informative_miss_chance=-0.036,
    miss_to_large_hand=-0.102,
)
