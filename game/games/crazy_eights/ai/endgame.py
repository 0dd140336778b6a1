"""With two players and nothing left to draw, both hands are known, and can be worked out."""

from collections.abc import Iterable

from game.core import STOCK, View
from game.games.crazy_eights import rules
from game.games.crazy_eights.ai.card_bits import BITS, EIGHTS, FITS, TWOS, call_of
from game.games.crazy_eights.ai.card_memory import Memory
from game.games.crazy_eights.ai.evaluation import Stakes
from game.games.crazy_eights.ai.rollout import DRAW, QUEENS, Play
from game.games.crazy_eights.rules import Facts
from game.search import Job, WorkBudget
from game.search.card_bits import Mask, single_bits

MOST_CARDS = 20  # in both hands
POSITIONS_A_STEP, MOST_POSITIONS = 40, 12_000


class _TooLarge(Exception):
    pass


def worth_of(
    view: View[Facts], memory: Memory, plays: Iterable[Play], budget: WorkBudget
) -> Job[dict[Play, float]]:
    """Each play's worth against the best defence. Empty unless this is a small endgame."""
    mine, theirs = BITS.mask(view.hand), memory.unseen
    is_open = view.players == 2 and not (view.pile(STOCK) or rules.reshuffles_left(view))
    if not is_open or (mine | theirs).bit_count() > MOST_CARDS:
        return {}
    endgame, worth = _Endgame(view, budget), {}
    call = call_of(rules.top_card(view), view.facts.named)
    try:
        for play in plays:
            worth[play] = yield from endgame.after(play, mine, theirs, call, is_mine=True)
    except _TooLarge:
        return {}
    return worth


class _Endgame:
    """Every worth is to the seat that the view belongs to."""

    def __init__(self, view: View[Facts], budget: WorkBudget) -> None:
        self._seat, self._stakes, self._budget = view.mover, Stakes(view), budget
        self._stacking = TWOS if rules.twos_stack(view.options) else 0
        self._skips = (TWOS | QUEENS) & ~self._stacking if view.options["action_cards"] else 0
        self._is_scored = bool(view.options["target"])
        self._known: dict[tuple[Mask, Mask, bool, bool], float] = {}
        self._count = 0

    def after(
        self, play: Play, held: Mask, other: Mask, call: Mask, *, is_mine: bool
    ) -> Job[float]:
        card, next_call = play
        if card == held:
            return self._end(0, other, is_mine)
        if card & self._skips:
            return (yield from self._best(held ^ card, other, next_call, is_mine, False))
        is_owed = bool(card & self._stacking)
        return (yield from self._best(other, held ^ card, next_call or call, not is_mine, is_owed))

    def _best(
        self, held: Mask, other: Mask, call: Mask, is_mine: bool, is_owed: bool
    ) -> Job[float]:
        key = held | other, call, is_mine, is_owed
        if key in self._known:
            return self._known[key]
        if not (held | other) & FITS[call]:
            return self._end(held, other, is_mine)
        self._count += 1
        if self._count % POSITIONS_A_STEP == 1:
            yield
            if self._count > MOST_POSITIONS or not self._budget.spend():
                raise _TooLarge
        fitting = held & (TWOS if is_owed else FITS[call])
        plays = [(card, card) for card in single_bits(fitting & ~EIGHTS)]
        if eights := fitting & EIGHTS:
            plays += [(eights & -eights, named) for named in single_bits(EIGHTS)]
        ends = []
        for play in [*plays, DRAW] if is_owed or not plays else plays:
            ends.append((yield from self.after(play, held, other, call, is_mine=is_mine)))
            if not self._is_scored and ends[-1] == is_mine:
                break  # nothing beats a win
        self._known[key] = max(ends) if is_mine else min(ends)
        return self._known[key]

    def _end(self, held: Mask, other: Mask, is_mine: bool) -> float:
        mover = self._seat if is_mine else 1 - self._seat
        return self._stakes.worth([other, held] if mover else [held, other])
