"""Expert's search: try each move on the same imagined deals, and play every deal out.

One deal says little, so the first thought stands unless another move beats it by more than
luck would explain.
"""

from dataclasses import dataclass
from itertools import combinations, islice
from math import sqrt
from operator import add
from typing import NamedTuple

from game.core.cards import PACK
from game.core.view import View
from game.games.hearts import rules
from game.games.hearts.ai.imagine import imagined_deals
from game.games.hearts.ai.instinct import SUITS, dodge, grab, play_out, worst_cards
from game.games.hearts.ai.memory import Memory
from game.games.hearts.ai.sketch import QUEEN, SUIT_OF, Sketch, bits, each_card, sketch_of
from game.games.hearts.rules import Facts
from game.search.thinking import Budget, Dice, Thinking

MOST_DEALS = 400
ROUND = 40  # deals between one weeding of the plans and the next
FEWEST_DEALS = 12  # fewer than this say nothing about the spread
DOUBT = 1.5  # standard errors by which a plan must beat the first thought
STAKE = 0.4  # winning the match is worth this share of a hand's points, and so is not losing it
NERVE = 0.6  # an imagined moon counts for only this much, as real players defend sooner


@dataclass
class Plan:
    """A card to play or three to pass, and how it has done against the first thought."""

    cards: int
    is_shooting: bool = False
    deals: int = 0
    gained: float = 0
    squares: float = 0

    def record(self, gain: float) -> None:
        self.deals += 1
        self.gained += gain
        self.squares += gain * gain

    @property
    def mean(self) -> float:
        return self.gained / max(1, self.deals)

    def bounds(self) -> tuple[float, float]:
        """The least and the most that it may really gain."""
        mean = self.mean
        margin = DOUBT * sqrt(max(0, self.squares / self.deals - mean * mean) / self.deals)
        return mean - margin, mean + margin

    def sure_gain(self) -> float:
        """The gain, or the loss, that is beyond doubt."""
        if self.deals < FEWEST_DEALS:
            return 0
        least, most = self.bounds()
        return max(least, min(most, 0))


class Finding(NamedTuple):
    best: Plan
    worth: dict[int, float]  # by cards, in points against the first thought
    has_led: bool  # a first thought may stand although a rival did a little better


def search(view: View[Facts], memory: Memory, dice: Dice, budget: Budget) -> Thinking[Finding]:
    me, is_passing = view.mover, rules.is_passing(view)
    now = sketch_of(view)
    now.hands[me] = bits(view.hand)
    plans = _passes(now, now.hands[me]) if is_passing else _plays(now)
    first, *rivals = plans
    standing = Standing.of(view)
    for hands in islice(imagined_deals(view, memory, dice), MOST_DEALS):
        if not rivals or budget.left <= len(rivals):
            break
        luck = [dice.random() for _ in range(now.unplayed.bit_count())]
        passes = [sum(worst_cards(now, hand, 3)) for hand in hands] if is_passing else []
        results = []
        for plan in (first, *rivals):
            budget.spend()
            sketch = now.dealt(hands)
            if is_passing:
                passes[me] = plan.cards
                exchange(view, sketch, passes)
            else:
                sketch.play(plan.cards)
            play_out(sketch, me, luck, plan.is_shooting)
            results.append(standing.value(sketch.penalties()))
            yield
        for plan, result in zip((first, *rivals), results, strict=True):
            plan.record(result - results[0])
        if first.deals % ROUND == 0:
            rivals = _still_in_the_race(rivals)
    best = max(plans, key=Plan.sure_gain)
    has_led = all(plan is best or plan.mean < best.mean for plan in plans)
    return Finding(best, _worth(now, plans, is_passing), has_led)


def _still_in_the_race(rivals: list[Plan]) -> list[Plan]:
    bar = max(0, *map(Plan.sure_gain, rivals))
    return [plan for plan in rivals if plan.bounds()[1] > bar]


def _plays(now: Sketch) -> list[Plan]:
    cards = now.choices()
    first = dodge(now, cards)
    plans = [Plan(first)]
    for card in reversed(list(each_card(cards))):
        if not any(_are_alike(now, card, plan.cards) for plan in plans):
            plans.append(Plan(card))
    if now.can_shoot(now.seat):
        plans.append(Plan(grab(now, cards), is_shooting=True))
    return plans


def _are_alike(now: Sketch, card: int, other: int) -> bool:
    """Two cards of a suit do the same job if nothing that still matters lies between them."""
    low, high = sorted((card, other))
    if low == high or not SUIT_OF[low] & high or (low | high) & now.costly & QUEEN:
        return low == high
    live = now.unplayed ^ now.hands[now.seat] | now.trick
    return not live & high - low


def _passes(now: Sketch, hand: int) -> list[Plan]:
    """Any three of the five worst cards, and each pass that empties a suit."""
    worst = worst_cards(now, hand, 5)
    passes = [sum(three) for three in combinations(worst, 3)]
    for suit in SUITS:
        if 0 < (length := (hand & suit).bit_count()) <= 3:
            passes.append(hand & suit | sum(worst_cards(now, hand & ~suit, 3 - length)))
    if hand & now.costly & QUEEN:
        passes.append(sum(worst[1:4]))  # keeping her, who is always the worst
    return [Plan(cards) for cards in dict.fromkeys(passes)]


def exchange(view: View[Facts], sketch: Sketch, passes: list[int]) -> None:
    for seat, cards in enumerate(passes):
        sketch.hands[seat] ^= cards
        sketch.hands[rules.passes_to(view, seat)] |= cards
    for seat, hand in enumerate(sketch.hands):
        if hand & sketch.opening:
            sketch.seat = seat


def _worth(now: Sketch, plans: list[Plan], is_passing: bool) -> dict[int, float]:
    weighed = [plan for plan in plans if plan.deals >= FEWEST_DEALS]
    if is_passing:
        return {plan.cards: plan.sure_gain() for plan in weighed}
    return {
        card: max(plan.sure_gain() for plan in weighed if _are_alike(now, card, plan.cards))
        for card in each_card(now.choices() if weighed else 0)
    }


class Standing(NamedTuple):
    """The match so far, which decides what a hand's penalties mean to one seat."""

    seat: int
    scores: tuple[int, ...]
    target: int
    points: int  # in the pack

    @classmethod
    def of(cls, view: View[Facts]) -> "Standing":
        points = rules.points_in(PACK, view.options)
        return cls(view.mover, view.scores, view.options.number("target"), points)

    def value(self, penalties: list[int]) -> float:
        """Points saved against an even share, and the stake if the match ends."""
        own = penalties[self.seat]
        # It is no comfort that others suffer a moon too: a real shooter holds better cards
        # than an imagined one, so the threat must be taken at its full size.
        value = self.points / len(penalties) - own
        if not own and sum(penalties) > self.points:
            value = max(value, NERVE * sum(penalties) / len(penalties))
        totals = list(map(add, self.scores, penalties))
        if max(totals) < self.target:
            return value
        return value + self.points * (STAKE if totals[self.seat] == min(totals) else -STAKE)
