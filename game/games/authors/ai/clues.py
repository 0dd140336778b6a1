"""What the whole table has heard about one rank. Its four cards go by their suits, 0 to 3."""

from typing import NamedTuple

Seats = frozenset[int]
Suits = tuple[int, ...]

FOUR: Suits = (0, 1, 2, 3)


class Clues(NamedTuple):
    places: tuple[Seats, ...]  # for each card, the seats that may hold it
    moved: frozenset[int] = frozenset()  # the cards seen to change hands
    hiding: Seats = frozenset()  # seats that have asked, and so hold a card not yet seen

    def after_miss(self, asker: int, asked: int, suit: int) -> "Clues":
        places = self._placing(suit, self.places[suit] - {asker, asked})
        return Clues(places, self.moved, self._hiding_with(asker))

    def after_hit(self, asker: int, asked: int, suit: int) -> "Clues":
        hiding = self._hiding_with(asker)
        if suit not in self.moved:
            hiding -= {asked}  # this may have been the one card that let them ask
        return Clues(self._placing(suit, frozenset([asker])), self.moved | {suit}, hiding)

    def among(self, seats: Seats) -> "Clues":
        return Clues(tuple(place & seats for place in self.places), self.moved, self.hiding)

    def gives_away(self, seat: int) -> bool:
        """Whether the asks have shown that this seat holds the rank."""
        return seat in self.hiding or self._was_handed_one(seat)

    def _was_handed_one(self, seat: int) -> bool:
        return any(seat in self.places[suit] for suit in self.moved)

    def _placing(self, suit: int, seats: Seats) -> tuple[Seats, ...]:
        return (*self.places[:suit], seats, *self.places[suit + 1 :])

    def _hiding_with(self, asker: int) -> Seats:
        return self.hiding if self._was_handed_one(asker) else self.hiding | {asker}
