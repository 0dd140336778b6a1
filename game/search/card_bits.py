"""A set of cards as the bits of an integer, for speed in searches."""

from collections.abc import Callable, Iterable, Mapping

from game.core.cards import PACK, Card, Cards, in_order

Mask = int


def single_bits(cards: Mask) -> list[Mask]:
    """Return the cards of a set one by one, the lowest bit first."""
    singles = []
    while cards:
        singles.append(card := cards & -cards)
        cards ^= card
    return singles


def sum_values(values: Mapping[Mask, float], cards: Mask) -> float:
    """Add up the values of the cards in a set."""
    found: float = 0
    while cards:
        found += values[card := cards & -cards]
        cards ^= card
    return found


class CardBits:
    """One numbering of the pack. Each game picks one in which its rules are bit operations."""

    def __init__(self, place: Callable[[Card], int]) -> None:
        self.bit = {card: 1 << place(card) for card in PACK}
        self.card = {bit: card for card, bit in self.bit.items()}

    def mask(self, cards: Iterable[Card]) -> Mask:
        return sum(map(self.bit.__getitem__, cards))

    def cards(self, mask: Mask) -> Cards:
        return in_order(map(self.card.__getitem__, single_bits(mask)))
