"""The cascade of cards that celebrates a win. Its motion is in 4-confetti.css."""

from functools import cache

from web.ui.markup import Node, h

RANKS = "T98765432A"  # The picture cards are left out, since they are slow to draw.


@cache
def confetti() -> Node:
    """It is the same node every time, so that a later paint has nothing to compare."""
    cards = (
        h(f"i.face.tiny.stream-{suit}", data_picture=rank + suit, style=f"--n:{place}")
        for suit in "SHCD"
        for place, rank in enumerate(RANKS)
    )
    return h("div.confetti", cards, aria_hidden=True)
