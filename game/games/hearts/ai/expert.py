"""Expert: the first choice, made without search, stands unless another clearly wins a race."""

from collections.abc import Sequence
from itertools import combinations, islice
from typing import NamedTuple

from game.core import Move, View
from game.core.cards import of_suit
from game.games.hearts import rules
from game.games.hearts.ai import endgame, explain_move, hint_reasons
from game.games.hearts.ai.card_bits import BITS, QUEEN, SUIT_OF
from game.games.hearts.ai.card_memory import Memory
from game.games.hearts.ai.deal_sampler import sample_deals
from game.games.hearts.ai.evaluation import Stakes
from game.games.hearts.ai.fast_rules import Model
from game.games.hearts.ai.rollout import SUITS, dodge, grab, play_out, worst_cards
from game.games.hearts.rules import Facts
from game.search import Advice, Job, SeededRandom, WorkBudget, finished_job
from game.search.card_bits import Mask, single_bits
from game.search.move_race import MIN_DEALS, GainStats, RaceRules, race

MOST_DEALS = 400
CHALLENGE = RaceRules(lead_errors=1.2, deals_per_round=40)

Deal = tuple[list[Mask], list[Mask], list[float]]  # hands, passes, and a random number a card


class Plan(NamedTuple):
    cards: Mask  # one to play, or three to pass
    is_shooting: bool = False


def advise(
    view: View[Facts], memory: Memory, dice: SeededRandom, budget: WorkBudget
) -> Job[Advice]:
    ways = endgame.every_deal(view, memory)
    tallies = yield from race_plans(view, memory, dice, budget, ways)
    is_exact = bool(ways) and all(it.deals == len(ways) for it in tallies.values())
    gains = {
        plan: it.mean if is_exact else CHALLENGE.sure_gain(it)
        for plan, it in tallies.items()
        if is_exact or it.deals >= MIN_DEALS
    }
    best = max(tallies, key=lambda plan: round(gains.get(plan, 0), 9))
    deals = tallies[best].deals if gains else 0
    # The first choice may stand although a rival did a little better.
    has_led = all(plan == best or it.mean < tallies[best].mean for plan, it in tallies.items())
    move = _move(best.cards)
    if move.verb == "pass":
        worth = {str(_move(plan.cards)): gain for plan, gain in gains.items()}
        return Advice(str(move), explain_move.why_pass(view, move.cards, deals * has_led), worth)
    now = Model.of(view)
    worth = {
        str(_move(card)): max(gains[plan] for plan in gains if _are_alike(now, card, plan.cards))
        for card in single_bits(now.choices() if gains else 0)
    }
    if of_suit(led := rules.suit_led(view), view.hand):
        # Revokes are never tried, but a review should point one out: it counts as its fine.
        fined = worth.setdefault(str(move), 0) - rules.FINE
        worth |= {it: fined for it in view.moves if not of_suit(led, Move.split(it).cards)}
    if best.is_shooting:
        return Advice(str(move), hint_reasons.SHOOT(card=move.card), worth)
    return Advice(str(move), explain_move.why_play(view, memory, move.card, deals, has_led), worth)


def _move(cards: Mask) -> Move:
    return Move("play" if cards.bit_count() == 1 else "pass", BITS.cards(cards))


def race_plans(
    view: View[Facts],
    memory: Memory,
    dice: SeededRandom,
    budget: WorkBudget,
    ways: Sequence[list[Mask]] = (),
) -> Job[dict[Plan, GainStats]]:
    """Over sampled deals or, in an endgame, over all the ways that the cards can lie."""
    me, is_passing, now, stakes = view.mover, rules.is_passing(view), Model.of(view), Stakes(view)

    def prepared(hands: list[Mask]) -> Deal:
        """Every plan meets the same passes from the others, and the same random plays."""
        passes = [sum(worst_cards(now, hand, 3)) for hand in hands] if is_passing else []
        return hands, passes, [dice.random() for _ in range(now.unplayed.bit_count())]

    def result(plan: Plan, deal: Deal) -> Job[float]:
        hands, passes, luck = deal
        model = now.dealt(hands)
        if is_passing:
            passes[me] = plan.cards
            model.exchange(view, passes)
        else:
            model.play(plan.cards)
        play_out(model, me, luck, plan.is_shooting)
        return finished_job(stakes.worth(model.penalties(), model.shooter()))

    def exact_result(plan: Plan, hands: list[Mask]) -> Job[float]:
        (model := now.dealt(hands)).play(plan.cards)
        return finished_job(endgame.outcome(model, me, stakes)[me])

    if ways:
        plans = [plan for plan in _plays(now) if not plan.is_shooting]
        return race(plans, iter(ways), exact_result, budget)
    deals = map(prepared, islice(sample_deals(view, memory, dice), MOST_DEALS))
    plans = _passes(now, now.hands[me]) if is_passing else _plays(now)
    return race(plans, deals, result, budget, CHALLENGE.moves_to_drop)


def _plays(now: Model) -> list[Plan]:
    cards = now.choices()
    plans = [Plan(dodge(now, cards))]
    for card in reversed(single_bits(cards)):
        if not any(_are_alike(now, card, plan.cards) for plan in plans):
            plans.append(Plan(card))
    if now.can_shoot(now.seat):
        # Once the shot has begun, the order of the cards matters.
        others = [plan.cards for plan in plans] if now.taken[now.seat] else []
        plans += [Plan(card, is_shooting=True) for card in (grab(now, cards), *others)]
    return plans


def _are_alike(now: Model, card: Mask, other: Mask) -> bool:
    """Two cards of a suit do the same job if nothing that still matters lies between them."""
    low, high = sorted((card, other))
    if low == high or not SUIT_OF[low] & high or (low | high) & (now.costly & QUEEN | now.prize):
        return low == high
    live = now.unplayed ^ now.hands[now.seat] | now.trick
    return not live & high - low


def _passes(now: Model, hand: Mask) -> list[Plan]:
    """Any three of the five worst cards, and each pass that empties a suit."""
    worst = worst_cards(now, hand, 5)
    passes = [sum(three) for three in combinations(worst, 3)]
    for suit in SUITS:
        if 0 < (length := (hand & suit).bit_count()) <= 3:
            passes.append(hand & suit | sum(worst_cards(now, hand & ~suit, 3 - length)))
    return list(map(Plan, passes))
