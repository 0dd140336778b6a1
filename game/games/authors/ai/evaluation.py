"""What an ask is worth to Expert: the likeliest card is often not the best one to ask for.

Every ask tells the table something, and a miss hands over the turn. So Expert weighs ten features
of each ask and adds them up. The weights were fitted by playing many hands against opponents
who remember everything; they are scaled to sets won by the end of a hand for four.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from game.core import View
from game.core.cards import SUITS, suit
from game.games.authors.ai.memory import Ask, Holding
from game.search import Budget, Thinking

# Expert makes neither mistake. These rough prices let a review point them out.
SET_AT_RISK = 0.5  # losing the turn while a safe set lies uncollected
SURE_MISS = 0.1  # an ask that cannot succeed, against the worst that can


class Features(NamedTuple):
    hit: float  # the chance of getting the card
    run: float  # the chance of going on from it to make the set in this turn
    likeliest_miss: float  # the chance of the likeliest placement in which the ask misses
    knock_out: float  # the chance of taking the last card that lets a rival ask for the rank
    contest: float  # cards of the rank whose places everyone has seen, so that it will not keep
    already_seen: float  # 1 if this is such a card: it can be had later, and reveals nothing new
    gives_away: float  # 1 if nobody has heard yet that the asker holds the rank
    stake: float  # if so, the cards beyond the first that are put at risk
    narrows: float  # the chance of a miss that tells more about a known holder's card
    big_hand: float  # the chance of a miss, times the size of the hand that then gets the turn


SMALL_TABLE = Features(
    hit=0.104,
    run=0.216,
    likeliest_miss=-0.096,
    knock_out=0.136,
    contest=0.072,
    already_seen=-0.08,
    gives_away=-0.08,
    stake=-0.04,
    narrows=0.064,
    big_hand=-0.128,
)
# With five or more, turns are scarce: single cards are left to lie, and a pair is worth pressing.
LARGE_TABLE = Features(
    hit=0.115,
    run=0.36,
    likeliest_miss=0.004,
    knock_out=0.102,
    contest=0.103,
    already_seen=0.033,
    gives_away=-0.141,
    stake=0.1,
    narrows=-0.038,
    big_hand=-0.107,
)


def weigh(
    view: View[None], asks: Sequence[tuple[Ask, Holding]], budget: Budget
) -> Thinking[dict[str, float]]:
    """The worth of each move. The likeliest come first, in case the budget runs out."""
    worth: dict[str, float] = {}
    weights = SMALL_TABLE if view.players < 5 else LARGE_TABLE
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
