"""The last few cards, worked out over every way that they can lie."""

from collections.abc import Iterator
from itertools import combinations, islice

from game.core import View
from game.games.hearts.ai.card_memory import Memory
from game.games.hearts.ai.deal_sampler import Gap, unknowns
from game.games.hearts.ai.evaluation import Stakes
from game.games.hearts.ai.fast_rules import Model
from game.games.hearts.rules import Facts
from game.search.card_bits import Mask, single_bits

MOST_CARDS, MOST_DEALS = 10, 250
SLIPS = 0.1  # the chance that an opponent plays any card, in place of its best


def every_deal(view: View[Facts], memory: Memory) -> list[list[Mask]]:
    """Every deal that fits the memory, or none if there are too many."""
    if len(memory.out) + len(view.hand) > MOST_CARDS:
        return []
    deals = list(islice(_sharings(*unknowns(view, memory)), MOST_DEALS + 1))
    return deals if len(deals) <= MOST_DEALS else []


def _sharings(hands: list[Mask], out: list[Mask], gaps: list[Gap]) -> Iterator[list[Mask]]:
    if not gaps:
        yield hands
        return
    (seat, size, lacks), *others = gaps
    for cards in combinations([card for card in out if not card & lacks], size):
        dealt = [*hands[:seat], hands[seat] | sum(cards), *hands[seat + 1 :]]
        yield from _sharings(dealt, [card for card in out if card not in cards], others)


def outcome(model: Model, me: int, stakes: Stakes) -> list[float]:
    """What the rest of the hand is worth to each seat, if each plays for itself."""
    while model.unplayed and not (cards := model.choices()) & cards - 1:
        model.play(cards)
    if not model.unplayed:
        return stakes.to_each(model.penalties(), model.shooter())
    seat, ends = model.seat, []
    for card in single_bits(cards):
        (after := model.dealt(model.hands)).play(card)
        ends.append(outcome(after, me, stakes))
    most = max(end[seat] for end in ends)
    best = [end for end in ends if end[seat] == most]
    slips = 0 if seat == me else SLIPS
    return [
        (1 - slips) * sum(end[it] for end in best) / len(best)
        + slips * sum(end[it] for end in ends) / len(ends)
        for it in range(model.players)
    ]
