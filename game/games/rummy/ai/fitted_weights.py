"""Fitted weights. Written by `python -m tools.tune rummy`."""

from game.games.rummy.ai.weights import Danger, Prices, Reading, Turns, Weights

WEIGHTS = Weights(
    reading=Reading(
        shed_rank=0.341,
        shed_neighbour=0.632,
        near_taken=2.61,
        fits_unlaid=0.0893,
        not_in_stock=3.9,
        low_card=0.0854,
        let_go=0.0207,
    ),
    danger=Danger(
        on_a_fit=2.09,
        with_two=0.123,
        with_three=0.201,
        on_two_fits=0.0314,
        from_nowhere=0.00476,
        hoarder=0.193,
    ),
    turns=Turns(
        one=4.65,
        two=8.53,
        three=6.6,
        four=11.9,
        five=13.6,
        six=17.9,
        seven=19.8,
        eight=22.0,
        nine=22.9,
        ten=24.5,
        eleven=26.6,
    ),
    prices=Prices(
        turn=1.67,
        drift=0.156,
        promise_few=293.0,
        promise_many=75.8,
        paired=0.3,
        loose_point=0.0225,
        loose_point_at_risk=1.92,
        feeding_few=17.5,
        feeding_many=2.72,
        feeding_fit=8.32,
        rummy=1.28,
        denying=25.1,
        in_hand=0.14,
        queueing=0.503,
        fresh_card=3.97,
    ),
)
