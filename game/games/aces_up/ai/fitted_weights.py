"""Fitted weights. Written by `python -m tools.tune aces-up`."""

from game.games.aces_up.ai.weights import Features

LATE = Features(
    any_table=-1.4,
    to_clear=0.00986,
    scarcity=-0.436,
    shut_in=-0.557,
    under_a_foot=-0.3,
    on_a_lower=0.288,
    aces_on_cards=-0.837,
    under_aces=-0.101,
    aces_to_come=0.638,
    gaps=0.0717,
    heights=-0.00386,
    least_effort=-0.435,
    next_effort=0.415,
    most_effort=0.383,
    feet_can_beat=-0.0151,
    suits_without_feet=-0.115,
)
EARLY = Features(
    any_table=-2.15,
    to_clear=0.0916,
    scarcity=-0.563,
    shut_in=0.719,
    under_a_foot=-0.113,
    on_a_lower=0.0676,
    aces_on_cards=-0.224,
    under_aces=0.143,
    aces_to_come=-0.155,
    gaps=0.709,
    heights=-0.0209,
    least_effort=-0.152,
    next_effort=-0.00252,
    most_effort=-0.333,
    feet_can_beat=0.0203,
    suits_without_feet=-0.452,
)
