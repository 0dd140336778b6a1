"""Cutting and shuffling a pack as hands do it."""

from itertools import pairwise

from game.core.cards import PACK_INDEX, Card, Cards


def cut(pack: Cards, lifted: int) -> Cards:
    """Lift some cards off the top, and put the bottom part on them."""
    if not 0 < lifted < len(pack):
        raise ValueError(f"A cut lifts from 1 to {len(pack) - 1} cards, not {lifted}.")
    return pack[lifted:] + pack[:lifted]


def without(pack: Cards, *cards: Card) -> Cards:
    return tuple(card for card in pack if card not in cards)


def drop_in(packet: Cards, pack: Cards, gap: int) -> Cards:
    """One drop of an overhand shuffle: the packet falls in under `gap` cards."""
    return pack[:gap] + packet + pack[gap:]


def still_together(pack: Cards) -> int:
    """Count the cards of one suit that are still followed by the next one up."""
    ordered = sorted(pack, key=PACK_INDEX.__getitem__)
    return len(set(pairwise(pack)) & set(pairwise(ordered)))
