"""A Klondike position packed into one integer, which is how the searches hold it.

From the lowest bits up, a position has these fields. All but the first are sets of cards, in the
numbering of `card_bits.py`.

    cursor     How far the drawing has got. It is the size of the talon, plus `CURSOR_PER_REDEAL`
               for each redeal that has been used, if redeals are limited.
    moved      The cards that have left their places in the stock or the columns. The base of a
               run has not moved, but the cards on it have.
    up         The cards on the foundations. They count as moved too.
    on_second  The cards that lie on the second of their two hosts.
    at_foot    The moved cards, other than kings, that lie at the foot of a column.

The cards that have not moved lie where they did at the start, which `FastRules` keeps. The order
of the columns is not recorded, so positions that differ only in that order are equal.
"""

from game.games.klondike.ai.card_bits import ALL

CURSOR_PER_REDEAL = 32
CURSOR_BITS = 7
CURSOR_MASK = (1 << CURSOR_BITS) - 1
MOVED_SHIFT = CURSOR_BITS
UP_SHIFT = MOVED_SHIFT + 52
ON_SECOND_SHIFT = UP_SHIFT + 52
AT_FOOT_SHIFT = ON_SECOND_SHIFT + 52
POSITION_BITS = AT_FOOT_SHIFT + 52

STAGE_COUNT = 2 * 52 + 1
_MOVED_AND_UP_MASK = ALL << MOVED_SHIFT | ALL << UP_SHIFT


def stage_of(position: int) -> int:
    """Return how far the game has got, from 0 to 104.

    Each card counts once for having moved, and once more for being up.
    """
    return (position & _MOVED_AND_UP_MASK).bit_count()


def is_won(position: int) -> bool:
    return position & _MOVED_AND_UP_MASK == _MOVED_AND_UP_MASK


def is_forward_play(position: int, child: int) -> bool:
    """Return whether the play between two positions neither takes a card back nor splits a run."""
    only_turns_stock = (position ^ child) <= CURSOR_MASK
    if only_turns_stock or stage_of(child) > stage_of(position):
        return True
    # The only other forward play is one that empties a column.
    return child >> AT_FOOT_SHIFT < position >> AT_FOOT_SHIFT
