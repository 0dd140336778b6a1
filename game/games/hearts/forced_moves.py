"""The moves of Hearts that the table makes for a player, because there is nothing to decide.

They are a card that everyone knows must be played, the cards of the last trick, and the rest of
a hand whose score can no longer change.
"""

from collections.abc import Collection

from game.core import View
from game.core.cards import ACE_HIGH, PACK, Card, of_suit, suit
from game.games.hearts import rules
from game.games.hearts.rules import Facts
from game.search import ForcedMoves


def _card_of(move: str) -> Card:
    return move[-2:]


def _unplayed_cards(view: View[Facts]) -> set[Card]:
    unplayed = set(PACK).difference(rules.LEFT_OUT.get(view.players, ()))
    for seat in view.seats:
        unplayed.difference_update(view.pile(rules.won_pile(seat)))
        unplayed.difference_update(view.pile(rules.trick_pile(seat)))
    return unplayed


def _has_scoring_card(view: View[Facts], cards: Collection[Card]) -> bool:
    return bool(rules.jack_bonus_in(cards, view.options) or rules.points_in(cards, view.options))


def _is_score_fixed(view: View[Facts]) -> bool:
    """Return whether everyone can see who gets each scoring card, whatever is played."""
    unplayed = _unplayed_cards(view)
    if _has_scoring_card(view, unplayed):
        return False
    trick = rules.current_trick(view)
    if not _has_scoring_card(view, rules.cards_in(trick)):
        return True
    _, winning_card = rules.winning_play(trick)
    rivals = of_suit(rules.suit_led(view), unplayed)
    return all(ACE_HIGH[rival] < ACE_HIGH[winning_card] for rival in rivals)


def is_settled(view: View[Facts]) -> bool:
    """Return whether no play can change the score.

    The last trick never counts as settled, so that people see it played.
    """
    return len(view.hand_of(view.mover)) > 1 and _is_score_fixed(view)


def _is_publicly_forced(view: View[Facts], card: Card) -> bool:
    """Return whether everyone can tell that the mover's only legal card had to be played.

    That is so of the club that must lead, and of the last unplayed card of the suit led.
    """
    led = rules.suit_led(view)
    if not led:
        return bool(view.options["lowest_club_leads"]) and not view.facts.tricks
    return of_suit(led, _unplayed_cards(view)) == (card,)


def forced_move(view: View[Facts]) -> str | None:
    if len(view.moves) == 1 and _is_publicly_forced(view, _card_of(view.moves[0])):
        return view.moves[0]
    if len(view.hand) > 1 and not _is_score_fixed(view):
        return None
    # Where a revoke is fined it is also legal, so a card that follows suit must be preferred.
    led = rules.suit_led(view)
    return max(view.moves, key=lambda move: suit(_card_of(move)) == led)


FORCED_MOVES = ForcedMoves(forced_move, is_settled)
