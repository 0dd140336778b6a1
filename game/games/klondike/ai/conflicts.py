"""A search among the choices that a win must make, in place of one among positions.

Most lost deals are lost through a few cards in each other's way, while the rest can move in
millions of ways that make no difference. So this starts from the easier game of `timetable.py`,
finds a move in it that the real rules forbid, and tries both ways to rule that move out. Choices
that make the game stick are pared down to a *knot*, which is never tried again. The deal is lost
if a knot needs no choice at all.
"""

from collections import defaultdict
from itertools import combinations

from game.games.klondike.ai.board import UP, Board, Line, Play
from game.games.klondike.ai.card_bits import ALL, CARD, KINGS, with_twins
from game.games.klondike.ai.choices import (
    CIRCLES_OF_KINGS,
    Choices,
    avoids,
    follows_king,
    follows_twin,
    rests,
)
from game.games.klondike.ai.relaxation import Step, Timetable
from game.search import Job, WorkBudget
from game.search.card_bits import Mask, single_bits

Question = tuple[Choices, Choices]  # its two answers, the likelier first

GAMES_A_STEP = 4
FIRST_ROUND, LONGER = 20, 1.1  # in knots found; a new round starts again from no choices
FADING = 1.02  # each knot blames its choices this much more than the last did, so old blame fades
MOST_KNOTS = 20_000


class Knots:
    def __init__(self, board: Board, budget: WorkBudget) -> None:
        self.win: Line = ()
        self.is_lost = False
        self.is_done = bool(board.options["any_in_gap"])  # it has no more to tell
        self._game, self._budget = Timetable(board), budget
        # Under other rules a game with no forbidden move may still be easier than the real one.
        self._is_exact = board.stock.draw == 1 and not (
            board.options["strict_draw"] or board.options["split_runs"]
        )
        self._knots = list(CIRCLES_OF_KINGS)
        self._blame: dict[Choices, float] = defaultdict(float)
        self._last_answer: dict[Choices, Choices] = {}
        self._weight, self._games = 1.0, 0
        self._round_length, self._knots_left = float(FIRST_ROUND), 0.0

    def round(self) -> Job[None]:
        self._knots_left, self._round_length = self._round_length, self._round_length * LONGER
        self.is_lost = (yield from self._knot_in([])) is not None
        self.is_done |= self.is_lost or len(self._knots) > MOST_KNOTS

    def _knot_in(self, chosen: list[Choices]) -> Job[Choices | None]:
        """A part of these choices with which there is no win. None if the search stops first."""
        unchosen = ~(choices := sum(chosen))
        for knot in reversed(self._knots):
            if not knot & unchosen:
                return knot
        steps = yield from self._steps(choices)
        if steps is None:
            self._knots_left -= 1
            newest = sum(chosen[-1:])  # without it, the game did not stick
            return self._learn(newest | (yield from self._pared(newest, chosen[:-1])))
        if self._knots_left < 0 or self._budget.left <= 0:
            return None
        plays, doubts = replayed(self._game, steps)
        if not (open_ := [it for it in doubts if not sum(it) & (choices | self._game.made)]):
            self.win, self.is_done = plays if self._is_exact and not doubts else (), True
            return None
        question = max(open_, key=lambda it: self._blame[it[0]] + self._blame[it[1]])
        both, knots = sum(question), 0
        for answer in sorted(question, key=lambda it: it != self._last_answer.get(both)):
            self._last_answer[both] = answer
            found = yield from self._knot_in([*chosen, answer])
            if found is None or not found & answer:
                return found
            knots |= found
        return self._learn(knots & ~both)

    def _pared(self, kept: Choices, rest: list[Choices], is_new: bool = True) -> Job[Choices]:
        """As few of the rest as still make the game stick, by halving (Junker's QuickXplain).

        Unless `kept` is new, it is already known not to stick by itself.
        """
        if not rest or (is_new and (yield from self._steps(kept)) is None):
            return 0
        if len(rest) == 1:
            return rest[0]
        older, newer = rest[: len(rest) // 2], rest[len(rest) // 2 :]
        needed = yield from self._pared(kept | sum(older), newer)
        return needed | (yield from self._pared(kept | needed, older, is_new=bool(needed)))

    def _steps(self, choices: Choices) -> Job[list[Step] | None]:
        self._games += 1
        if self._games % GAMES_A_STEP == 0:
            self._budget.spend()
        yield
        return self._game.steps(choices | self._game.made)

    def _learn(self, knot: Choices) -> Choices:
        self._knots.append(knot)
        self._weight *= FADING
        for choice in single_bits(knot):
            self._blame[choice] += self._weight
        return knot


def replayed(game: Timetable, steps: list[Step]) -> tuple[Line, list[Question]]:
    """The steps as plays, with a question for each that the real rules might forbid."""
    goes_up_at = {card: at for at, (card, hosts) in enumerate(steps) if not hosts}
    guests, up, gaps, kings, left = dict(game.guests), game.up, game.gaps, 0, 0
    plays, doubts = [], []

    def is_free(host: Mask) -> bool:
        return not (host & up or guests.get(host, 0) & ~up)

    for card, hosts in steps:
        if not hosts:
            if guest := guests.get(card, 0) & ~up:
                doubts.append((rests(guest, card), avoids(guest, card)))
            up |= card
            plays.append(Play(CARD[card], UP))
        elif card & KINGS:
            kings = kings & ~up | card
            for one, other in (
                combinations(single_bits(kings), 2) if kings.bit_count() > gaps else ()
            ):
                doubts.append((follows_king(other, one), follows_king(one, other)))
            plays.append(Play(CARD[card]))
        else:
            host = max(
                single_bits(hosts), key=lambda it: (is_free(it), goes_up_at.get(it, len(steps)))
            )
            if is_free(host):
                guests[host] = card
            elif host & up:
                doubts.append((avoids(card, host), rests(card, host)))
            else:
                twin = with_twins(card) ^ card
                doubts.append((follows_twin(card, host), follows_twin(twin, host)))
            plays.append(Play(CARD[card], CARD[host]))
        gaps += game.under.get(card) == 0 and not card & left
        left |= card
    return (*plays, *(Play(CARD[card], UP) for card in single_bits(ALL ^ up))), doubts
