"""The positions that a hand has been through, for games that can go round in circles."""

from typing import NamedTuple
from zlib import crc32

_BRANCHING = 32


class PositionSet(NamedTuple):
    """An immutable hash set. Adding a position copies only one small branch of it."""

    branches: tuple[tuple[tuple[str, ...], ...], ...] = (((),) * _BRANCHING,) * _BRANCHING

    def has(self, position: str) -> bool:
        branch, bucket = _address(position)
        return position in self.branches[branch][bucket]

    def with_position(self, position: str) -> "PositionSet":
        branch, bucket = _address(position)
        buckets = list(self.branches[branch])
        buckets[bucket] += (position,)
        return PositionSet((*self.branches[:branch], tuple(buckets), *self.branches[branch + 1 :]))


def _address(position: str) -> tuple[int, int]:
    return divmod(crc32(position.encode()) % _BRANCHING**2, _BRANCHING)


NO_POSITIONS = PositionSet()
