"""What a seat can work out from its own cards and the plays that everyone saw."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core import Move, View
from game.core.cards import PACK, SUITS, Card, Cards, of_suit, suit
from game.games.hearts import rules
from game.games.hearts.rules import JACK, QUEEN, Facts

ALARM = 5  # hearts in one pile, and no points in any other, look like a shot at the moon


class Memory(NamedTuple):
    out: Cards  # still in other hands
    lacks: tuple[frozenset[str], ...]  # by seat, the suits it has shown it is out of
    given: tuple[Cards, ...]  # by seat, the cards it was passed from here and still holds


def recall(view: View[Facts]) -> Memory:
    tricks = (*view.facts.tricks, rules.on_the_table(view))
    gone = {card for plays in tricks for _, card in plays}
    gone.update(view.hand, rules.LEFT_OUT.get(view.players, ()))
    if view.seat is not None:
        gone.update(view.pile(rules.passed(view.seat)))
    given: list[Cards] = [()] * view.players
    for event in view.this_hand:
        if event.kind == "receive" and event.other == view.seat:
            given[event.seat] = tuple(card for card in event.cards if card not in gone)
    # A card known to be there outweighs a failure to follow, which may have been a revoke.
    lacks = [
        frozenset(shown - set(map(suit, cards)))
        for shown, cards in zip(_suits_shown_out(view, tricks), given, strict=True)
    ]
    return Memory(tuple(card for card in PACK if card not in gone), tuple(lacks), tuple(given))


def _suits_shown_out(view: View[Facts], tricks: Iterable[rules.Trick]) -> list[set[str]]:
    lacks: list[set[str]] = [set() for _ in view.seats]
    are_hearts_barred = view.options["break_hearts"]
    for plays in tricks:
        for seat, card in plays:
            if suit(card) != (led := suit(plays[0][1])):
                lacks[seat].add(led)
            elif led == "H" and are_hearts_barred:
                lacks[seat].update(SUITS)  # only a hand of hearts may lead one so early
            lacks[seat].discard(suit(card))
            are_hearts_barred = are_hearts_barred and suit(card) != "H" and card != QUEEN
    return lacks


def honest_cards(view: View[Facts]) -> Cards:
    """The cards that may be played without a revoke, even where a revoke is allowed."""
    cards = tuple(Move.split(move).card for move in view.moves)
    return of_suit(rules.suit_led(view), cards) or cards


def is_queen_out(view: View[Facts], memory: Memory) -> bool:
    """Whether a queen that costs points is in another hand."""
    return bool(view.options["queen_of_spades"]) and QUEEN in memory.out


def is_jack_out(view: View[Facts], memory: Memory) -> bool:
    """Whether a jack that saves points is in another hand."""
    return bool(view.options["jack_of_diamonds"]) and JACK in memory.out


def moon_threat(view: View[Facts]) -> int | None:
    """Another seat that is well on the way to shooting the moon."""
    takers = [seat for seat in view.seats if rules.points_taken(view, seat)]
    if view.options["shoot_the_moon"] and len(takers) == 1 and takers != [view.seat]:
        hearts = of_suit("H", view.pile(rules.won(takers[0])))
        return takers[0] if len(hearts) >= ALARM else None
    return None


def cost_of_trick(view: View[Facts], *more: Card) -> int:
    """The points on the table, with those of any cards named."""
    return rules.points_in([*(card for _, card in rules.on_the_table(view)), *more], view.options)


def is_last_to_play(view: View[Facts]) -> bool:
    return view.left_of(view.mover) == view.facts.leader
