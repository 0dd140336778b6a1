"""The foundations on the felt, and the picks of moves that name a card and where it goes."""

from collections.abc import Sequence
from typing import Any

from game.core import Move, View, kind_of, number_of
from game.core.cards import SUITS, Card, Cards
from game.core.cards import suit as suit_of
from game.kits.tableau.columns import column, pile_of
from game.kits.tableau.foundations import foundation, foundation_tops
from game.scene import Box, CardFan, Icon, Picks, Scene
from game.scene.bubbles_and_banners import Banner
from game.scene.layout import MovePicks, card_pick, one_picked, target_pick
from game.words import Message, msg

FOUNDATIONS = tuple(map(foundation, SUITS))


def picks_of_place(pile: str, alike: Sequence[str], cards: Cards = ()) -> Picks:
    """Return the picks of a pile that also takes a card which is bound for any pile like it.

    An item is marked only for its first and last picks, so just the card's true place lights up.
    """
    own = target_pick(pile)
    return card_pick(cards[-1]) if cards else own, *map(target_pick, alike), own


def show_foundation(view: View[Any], scene: Scene, suit: str, box: Box) -> None:
    pile = foundation(suit)
    label = msg("Foundation of {suit:suits}", suit=suit)
    picks = picks_of_place(pile, FOUNDATIONS, view.pile(pile))
    scene.stack(pile, view.pile(pile), box, label, picks, empty=(Icon(suit),))


def picks_of_card_move(move: Move) -> Picks:
    """Return the picks of `move CARD COLUMN` or `move CARD F`."""
    target = foundation(suit_of(move.card)) if move.letter else column(move.number)
    return card_pick(move.card), target_pick(target)


def intended_card_move(view: View[Any], picked: Picks) -> str | None:
    """Return the move, legal or not, of the picked card to the picked column or foundation."""
    card = one_picked(picked, "card")
    target = one_picked(picked, "to")
    if not card or not target or target == pile_of(view, card):
        return None
    if target in FOUNDATIONS:
        return f"move {card} F"
    return f"move {card} {number_of(target)}"


def is_foundation_picked(view: View[Any], picked: Picks) -> bool:
    """Return whether the picked card lies on a foundation."""
    return kind_of(pile_of(view, one_picked(picked, "card")) or "") == "foundation"


def move_up(view: View[Any], picked: Picks, moves: Sequence[MovePicks]) -> str | None:
    """Return the move that sends the picked card to its foundation, if there is one."""
    wanted = f"move {one_picked(picked, 'card')} F"
    return next((move for move, _ in moves if move == wanted), None)


def prompt_for_card(view: View[Any], card: Card) -> Message:
    """Return what to tell a player who has picked a card."""
    if f"move {card} F" in view.moves:
        return msg("Where shall {card:card} go? Tap it again to send it up.", card=card)
    if any(card in move for move in view.moves):
        return msg("Where shall {card:card} go?", card=card)
    return msg("{card:card} has nowhere to go.", card=card)


def all_up_banner(view: View[Any]) -> Banner | None:
    if not (view.outcome and view.outcome.winners):
        return None
    return Banner(msg("All four kings are home!"), (CardFan(foundation_tops(view)), Icon("crown")))
