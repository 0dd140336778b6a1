"""Expert's judgement of an ask: the likeliest card is often not the best one to ask for.

Every ask tells the table something, and a miss hands over the turn. So Expert sizes up each ask
in ten ways and adds them up. The weights were fitted by playing many hands against opponents
who remember everything; they are scaled to sets won by the end of a hand for four.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from game.core.cards import SUITS, suit
from game.core.view import View
from game.games.authors.ai.memory import Ask, Hunt
from game.search.thinking import Budget, Thinking

# Expert makes neither mistake. These rough prices let a review point them out.
SET_AT_RISK = 0.5  # losing the turn while a safe set lies uncollected
SURE_MISS = 0.1  # an ask that cannot succeed, against the worst that can


class Merits(NamedTuple):
    hit: float  # the chance of getting the card
    run: float  # the chance of going on from it to make the set in this turn
    wrong_track: float  # the chance of the likeliest lie in which the ask misses
    knock_out: float  # the chance of taking the last card that lets a rival ask for the rank
    contest: float  # cards of the rank whose places everyone has seen, so that it will not keep
    old_news: float  # 1 if this is such a card: it can be had later, and asking finds nothing out
    gives_away: float  # 1 if nobody has heard yet that the asker holds the rank
    stake: float  # if so, the cards beyond the first that are put at risk
    narrows: float  # the chance of a miss that tells more about a known holder's card
    big_hand: float  # the chance of a miss, times the size of the hand that then gets the turn


SMALL_TABLE = Merits(
    hit=0.104,
    run=0.216,
    wrong_track=-0.096,
    knock_out=0.136,
    contest=0.072,
    old_news=-0.08,
    gives_away=-0.08,
    stake=-0.04,
    narrows=0.064,
    big_hand=-0.128,
)
# With five or more, turns are scarce: single cards are left to lie, and a pair is worth pressing.
LARGE_TABLE = Merits(
    hit=0.115,
    run=0.36,
    wrong_track=0.004,
    knock_out=0.102,
    contest=0.103,
    old_news=0.033,
    gives_away=-0.141,
    stake=0.1,
    narrows=-0.038,
    big_hand=-0.107,
)


def weigh(
    view: View[None], asks: Sequence[tuple[Ask, Hunt]], budget: Budget
) -> Thinking[dict[str, float]]:
    """The worth of each move. The likeliest come first, in case the budget runs out."""
    worth: dict[str, float] = {}
    weights = SMALL_TABLE if view.players < 5 else LARGE_TABLE
    has_safe_set = any(hunt.is_safe for _, hunt in asks)
    for ask, hunt in sorted(asks, key=lambda choice: -choice[1].odds[choice[0]]):
        if not budget.spend():
            return worth
        if has_safe_set:
            worth[ask.move] = SET_AT_RISK * hunt.odds[ask]
        else:
            worth[ask.move] = sum(map(mul, weights, merits_of(view, hunt, ask)))
        yield
    return dict.fromkeys(view.moves, min(worth.values()) - SURE_MISS) | worth


def merits_of(view: View[None], hunt: Hunt, ask: Ask) -> Merits:
    assert view.seat is not None
    card, clues, miss = SUITS.index(suit(ask.card)), hunt.clues, 1 - hunt.odds[ask]
    hits = [lie for lie in hunt.lies if lie.holders[card] == ask.asked]
    is_secret = not clues.gives_away(view.seat)
    sizes = [len(view.hand_of(seat)) for seat in view.seats]
    return Merits(
        hit=hunt.odds[ask],
        run=max(lie.chance for lie in hits),
        wrong_track=max(
            (it.chance for it in hunt.lies if it.holders[card] != ask.asked), default=0
        ),
        knock_out=sum(lie.chance for lie in hits if lie.holders.count(ask.asked) == 1),
        contest=len(clues.moved),
        old_news=card in clues.moved,
        gives_away=is_secret,
        stake=is_secret * (len(hunt.held) - 1),
        narrows=miss * clues.gives_away(ask.asked),
        big_hand=miss * sizes[ask.asked] * view.players / sum(sizes),
    )
