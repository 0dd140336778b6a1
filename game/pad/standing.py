"""How a match stands, as worked out from all that has been entered on its pad."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from game.core import Deal, Event, State, Table
from game.core.deal import state_before_the_deal, state_for_next_hand
from game.pad.hand_form import HandForm, Unanswered
from game.pad.pad_rules import PadRules
from game.pad.question import Answer, Question, Taps
from game.words import msg

DEALER = "dealer"  # The key of the question that comes first in a hand.
FINISH = "finish"  # An entry under this key ends the match before its hand.


class Entry(NamedTuple):
    """One answer on the pad. Of a hand's entries for one question, the latest stands."""

    hand: int  # The first is 1.
    key: str
    taps: Taps = ()
    is_joined: bool = False  # Whether it is one correction with the entry before it.


class PadHand(NamedTuple):
    state: State[Any]  # As the hand began.
    answers: list[Answer]
    events: tuple[Event, ...] = ()


class Standing(NamedTuple):
    state: State[Any]
    hands: list[PadHand]  # While there is a question, the last of them is the one that it is about.
    question: Question | None  # It is None once the match is over.
    was_stopped: bool = False  # Whether the players ended it, and not the rules.


def standing_after(deal: Deal[Any], rules: PadRules, entries: Iterable[Entry]) -> Standing:
    """Score hand after hand, until the match ends or an answer is missing."""
    given: dict[int, dict[str, Taps]] = {}
    for entry in entries:
        given.setdefault(entry.hand, {})[entry.key] = entry.taps
    state, hands = state_before_the_deal(deal), list[PadHand]()
    while not state.outcome:
        answers = given.get(len(hands) + 1, {})
        if state.sheet and FINISH in answers:
            table = _table_without_cards(state)
            table.end_on_points()
            return Standing(table.state, hands, None, was_stopped=True)
        hand, after = _enter_hand(deal, rules, state, answers)
        hands.append(hand)
        if isinstance(after, Question):
            return Standing(hand.state, hands, after)
        state = after
    return Standing(state, hands, None)


def _enter_hand(
    deal: Deal[Any], rules: PadRules, before: State[Any], given: Mapping[str, Taps]
) -> tuple[PadHand, State[Any] | Question]:
    """Return the hand, with the state that it leaves or else the first question left open."""
    form, start = HandForm(deal.players, given), state_for_next_hand(deal, before)
    try:
        if rules.has_sheet(deal.options) and not rules.is_plain:
            due = before.mover if before.sheet else deal.dealer
            dealer = form.seat(DEALER, msg("Who deals?"), default=due)
            start = state_for_next_hand(deal, replace(before, mover=dealer))
        table = _table_without_cards(start)
        rules.enter_hand(table, form)
    except Unanswered as missing:
        return PadHand(start, form.answers), missing.question
    events = tuple(event for substep in table.substeps() for event in substep.events)
    return PadHand(start, form.answers, events), table.state


def _table_without_cards(state: State[Any]) -> Table[Any]:
    return Table(state, lambda cards, purpose, hand_number, shuffles: cards)
