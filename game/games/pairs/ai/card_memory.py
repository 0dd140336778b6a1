"""What a seat remembers of the face-down cards, and what its chances are from that."""

from collections import Counter
from typing import NamedTuple
from zlib import crc32

from game.core import View
from game.core.cards import Card
from game.games.pairs.rules import TURNED, Facts, face_down_places, match_key, pairs_pile
from game.kits import short_pack
from game.search import Level


class MemorySpan(NamedTuple):
    """A card is forgotten once so many more have been turned: any number between these two."""

    shortest: int
    longest: int


PERFECT_MEMORY = MemorySpan(10**6, 10**6)
# By the ranks in the pack. A larger pack needs a longer memory, or its game would drag on.
MEMORY_SPANS: dict[Level, dict[int, MemorySpan]] = {
    "gentle": {
        4: MemorySpan(3, 4),
        6: MemorySpan(3, 5),
        9: MemorySpan(3, 9),
        13: MemorySpan(3, 18),
    },
    "easy": {4: MemorySpan(2, 5), 6: MemorySpan(1, 6), 9: MemorySpan(1, 14), 13: MemorySpan(1, 28)},
    "normal": {
        4: MemorySpan(3, 8),
        6: MemorySpan(2, 10),
        9: MemorySpan(3, 18),
        13: MemorySpan(4, 33),
    },
    "expert": {
        4: MemorySpan(5, 14),
        6: MemorySpan(4, 18),
        9: MemorySpan(6, 28),
        13: MemorySpan(8, 43),
    },
}


def span_of(view: View[Facts], level: Level) -> MemorySpan:
    spans = MEMORY_SPANS.get(level, MEMORY_SPANS["normal"])
    return spans[view.options.number(short_pack.OPTION.name)]


def remembered_cards(view: View[Facts], span: MemorySpan) -> dict[int, Card]:
    """Return, by place, the face-down cards that the seat in turn has not forgotten.

    How long a card is kept depends only on the moment when it was seen. So a card that has been
    forgotten stays forgotten until it is turned again.
    """
    turns = [event for event in view.history if event.kind == "turn"]
    face_down, remembered = set(face_down_places(view)), {}
    for moment in range(max(0, len(turns) - span.longest), len(turns)):
        place, (card,) = turns[moment].number, turns[moment].cards
        luck = crc32(f"{view.mover} {moment} {place} {card}".encode())
        kept_for = span.shortest + luck % (span.longest - span.shortest + 1)
        if place in face_down and len(turns) - moment <= kept_for:
            remembered[place] = card
    return remembered


class CardMemory:
    """The face-down cards as the seat in turn knows them. Cards with one key make a pair."""

    def __init__(self, view: View[Facts], span: MemorySpan) -> None:
        options, remembered = view.options, remembered_cards(view, span)
        self.known = {place: match_key(card, options) for place, card in remembered.items()}
        self.unknown_places = [place for place in face_down_places(view) if place not in remembered]
        first_card = view.top(TURNED)
        self._wanted = match_key(first_card, options) if first_card else None
        self._known_counts = Counter(self.known.values())
        won = [card for seat in view.seats for card in view.pile(pairs_pile(seat))]
        located = {*won, *view.pile(TURNED), *remembered.values()}
        pack = short_pack.pack(view.players, options).in_play()
        self._unknown_counts = Counter(
            match_key(card, options) for card in pack if card not in located
        )

    def sure_places(self) -> list[int]:
        """Return the known cards that match the card that is up or, with none up, each other."""
        if self._wanted:
            return [place for place, key in self.known.items() if key == self._wanted]
        return [place for place, key in self.known.items() if self._known_counts[key] > 1]

    def pair_chances(self) -> dict[int, float]:
        """Return, by place, the chance of making a pair in this turn by turning that card."""
        chances = dict.fromkeys(self.unknown_places, self._chance_with_new_card())
        for place, key in self.known.items():
            twins = 0 if self._wanted else self._unknown_counts[key]
            chances[place] = twins / max(1, len(self.unknown_places))
        return chances | dict.fromkeys(self.sure_places(), 1.0)

    def _chance_with_new_card(self) -> float:
        """Return the chance of making a pair in this turn by turning a card that is not known."""
        total = max(1, len(self.unknown_places))
        if self._wanted:
            return self._unknown_counts[self._wanted] / total
        guesses = sum(
            count * (count - 1) / (total * (total - 1))
            for key, count in self._unknown_counts.items()
            if count > 1 and key not in self._known_counts
        )
        return self._twins_of_known_cards() / total + guesses

    def is_worth_missing(self) -> bool:
        """Whether a new second card is likelier to give a pair away than to win one.

        Once every new card has a known twin, the next player is sure of a pair in any case.
        """
        wins = self._unknown_counts[self._wanted] if self._wanted else 0
        gifts = self._twins_of_known_cards()
        return gifts > wins and wins + gifts < len(self.unknown_places)

    def _twins_of_known_cards(self) -> int:
        """Count the cards that are not known, and that match a known face-down card."""
        return sum(self._unknown_counts[key] for key in self._known_counts)
