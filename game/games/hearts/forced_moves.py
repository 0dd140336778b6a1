"""The last trick plays itself, as do a hand with no points left and a card that is plainly due."""

from collections.abc import Collection

from game.core import View
from game.core.cards import ACE_HIGH, PACK, Card, of_suit, suit
from game.games.hearts import rules
from game.games.hearts.rules import Facts
from game.search import ForcedMoves


def _unplayed(view: View[Facts]) -> set[Card]:
    piles = (pile(seat) for seat in view.seats for pile in (rules.won, rules.trick))
    played = (card for pile in piles for card in view.pile(pile))
    return {*PACK} - {*rules.LEFT_OUT.get(view.players, ()), *played}


def _has_points(view: View[Facts], cards: Collection[Card]) -> bool:
    return bool(rules.saved_by(cards, view.options) or rules.points_in(cards, view.options))


def _is_score_fixed(view: View[Facts]) -> bool:
    """No unplayed card scores, and any that do in this trick lie under an unbeatable card."""
    unplayed, plays = _unplayed(view), rules.on_the_table(view)
    if not _has_points(view, [card for _, card in plays]):
        return not _has_points(view, unplayed)
    best, rivals = rules.winning(plays)[1], of_suit(rules.suit_led(view), unplayed)
    return not _has_points(view, unplayed) and all(ACE_HIGH[it] < ACE_HIGH[best] for it in rivals)


def is_settled(view: View[Facts]) -> bool:
    """No play can change the score. The last trick never counts, so that people see it played."""
    return len(view.hand_of(view.mover)) > 1 and _is_score_fixed(view)


def _is_plainly_forced(view: View[Facts], card: Card) -> bool:
    """The club that must lead, or the last card of the suit led: everyone can count that far."""
    if not (led := rules.suit_led(view)):
        return bool(view.options["lowest_club_leads"]) and not view.facts.tricks
    return of_suit(led, _unplayed(view)) == (card,)


def move(view: View[Facts]) -> str | None:
    if len(view.moves) == 1 and _is_plainly_forced(view, view.moves[0][-2:]):
        return view.moves[0]
    if len(view.hand) > 1 and not _is_score_fixed(view):
        return None
    # Where a revoke is fined it is legal, so the suit must be chosen here.
    return max(view.moves, key=lambda it: suit(it[-2:]) == rules.suit_led(view))


FORCED_MOVES = ForcedMoves(move, is_settled)
