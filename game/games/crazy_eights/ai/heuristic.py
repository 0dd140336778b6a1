"""Easy and Normal, who play by simple rules, and the reasons that all levels share."""

from collections.abc import Sequence

from game.core import Move, View
from game.core.cards import of_suit, rank, suit
from game.games.crazy_eights import rules
from game.games.crazy_eights.ai import hint_reasons
from game.games.crazy_eights.ai.card_bits import BITS, FITS
from game.games.crazy_eights.ai.card_memory import Memory
from game.games.crazy_eights.rules import DRAW_TWO, SKIP, WILD, Facts
from game.search import Advice, Job, SeededRandom
from game.search.card_bits import single_bits
from game.words import Reason

NEARLY_OUT = 2  # cards
EAGERNESS = 0.7  # how often Easy reaches for an eight first


def easy(view: View[Facts], plays: Sequence[Move], dice: SeededRandom) -> Advice:
    """Any card that fits, but it can seldom resist an eight. It names the suit it has most of."""
    if dice.random() < EAGERNESS:
        plays = [move for move in plays if is_eight(move)] or plays
    card = dice.choice(list(dict.fromkeys(move.card for move in plays)))
    move = max((move for move in plays if move.card == card), key=lambda it: suit_left(view, it))
    return Advice(str(move), why_it_fits(view, move))


def normal(view: View[Facts], plays: Sequence[Move], memory: Memory) -> Advice:
    """The first rule that tells the moves apart decides, and is the reason."""
    is_scored = bool(view.options["target"])
    sheds_eights = costly_eight(view) is not None
    is_urgent = len(view.hand_of(rules.next_seat(view))) <= NEARLY_OUT

    def marks(move: Move) -> tuple[int, ...]:
        rival, length = rules.next_to_follow(view, move.card), suit_left(view, move)
        stuck = None if rival == view.mover else memory.last_stuck.get(rival)
        aims = stuck is not None and stuck.suit == suit_after(move)
        return (
            is_urgent and hindrance(view, move) is not None,
            is_eight(move) == sheds_eights,
            hindrance(view, move) is not None,
            aims and (length > 0 or not is_eight(move)),  # an eight names a suit that is held
            length,
            rules.points(move.card) * is_scored,
        )

    best = max(plays, key=marks)
    *_, aims, length, points = marks(best)
    alike = [marks(move) for move in plays if is_eight(move) == is_eight(best)]
    reason = (costly_eight(view) if is_eight(best) else None) or hindrance(view, best)
    if reason is None and aims:
        reason = last_stuck(memory, rules.next_to_follow(view, best.card))
    if reason is None and length > min(it[-2] for it in alike):
        reason = hint_reasons.LONG_SUIT(count=length, suit=suit_after(best))
    if reason is None and points > min(it[-1] for it in alike):
        reason = hint_reasons.COSTLY_CARD(card=best.card, count=points)
    return Advice(str(best), reason or plain_reason(view, best, plays))


def runs_out(view: View[Facts], move: Move) -> Job[bool]:
    """Whether skips can empty the hand, from this move on, before anyone else has a turn."""
    skips = BITS.mask(card for card in view.hand if rules.seat_after(view, card) == view.mover)
    if skips.bit_count() < len(view.hand) - 1:
        return False
    first = BITS.bit[move.card]
    lines = {(first, BITS.mask(view.hand) ^ first)}  # the top card, and the rest
    for _ in view.hand[1:]:
        lines = {
            (it, rest ^ it)
            for top, rest in lines
            if top & skips
            for it in single_bits(rest & FITS[top])
        }
        yield
    return bool(lines)


def is_eight(move: Move) -> bool:
    return rank(move.card) == WILD


def suit_after(move: Move) -> str:
    return move.letter or suit(move.card)


def suit_left(view: View[Facts], move: Move) -> int:
    """The cards, eights apart, that the hand would keep in the suit that this move calls for."""
    return sum(
        card != move.card and rank(card) != WILD for card in of_suit(suit_after(move), view.hand)
    )


def costly_eight(view: View[Facts]) -> Reason | None:
    """In a scored match, a reason not to be caught with an eight."""
    others = view.clockwise_from(view.mover)[1:]
    seat = min(others, key=lambda other: len(view.hand_of(other)))
    if view.options["target"] and (count := len(view.hand_of(seat))) <= NEARLY_OUT:
        return hint_reasons.COSTLY_EIGHT(seat=seat, count=count) if count < len(view.hand) else None
    return None


def hindrance(view: View[Facts], move: Move) -> Reason | None:
    if not view.options["action_cards"]:
        return None
    victim = rules.next_seat(view)
    if rank(move.card) not in (DRAW_TWO, SKIP):
        count, other = len(view.hand_of(victim)), view.hand_of(rules.seat_after(view, move.card))
        turns_away = count <= NEARLY_OUT and count < len(other)
        return hint_reasons.TURNS_AWAY(seat=victim, count=count) if turns_away else None
    if view.facts.debt:
        return hint_reasons.STACKS(seat=victim, debt=view.facts.debt + 2)
    draws = rank(move.card) == DRAW_TWO and rules.has_stock(view)
    phrase = hint_reasons.TAKES_TWO if draws else hint_reasons.MISSES_TURN
    if rank(move.card) == DRAW_TWO and rules.twos_stack(view.options):
        phrase = hint_reasons.ANSWER_OR_DRAW if draws else hint_reasons.ANSWER_OR_MISS
    return phrase(seat=victim, count=len(view.hand_of(victim)))


def last_stuck(memory: Memory, seat: int) -> Reason:
    wanted, has_passed = memory.last_stuck[seat]
    return (hint_reasons.PASSED_ON if has_passed else hint_reasons.DREW_ON)(seat=seat, suit=wanted)


def plain_reason(view: View[Facts], move: Move, plays: Sequence[Move]) -> Reason:
    """For a move that nothing sharper speaks for."""
    if len(plays) == 1:
        return hint_reasons.NO_DRAW_NEEDED(card=move.card)
    if not is_eight(move) and any(map(is_eight, plays)):
        return hint_reasons.SAVES_EIGHT()
    if length := suit_left(view, move):
        return hint_reasons.LONG_SUIT(count=length, suit=suit_after(move))
    if not is_eight(move) and len(of_suit(suit(move.card), view.hand)) == 1:
        return hint_reasons.FEWER_SUITS(card=move.card)
    return why_it_fits(view, move)


def why_it_fits(view: View[Facts], move: Move) -> Reason:
    if view.facts.debt and (reason := hindrance(view, move)):
        return reason
    if is_eight(move):
        return hint_reasons.WILD_CARD()
    follows_suit = suit(move.card) == rules.suit_to_follow(view)
    return (hint_reasons.SAME_SUIT if follows_suit else hint_reasons.SAME_RANK)(card=move.card)
