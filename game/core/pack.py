"""The cards that a game is played with."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.cards import PACK, Card, Cards, rank, twins_of


class Pack(NamedTuple):
    """By default it is the usual 52 cards."""

    cards: Cards = PACK  # These are shuffled, and a stacked deck lists them all.
    left_out: Cards = ()  # These are taken out between the shuffle and the deal.

    @classmethod
    def of_twins(cls, count: int, faces: Cards = PACK) -> "Pack":
        """Return a pack with so many cards of each face. `of_twins(2)` is two whole packs."""
        return cls(tuple(card for face in faces for card in twins_of(face, count)))

    @classmethod
    def of_ranks(cls, ranks: str) -> "Pack":
        """Return a short pack, with only these ranks."""
        return cls(left_out=tuple(card for card in PACK if rank(card) not in ranks))

    def in_play(self, deck: Iterable[Card] | None = None) -> Cards:
        """Return a deck, or else the whole pack, without the cards that are left out."""
        cards = self.cards if deck is None else deck
        return tuple(card for card in cards if card not in self.left_out)
