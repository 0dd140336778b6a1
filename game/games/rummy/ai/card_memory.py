"""What a seat can work out for certain from all that it was shown."""

from typing import NamedTuple

from game.core import STOCK, View
from game.games.rummy import words
from game.games.rummy.ai.card_bits import ALL, BIT, BITS
from game.games.rummy.rules import DISCARDS, Facts, is_last_draw, melds_of
from game.search.card_bits import Mask


class Memory(NamedTuple):
    held: list[Mask]  # by seat: cards known to be in that hand
    took: list[Mask]  # by seat: those of them that came from the discards
    shed: list[Mask]  # by seat: cards it discarded
    hoarders: set[int]  # seats that have been seen to keep cards back
    stock: list[Mask] | None  # bottom first, when its order is known
    hidden: Mask  # cards whose place is not known
    drawable: Mask  # those of them that may be in the stock
    gone: Mask  # cards known to be neither in the stock nor in this seat's hand
    rounds: int
    takes: int  # turns in a row that have left the stock alone


def recall(view: View[Facts]) -> Memory:
    held, took, shed = ([0] * view.players for _ in range(3))
    hoarders = {
        score.seat
        for row in view.sheet
        for score in row
        if score.reason.code == words.GOING_RUMMY.code
    }
    stock: list[Mask] | None = None
    drawable, turns, takes = ALL, 0, 0
    for event in view.this_hand:
        kind, seat = event.kind, event.seat
        if kind == "turnover":
            stock, drawable = [BIT[card] for card in event.cards], BITS.mask(event.cards)
        elif kind == "reshuffle":
            stock = None
        elif kind == "turn-up" and stock:
            stock.pop()
        elif kind == "draw":
            held[seat] |= stock.pop() if stock else 0
            takes = 0
        elif kind == "take":
            held[seat] |= BIT[event.cards[0]]
            took[seat] |= BIT[event.cards[0]]
            takes += 1
        elif kind in ("set", "run", "layoff", "discard"):
            cards = BITS.mask(event.cards)
            held[seat] &= ~cards
            took[seat] &= ~cards
            if kind == "discard":
                shed[seat] |= cards
                turns += 1
                hoarders |= {seat} if took[seat] else set()

    if view.seat is not None:
        held[view.seat] = BITS.mask(view.hand)
    on_table = BITS.mask(view.pile(DISCARDS)) + sum(map(BITS.mask, melds_of(view).values()))
    hidden = ALL - on_table - sum(held) - sum(stock or ())
    drawable = hidden & drawable if stock is None and view.pile(STOCK) else 0
    if view.players == 2 and view.seat is not None:
        # A card that cannot be in the stock has only one other place to be.
        held[1 - view.seat] |= hidden ^ drawable
        hidden = drawable
    gone = ALL - drawable - sum(stock or ()) - BITS.mask(view.hand)
    rounds = turns // view.players
    return Memory(held, took, shed, hoarders, stock, hidden, drawable, gone, rounds, takes)


def next_card(view: View[Facts], memory: Memory) -> Mask:
    """The card that a draw would bring, if that can be known."""
    if memory.stock:
        return memory.stock[-1]
    if is_order_known(view) and not is_last_draw(view):
        return BIT[view.pile(DISCARDS)[1]]  # the oldest discard is turned up, not drawn
    return 0


def is_order_known(view: View[Facts]) -> bool:
    """Whether every card still to be drawn has been seen in its place."""
    has_run_out = view.facts.turnovers > 0 or not view.pile(STOCK)
    return has_run_out and not view.options["reshuffle"]


def points_needed(view: View[Facts], seat: int) -> float:
    """What this seat must score in this hand to win the match with it."""
    scores, hands = view.scores, view.options.number("hands")
    if not hands:
        return view.options.number("target") - scores[seat]
    if view.hand_number < hands:
        return float("inf")
    return max(scores[other] for other in view.seats if other != seat) + 1 - scores[seat]
