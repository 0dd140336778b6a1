"""The value of an ask to Expert.

The likeliest card is often not the best one to ask for, because every ask tells the table something
and a miss hands over the turn. So an ask's value is a weighted sum of ten features. The weights are
scaled so that a value of 1 is about one more set by the end of a hand for four players.
"""

from collections.abc import Sequence
from operator import mul

from game.core import View
from game.core.cards import SUITS, suit
from game.games.authors.ai.card_memory import Ask, HeldRank
from game.games.authors.ai.weights import AskFeatures
from game.search import Job, WorkBudget

# Expert makes neither of these mistakes. Their rough costs, in sets, let a review point them out.
UNCOLLECTED_SET_COST = 0.5  # The cost of losing the turn while a sure set is still to be collected.
SURE_MISS_COST = 0.1  # An ask that cannot succeed is this much worse than the worst one that can.


def evaluate_asks(
    view: View[None],
    candidates: Sequence[tuple[Ask, HeldRank]],
    budget: WorkBudget,
    weights: AskFeatures,
) -> Job[dict[str, float]]:
    """Return the value of every legal move or, if the budget runs out, of the likeliest asks."""

    def hit_chance(candidate: tuple[Ask, HeldRank]) -> float:
        ask, held_rank = candidate
        return held_rank.hit_chances[ask]

    move_values: dict[str, float] = {}
    has_sure_set = any(held_rank.is_sure_set for _, held_rank in candidates)
    for ask, held_rank in sorted(candidates, key=hit_chance, reverse=True):
        if not budget.spend():
            return move_values
        if has_sure_set:
            move_values[ask.move] = UNCOLLECTED_SET_COST * held_rank.hit_chances[ask]
        else:
            move_values[ask.move] = sum(map(mul, weights, features_of(view, held_rank, ask)))
        yield
    sure_miss_value = min(move_values.values()) - SURE_MISS_COST
    return dict.fromkeys(view.moves, sure_miss_value) | move_values


def features_of(view: View[None], held_rank: HeldRank, ask: Ask) -> AskFeatures:
    assert view.seat is not None
    clues, placements = held_rank.clues, held_rank.placements
    suit_index = SUITS.index(suit(ask.card))
    hit_chance = held_rank.hit_chances[ask]
    miss_chance = 1 - hit_chance
    hits = [placement for placement in placements if placement.holders[suit_index] == ask.asked]
    misses = [placement for placement in placements if placement.holders[suit_index] != ask.asked]
    reveals_rank = not clues.is_known_holder(view.seat)
    hand_sizes = [len(view.hand_of(seat)) for seat in view.seats]
    return AskFeatures(
        hit_chance=hit_chance,
        # The best way to go on is to ask for the other cards where the likeliest hit has them.
        set_chance=max(hit.chance for hit in hits),
        likeliest_miss_chance=max((miss.chance for miss in misses), default=0),
        last_card_chance=sum(hit.chance for hit in hits if hit.holders.count(ask.asked) == 1),
        seen_card_count=len(clues.seen_suits),
        is_card_seen=1 if suit_index in clues.seen_suits else 0,
        reveals_rank=1 if reveals_rank else 0,
        extra_cards_at_risk=len(held_rank.held_suits) - 1 if reveals_rank else 0,
        informative_miss_chance=miss_chance if clues.is_known_holder(ask.asked) else 0,
        miss_to_large_hand=miss_chance * hand_sizes[ask.asked] * view.players / sum(hand_sizes),
    )
