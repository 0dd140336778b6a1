"""What an ask is worth to Expert: the likeliest card is often not the best one to ask for.

Every ask tells the table something, and a miss hands over the turn. So Expert weighs ten features
of each ask and adds them up. The weights are scaled to sets won by the end of a hand for four.
"""

from collections.abc import Sequence
from operator import mul

from game.core import View
from game.core.cards import SUITS, suit
from game.games.authors.ai.card_memory import Ask, Holding
from game.games.authors.ai.weights import Features
from game.search import Job, WorkBudget

# Expert makes neither mistake. These rough prices let a review point them out.
SET_AT_RISK = 0.5  # losing the turn while a safe set lies uncollected
SURE_MISS = 0.1  # an ask that cannot succeed is this much worse than the worst that can


def weigh(
    view: View[None], asks: Sequence[tuple[Ask, Holding]], budget: WorkBudget, weights: Features
) -> Job[dict[str, float]]:
    """The worth of each move. The likeliest come first, in case the budget runs out."""
    worth: dict[str, float] = {}
    has_safe_set = any(holding.is_safe for _, holding in asks)
    for ask, holding in sorted(asks, key=lambda choice: -choice[1].odds[choice[0]]):
        if not budget.spend():
            return worth
        if has_safe_set:
            worth[ask.move] = SET_AT_RISK * holding.odds[ask]
        else:
            worth[ask.move] = sum(map(mul, weights, features_of(view, holding, ask)))
        yield
    return dict.fromkeys(view.moves, min(worth.values()) - SURE_MISS) | worth


def features_of(view: View[None], holding: Holding, ask: Ask) -> Features:
    assert view.seat is not None
    card, clues, miss = SUITS.index(suit(ask.card)), holding.clues, 1 - holding.odds[ask]
    hits = [it for it in holding.placements if it.holders[card] == ask.asked]
    misses = [it for it in holding.placements if it.holders[card] != ask.asked]
    is_secret = not clues.gives_away(view.seat)
    sizes = [len(view.hand_of(seat)) for seat in view.seats]
    return Features(
        hit=holding.odds[ask],
        run=max(it.chance for it in hits),
        likeliest_miss=max((it.chance for it in misses), default=0),
        knock_out=sum(it.chance for it in hits if it.holders.count(ask.asked) == 1),
        contest=len(clues.moved),
        already_seen=card in clues.moved,
        gives_away=is_secret,
        stake=is_secret * (len(holding.held) - 1),
        narrows=miss * clues.gives_away(ask.asked),
        big_hand=miss * sizes[ask.asked] * view.players / sum(sizes),
    )
