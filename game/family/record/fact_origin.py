"""Where and in what order a fact was made."""

from typing import NamedTuple


class FactOrigin(NamedTuple):
    """Facts are sorted by this, and never by their date, which may be wrong."""

    counter: int  # It is greater than that of every fact that the device knew at the time.
    device: str
    id: str


NOT_RECORDED = FactOrigin(0, "", "")


def next_counter(last: int, clock: int) -> int:
    """It keeps up with the clock's seconds, so that games on two devices interleave as played.

    A wrong clock can make it jump ahead, but never go back.
    """
    return max(last + 1, clock)
