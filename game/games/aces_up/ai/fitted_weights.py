"""Fitted weights. Written by `python -m tools.tune_weights aces-up`."""

from game.games.aces_up.ai.weights import Features

LATE = Features(
    bias=-1.4,
    cards_to_clear=0.00986,
    beater_scarcity=-0.436,
    cards_without_beaters=-0.557,
    cards_beaten_by_base=-0.3,
    cards_on_lower_card=0.288,
    aces_on_cards=-0.837,
    cards_under_aces=-0.101,
    aces_in_stock=0.638,
    gaps=0.0717,
    squared_heights=-0.00386,
    least_effort=-0.435,
    second_least_effort=0.415,
    most_effort=0.383,
    cards_bases_can_beat=-0.0151,
    suits_without_base=-0.115,
)
EARLY = Features(
    bias=-2.15,
    cards_to_clear=0.0916,
    beater_scarcity=-0.563,
    cards_without_beaters=0.719,
    cards_beaten_by_base=-0.113,
    cards_on_lower_card=0.0676,
    aces_on_cards=-0.224,
    cards_under_aces=0.143,
    aces_in_stock=-0.155,
    gaps=0.709,
    squared_heights=-0.0209,
    least_effort=-0.152,
    second_least_effort=-0.00252,
    most_effort=-0.333,
    cards_bases_can_beat=0.0203,
    suits_without_base=-0.452,
)
