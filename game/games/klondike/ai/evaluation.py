"""What the last position of a hint's plan is worth."""

from functools import cache

from game.games.klondike.ai.board import Board
from game.games.klondike.ai.card_bits import ALL, BIT, FIRSTS, KINGS, SUIT_OF, following, heights
from game.games.klondike.ai.fast_rules import (
    CLOCK,
    FEET_AT,
    LAP,
    MOVED_AT,
    UP_AT,
    Model,
    is_won,
    reach,
)
from game.games.klondike.ai.weights import Laps, Weights
from game.search.card_bits import Mask, sum_values

# Far above any sum of weights, so a win beats a plan with a purpose, and that beats any other.
PURPOSE, WIN = 100_000, 1_000_000


class Evaluation:
    def __init__(self, board: Board, model: Model, weights: Weights, laps: Laps) -> None:
        self._model, self._weights, self._laps = model, weights, laps
        self._prizes = {
            BIT[card]: weights.uncovered + weights.depth * count
            for card, count in board.covering().items()
        }
        self.covers, is_hurried = sum(self._prizes), model.redeals is not None
        self._purposes = self.covers | (model.in_stock if is_hurried or not self.covers else 0)
        # With a new card to be had by drawing, doing nothing first is a plan too.
        self._may_stop = is_hurried and not (model.turns or model.is_strict)
        self._play_cost = max(abs(weights.play), 0.1)  # if plays were free, hints could circle
        self._of_stock, self._of_foundations = cache(self._stock), cache(self._foundations)

    def worth(self, position: int, plays: int) -> float:
        if is_won(position):
            return WIN - plays
        moved, up = position >> MOVED_AT & ALL, position >> UP_AT & ALL
        if not (moved & self._purposes or self._may_stop):
            return 8 * ((moved & self._model.in_stock).bit_count() + up.bit_count()) - plays
        return PURPOSE + self._outlook(position, moved, up) - self._play_cost * plays

    def _outlook(self, position: int, moved: Mask, up: Mask) -> float:
        model, weights = self._model, self._weights
        of_stock, in_reach = self._of_stock(model.in_stock & ~moved, position & CLOCK)
        of_foundations, due, soon = self._of_foundations(up)
        laid, bases = moved ^ up, model.bases(model.in_columns & ~moved)
        shown, unseen, covers = bases & model.known | laid, ALL ^ model.known, self.covers & ~moved
        # Twins are counted together, on the bit of the first: one or two of them lie on hosts.
        built = laid ^ position >> FEET_AT
        one, two = (built | built >> 1) & FIRSTS, built & built >> 1 & FIRSTS
        free = ((shown | shown >> 1) >> 4 & ~one | (shown & shown >> 1) >> 4 & ~two) & FIRSTS
        has_gap = (bases | laid ^ built | laid & KINGS).bit_count() < len(model.columns)
        ready = free * 3 | due | (KINGS if has_gap else 0)
        one_up, two_up = ((up | up >> 1) & FIRSTS) >> 4, (up & up >> 1 & FIRSTS) >> 4
        needy = ALL ^ (soon | KINGS)
        short, stranded = (one_up | one) * 3 & needy, (two_up | one_up & one) * 3 & needy
        return (
            of_stock
            + of_foundations
            + sum_values(self._prizes, self.covers & moved)
            + weights.unseen_ready * (ready & unseen).bit_count()
            + weights.cover_ready * (ready & covers).bit_count()
            + weights.stock_ready * (ready & in_reach).bit_count()
            + weights.cover_short * (short & covers).bit_count()
            + weights.unseen_short * (short & unseen & ~stranded).bit_count()
            + weights.unseen_stranded * (stranded & unseen).bit_count()
            + weights.pinned * (one * 3 << 4 & shown & soon).bit_count()
        )

    def _foundations(self, up: Mask) -> tuple[float, Mask, Mask]:
        """Their worth, the cards that go up next, and those that go next or next but one."""
        weights, piles, due = self._weights, heights(up), following(up)
        worth = weights.up * sum(piles) + weights.uneven * (max(piles) - min(piles))
        return worth, due, due | following(up | due)

    def _stock(self, left: Mask, clock: int) -> tuple[float, Mask]:
        """Its worth, and the known cards that drawing can reach."""
        model, laps = self._model, self._laps
        row = [card for card in model.row if card & left]
        in_reach = sum(row[place] for place in reach(len(row), clock, model.draw, model.redeals))
        worth, (used, turned) = -self._weights.taken * len(row), divmod(clock, LAP)
        if used == model.redeals:
            beneath = 0
            for card in row[:turned]:
                worth += laps.buried + laps.blocking * bool(beneath & SUIT_OF[card] & card - 1)
                beneath |= card
        elif model.redeals is not None:
            worth += laps.passed * turned
        return worth + laps.redeal * used, in_reach & model.known
