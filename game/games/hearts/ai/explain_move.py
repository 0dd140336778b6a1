"""A true reason for whichever move Expert's search came up with."""

from game.core import View
from game.core.cards import ACE_HIGH, SUITS, Card, Cards, of_suit, suit
from game.games.hearts import rules
from game.games.hearts.ai import heuristic, hint_reasons
from game.games.hearts.ai.card_memory import (
    Memory,
    cost_of_trick,
    honest_cards,
    is_last_to_play,
    is_queen_out,
    moon_threat,
)
from game.games.hearts.rules import QUEEN, Facts
from game.words import Reason

HIGH = 9  # from here up, a card is worth being rid of


def why_pass(view: View[Facts], cards: Cards, deals: int) -> Reason:
    """`deals` is the number of sampled deals in which this pass did best, if it did."""
    if reason := heuristic.queen_passed(view, cards):
        return reason
    for name in SUITS:
        if (held := of_suit(name, view.hand)) and set(held) <= set(cards):
            return hint_reasons.PASS_SUIT(cards=cards, suit=name)
    if all(ACE_HIGH[card] >= HIGH for card in cards) and not rules.saved_by(cards, view.options):
        return hint_reasons.PASS_HIGH(cards=cards)
    if deals:
        return hint_reasons.PASS_TRIED(cards=cards, deals=deals)
    return hint_reasons.PASS_RISKY(cards=cards)


def why_play(view: View[Facts], memory: Memory, card: Card, deals: int, has_led: bool) -> Reason:
    led, theirs = rules.suit_led(view), of_suit(suit(card), memory.out)
    higher = sum(ACE_HIGH[each] > ACE_HIGH[card] for each in theirs)
    if reason := heuristic.jack_sought(view, memory, card):
        return reason
    is_prize = rules.saved_by([card], view.options)  # so never a card to be rid of
    if not led and higher == len(theirs) > 0 and card != QUEEN and not is_prize:
        return hint_reasons.LEAD_UNDER_ALL(card=card)
    usual, usual_reason = heuristic.choose_card(view, memory, heuristic.suits_gone(memory))
    why = _why_lead if not led else _why_follow if suit(card) == led else _why_throw_away
    reason = usual_reason if card == usual else why(view, memory, card)
    # A low lead is no safer if it beats all that is out, nor a high card a danger if none is.
    misleads = {hint_reasons.LEAD_LOW.code: not higher, hint_reasons.THROW_HIGH.code: not theirs}
    is_riddance = is_prize and of_suit(led, honest_cards(view)) != (card,)
    if reason and not misleads.get(reason.code) and not is_riddance:
        return reason
    if not is_prize and (reason := _what_stays(view, memory, card)):
        return reason
    if not deals:
        return (hint_reasons.ODDS if higher else hint_reasons.NO_ODDS)(card=card, count=higher)
    return (
        hint_reasons.TRIED(card=card, deals=deals)
        if has_led
        else hint_reasons.NONE_SAFER(card=card)
    )


def _what_stays(view: View[Facts], memory: Memory, card: Card) -> Reason | None:
    """When the card itself says little, the idea is in the hand that it leaves."""
    mine, theirs = of_suit(suit(card), view.hand), of_suit(suit(card), memory.out)
    low, others = heuristic.lowest(mine), [it for it in view.hand if it not in mine]
    if not theirs:
        is_thrown = rules.suit_led(view) not in ("", suit(card))
        return hint_reasons.THROW_SPARE(card=card) if is_thrown else None
    if len(heuristic.higher_out(memory, low)) > len(heuristic.higher_out(memory, card)):
        return hint_reasons.KEEP_LOW(kept=low, card=card)
    if len(mine) > 1 and {*honest_cards(view)} <= {*mine}:
        higher = {heuristic.higher_out(memory, it) for it in honest_cards(view)}
        return hint_reasons.ALL_ALIKE(card=card) if len(higher) == 1 else None
    if others and all(len(of_suit(suit(it), view.hand)) >= len(mine) for it in others):
        return hint_reasons.SHORT_SUIT(card=card)
    return None


def _why_lead(view: View[Facts], memory: Memory, card: Card) -> Reason | None:
    mine = of_suit(suit(card), view.hand)
    if suit(card) == "S" and is_queen_out(view, memory) and card not in heuristic.ABOVE_QUEEN:
        return hint_reasons.LEAD_FOR_QUEEN(card=card)
    if count := _plenty_out(view, memory, card):
        return hint_reasons.LEAD_EARLY(card=card, count=count)
    if len(mine) == 1:
        return _last_of_suit(memory, card)
    return hint_reasons.LEAD_LOW(card=card) if card == heuristic.lowest(mine) else None


def _why_follow(view: View[Facts], memory: Memory, card: Card) -> Reason | None:
    winner, best = rules.winning(rules.on_the_table(view))
    if ACE_HIGH[card] < ACE_HIGH[best]:
        return hint_reasons.DUCK(card=card, best=best)
    if cost_of_trick(view, card):
        return (
            hint_reasons.STOP_MOON(seat=winner, card=card) if winner == moon_threat(view) else None
        )
    if is_last_to_play(view):
        return hint_reasons.FREE_TRICK(card=card)
    count = _plenty_out(view, memory, card)
    return hint_reasons.FOLLOW_EARLY(card=card, count=count) if count else None


def _why_throw_away(view: View[Facts], memory: Memory, card: Card) -> Reason | None:
    mine = of_suit(suit(card), view.hand)
    is_high = card == heuristic.highest(mine) and ACE_HIGH[card] >= HIGH
    if is_high or rules.points_in([card], view.options):
        return heuristic.thrown_away(view, memory, card)
    return _last_of_suit(memory, card) if len(mine) == 1 else None


def _last_of_suit(memory: Memory, card: Card) -> Reason | None:
    return hint_reasons.LAST_OF_SUIT(card=card) if of_suit(suit(card), memory.out) else None


def _plenty_out(view: View[Facts], memory: Memory, card: Card) -> int:
    """How many of its suit are out, if that makes this high card fairly safe to play; else 0."""
    theirs = of_suit(suit(card), memory.out)
    is_costly = rules.points_in([card], view.options) or (
        card in heuristic.ABOVE_QUEEN and is_queen_out(view, memory)
    )
    waiting = [s for s in view.seats if s != view.mover and not view.pile(rules.trick(s))]
    is_short = len(theirs) < view.players or any(suit(card) in memory.lacks[s] for s in waiting)
    return 0 if is_costly or is_short or ACE_HIGH[card] < HIGH else len(theirs)
