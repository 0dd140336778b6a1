"""Seeded shuffles that never change: `random.shuffle` may differ between Python versions."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

SEEDS = 2**64
_MASK = SEEDS - 1


class Generator:
    """Steele, Lea and Flood's SplitMix64, on a stream of its own for each label."""

    def __init__(self, seed: int, label: str = "") -> None:
        self._state = seed
        for byte in label.encode():
            self._state = self.next() ^ byte

    def next(self) -> int:
        self._state = bits = (self._state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _MASK
        return bits ^ bits >> 31

    def below(self, limit: int) -> int:
        # Numbers past the last whole multiple of the limit would favour small results.
        fair = SEEDS - SEEDS % limit
        while (bits := self.next()) >= fair:
            pass
        return bits % limit


def shuffled(
    items: Sequence[T], seed: int, purpose: str, hand_number: int = 1, count: int = 0
) -> tuple[T, ...]:
    """Fisher-Yates. It depends only on its arguments, so undo cannot re-roll it."""
    generator = Generator(seed, f"{purpose}/{hand_number}/{count}")
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = generator.below(last + 1)
        order[last], order[other] = order[other], order[last]
    return tuple(order)
