"""What the end of a hand is worth to Expert, in points."""

from functools import cache
from math import exp, sqrt

from game.core import View
from game.core.cards import PACK
from game.games.hearts.ai.card_memory import moon_threat
from game.games.hearts.ai.fast_rules import NOBODY
from game.games.hearts.rules import Facts, ends_match, points_in

# These are matters of taste, so they are not fitted. Each is a share of a hand's points.
STANDING = 0.5  # times the chance of winning the match, so that points go to the leader
MATCH = 0.4  # gained by ending the match with a win, and lost by ending it with a loss
SWING = 0.45  # how far one hand usually moves two totals apart

# Multiplies the cost of a moon by a seat that is plainly trying for one, since whoever has come so
# far holds better cards than a sampled hand.
WARINESS = 4


class Stakes:
    """The match so far, which decides what a hand's penalties mean."""

    def __init__(self, state: View[Facts]) -> None:
        self._state, self._seat, self._scores = state, state.mover, state.scores
        self._threat = moon_threat(state)
        self._points = points_in(PACK, state.options)
        hands_left: float = state.options.number("hands") - state.hand_number
        if not state.options["hands"]:
            # The highest total grows by about a third of the points in each hand.
            hands_left = (state.options.number("target") - max(self._scores)) / self._points * 3 - 1
        self._spread = SWING * self._points * sqrt(max(hands_left, 1))
        self._worth = cache(self._worth_to)

    def worth(self, penalties: list[int], shooter: int) -> float:
        """To the seat in turn: points saved against an even share, and its place in the match."""
        return self._worth(self._seat, tuple(penalties), shooter)

    def to_each(self, penalties: list[int], shooter: int) -> list[float]:
        return [self._worth(seat, tuple(penalties), shooter) for seat in range(len(penalties))]

    def _worth_to(self, seat: int, penalties: tuple[int, ...], shooter: int) -> float:
        # One's own moon counts as little more than a clean hand, as real players defend sooner
        # than those in a play-out.
        own, seats = penalties[seat], len(penalties)
        if shooter != NOBODY and self._state.options["moon_subtracts"]:
            own += self._points  # either kind of moon opens the same gap
        own *= WARINESS if seat != shooter == self._threat else 1
        totals = [score + more for score, more in zip(self._scores, penalties, strict=True)]
        if not ends_match(self._state, totals):
            place = STANDING / sum(exp((totals[seat] - it) / self._spread) for it in totals)
        else:
            place = STANDING + MATCH if totals[seat] == min(totals) else -MATCH
        return self._points / seats - own + self._points * place
