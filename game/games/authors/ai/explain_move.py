"""A true reason for an ask, and what a player knows."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.core import View
from game.core.cards import SUITS, of_rank, suit
from game.games.authors.ai import hint_reasons
from game.games.authors.ai.card_memory import SPANS, Ask, Holding, holdings_of
from game.search import Level
from game.search.jobs import run_to_end
from game.words import Reason

MOST_KNOWN = 6  # sentences


def explain(view: View[None], ask: Ask, holding: Holding, holdings: Sequence[Holding]) -> Reason:
    assert view.seat is not None
    seat, card = ask
    secrets = (it for it in holdings if it is not holding and not it.clues.gives_away(view.seat))
    sure = next((each for it in secrets for each, odds in it.odds.items() if odds == 1), None)
    # Guessing while a sure card is there to be had looks odd, so it is what needs explaining.
    if sure and holding.odds[ask] < 1:
        return hint_reasons.KEEPS_A_SECRET(seat=sure.asked, card=sure.card, other=seat, wanted=card)
    if holding.is_safe:
        phrase = hint_reasons.MAKES_THE_SET if len(holding.held) == 3 else hint_reasons.ALL_PLACED
        return phrase(seat=seat, card=card)
    if SUITS.index(suit(card)) in holding.clues.moved:
        return hint_reasons.WAS_HANDED(seat=seat, card=card)
    if holding.odds[ask] == 1:
        return hint_reasons.NOBODY_ELSE(seat=seat, card=card)
    if seat in holding.clues.hiding:
        return hint_reasons.ASKED_FOR_ONE(seat=seat, card=card)
    if len(holding.places(card)) < len(_rivals(view)):
        return hint_reasons.FEW_PLACES(seats=holding.places(card), card=card)
    if len(holding.held) > 1:
        return hint_reasons.CLOSE_TO_A_SET(seat=seat, card=card, held=len(holding.held))
    return hint_reasons.A_GUESS(seat=seat, count=len(view.hand_of(seat)))


def knows(view: View[None], level: Level) -> Sequence[Reason]:
    """About the ranks in hand, the surest knowledge first."""
    if view.seat is None:
        return ()
    holdings = run_to_end(holdings_of(view, SPANS[level]))
    return list(islice(_known(view, holdings), MOST_KNOWN))


def _known(view: View[None], holdings: Sequence[Holding]) -> Iterator[Reason]:
    rivals, placed = _rivals(view), set()
    for holding in holdings:
        for seat in rivals:
            if cards := tuple(it for it in of_rank(holding.rank) if holding.places(it) == (seat,)):
                placed.add((seat, holding.rank))
                yield hint_reasons.HAS(seat=seat, cards=cards)
    for holding in holdings:
        for seat in rivals:
            if seat in holding.clues.hiding and (seat, holding.rank) not in placed:
                yield hint_reasons.HOLDS_ONE(seat=seat, rank=holding.rank)
    for holding in holdings:
        for card in of_rank(holding.rank):
            if 1 < len(places := holding.places(card)) < len(rivals):
                yield hint_reasons.LACKS(
                    seats=tuple(it for it in rivals if it not in places), card=card
                )


def _rivals(view: View[None]) -> list[int]:
    return [seat for seat in view.seats if seat != view.seat and view.hand_of(seat)]
