"""Spades with real cards: the bids before play, and the tricks after it."""

from functools import partial

from game.core import State, Table
from game.core.sides import Side
from game.games.spades import rules, words
from game.games.spades.rules import TRICKS, Facts
from game.games.spades.scoring import NIL
from game.pad.hand_form import HandForm
from game.pad.pad_rules import PadRules
from game.words import Message, msg


def enter_hand(table: Table[Facts], form: HandForm) -> None:
    while rules.is_bidding(table.state):
        seat, refusal = table.state.mover, partial(rules.bid_refusal, table.state)
        asked = msg("What does {seat:who} bid?", seat=seat)
        bid = form.count(
            f"bid.{seat}", asked, (seat,), TRICKS, partial(_bid_words, seat), refusal, msg("Nil")
        )
        rules.bid(table, seat, bid)
    state, tricks = table.state, dict[int, int]()
    questions = {
        side: msg("How many tricks did {seats:whom} take together?", seats=side)
        for side in state.sides
    }
    for side, taken in zip(
        state.sides, form.shares("tricks", questions, TRICKS, _tricks), strict=True
    ):
        tricks |= _each_partners_tricks(state, form, side, taken)
    for seat in state.seats:
        if state.facts.bids[seat] == NIL and tricks[seat]:
            table.announce("nil-lost", seat)
    rules.end_hand(table, [tricks[seat] for seat in state.seats])


def _each_partners_tricks(
    state: State[Facts], form: HandForm, side: Side, taken: int
) -> dict[int, int]:
    """Which partner took them matters only to a nil, so it is asked only then."""
    first, second = side if state.facts.bids[side[0]] == NIL else side[::-1]
    own = 0
    if state.facts.bids[first] == NIL:
        asked = msg("{seat:who} bid nil, and took how many tricks?", seat=first)
        own = form.count(f"nil.{first}", asked, (first,), taken, partial(_own_tricks, first))
    return {first: own, second: taken - own}


def _bid_words(seat: int, count: int) -> Message:
    if count == NIL:
        return msg("{seat:who} bid nil", seat=seat)
    return msg("{seat:who} bid {n}", seat=seat, n=count)


def _tricks(count: int) -> Message:
    # Translators: the tricks that two partners took together.
    return msg("{n:#trick} taken", n=count)


def _own_tricks(seat: int, count: int) -> Message:
    return msg("{seat:who} took {n:#trick}", seat=seat, n=count)


def bags_carried(state: State[Facts], seat: int) -> Message | None:
    bags = state.facts.bags[seat]
    return words.BAGS(count=bags) if bags else None


PAD = PadRules(
    enter_hand,
    has_sheet=lambda options: True,
    news=("bid-missed", "bag-penalty", "nil-made", "nil-lost"),
    carried=bags_carried,
)
