"""What the end of a hand is worth to Expert, in points."""

from game.core import State
from game.core.cards import PACK
from game.games.hearts.rules import Facts, points_in

MATCH = 0.4  # winning the match is worth this share of a hand's points, and so is not losing it
OWN_MOON = 0.6  # a moon in a play-out counts for only this much, as real players defend sooner


class Stakes:
    """The match so far, which decides what a hand's penalties mean to the seat in turn."""

    def __init__(self, state: State[Facts]) -> None:
        self._seat, self._scores = state.mover, state.scores
        self._target = state.options.number("target")
        self._points = points_in(PACK, state.options)

    def worth(self, penalties: list[int]) -> float:
        """Points saved against an even share, and the stake if the match ends."""
        own = penalties[self._seat]
        # Another seat's moon counts in full, although the others suffer it too: a real shooter
        # holds better cards than a sampled one.
        worth = self._points / len(penalties) - own
        if not own and sum(penalties) > self._points:
            worth = max(worth, OWN_MOON * sum(penalties) / len(penalties))
        totals = [score + more for score, more in zip(self._scores, penalties, strict=True)]
        if max(totals) < self._target:
            return worth
        return worth + self._points * (MATCH if totals[self._seat] == min(totals) else -MATCH)
