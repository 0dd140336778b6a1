"""The positions a game has been through, for games that can go round in circles."""

from typing import NamedTuple
from zlib import crc32

_FAN = 32


class Positions(NamedTuple):
    """An immutable set. Adding copies one small branch, so it stays cheap in a long game."""

    branches: tuple[tuple[tuple[str, ...], ...], ...] = (((),) * _FAN,) * _FAN

    def has(self, position: str) -> bool:
        branch, twig = _address(position)
        return position in self.branches[branch][twig]

    def adding(self, position: str) -> "Positions":
        branch, twig = _address(position)
        twigs = list(self.branches[branch])
        twigs[twig] += (position,)
        return Positions((*self.branches[:branch], tuple(twigs), *self.branches[branch + 1 :]))


def _address(position: str) -> tuple[int, int]:
    return divmod(crc32(position.encode()) % _FAN**2, _FAN)


NO_POSITIONS = Positions()
