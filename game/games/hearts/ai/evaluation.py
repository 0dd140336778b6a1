"""What the end of a hand is worth to Expert, in points."""

from game.core import State
from game.core.cards import PACK
from game.games.hearts.ai.model import NOBODY
from game.games.hearts.rules import Facts, ends_match, points_in

MATCH = 0.4  # winning the match is worth this share of a hand's points, and so is not losing it
OWN_MOON = 0.6  # a moon in a play-out counts for only this much, as real players defend sooner


class Stakes:
    """The match so far, which decides what a hand's penalties mean to the seat in turn."""

    def __init__(self, state: State[Facts]) -> None:
        self._state, self._seat, self._scores = state, state.mover, state.scores
        self._points = points_in(PACK, state.options)

    def worth(self, penalties: list[int], shooter: int) -> float:
        """Points saved against an even share, and the stake if the match ends."""
        own, seats = penalties[self._seat], len(penalties)
        if shooter != NOBODY and self._state.options["moon_subtracts"]:
            own += self._points  # either kind of moon opens the same gap
        # Another seat's moon counts in full, although the others suffer it too: a real shooter
        # holds better cards than a sampled one.
        share = self._points / seats
        if shooter == self._seat:
            share = max(share, OWN_MOON * (self._points * (seats - 1)) / seats)
        worth = share - own
        totals = [score + more for score, more in zip(self._scores, penalties, strict=True)]
        if not ends_match(self._state, totals):
            return worth
        return worth + self._points * (MATCH if totals[self._seat] == min(totals) else -MATCH)
