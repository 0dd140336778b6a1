"""A twin of a match in which the cards that one seat has never seen lie elsewhere."""

from copy import copy
from dataclasses import replace

from game import Match
from game.core.cards import PACK
from game.core.shuffle import shuffled
from game.core.state import kind_of
from game.core.table import Substep


def _cards_seen(record, seat):
    """From the record and not from a view, or a card that a view leaks would count as seen."""

    def sees(pile):
        seen_by = record.game.seen_by.get(kind_of(pile))
        return seen_by == "all" or (seen_by == "owner" and pile.endswith(f".{seat}"))

    return {
        card
        for step in record.steps[: record.cursor + 1]
        for event in step.events
        if event.shown or not event.source or sees(event.source) or sees(event.target)
        for card in event.cards
    }


def with_unseen_cards_rearranged(match, seat, seed):
    record = match.record
    seen = _cards_seen(record, seat)
    in_play = {card for pile in record.state.piles.values() for card in pile}
    unseen = [card for card in PACK if card in in_play - seen]
    swap = dict(zip(unseen, shuffled(unseen, seed, "test"), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    def twin_of(beat):
        piles = {name: swapped(cards) for name, cards in beat.state.piles.items()}
        events = tuple(event._replace(cards=swapped(event.cards)) for event in beat.events)
        return Substep(replace(beat.state, piles=piles), events)

    twin = copy(record)
    twin.steps = [
        step._replace(substeps=tuple(map(twin_of, step.substeps))) for step in record.steps
    ]
    twin.deal = replace(record.deal, seed=record.deal.seed ^ 1)
    twin._seen = {}
    return Match(twin)
