"""A search among the choices that a win must make, in place of a search among positions.

Most lost deals are lost because a few cards are in each other's way, while the rest can move in
millions of ways that make no difference. This search ignores those ways. It works as a SAT solver
with clause learning does:

1. Play the relaxed game of `relaxation.py` under the choices (`choices.py`) that are made so far.
2. If that game is won, look for moves in it that the real rules might forbid. Each such move raises
   a question, either of whose answers rules the move out. Pick the question whose answers have been
   in the most conflicts lately, and search on with each answer in turn.
3. If that game gets stuck, reduce the choices to a minimal set under which it still does. That set
   is a *conflict*, and no choices that include it are tried again.
4. If both answers to a question lead to conflicts, the rest of those two conflicts is one too.

The deal is lost if the empty set of choices is a conflict. The search runs in rounds of growing
length. Each round starts again from no choices, but keeps the conflicts that have been learned.
"""

from collections import defaultdict
from itertools import combinations

from game.games.klondike.ai.board import FOUNDATION, Line, MutablePiles, Play
from game.games.klondike.ai.card_bits import ALL, CARD, KINGS, with_twins
from game.games.klondike.ai.choices import (
    KING_ORDER_CYCLES,
    Choices,
    avoids,
    rests_after_king,
    rests_after_twin,
    rests_on,
)
from game.games.klondike.ai.relaxation import RelaxedGame, RelaxedMove
from game.search import Job, WorkBudget
from game.search.card_bits import Mask, single_bits

Question = tuple[Choices, Choices]  # A question is its two answers, with the likelier one first.

GAMES_PER_STEP = 4
FIRST_ROUND_LENGTH = 20  # The first round ends after the relaxed game gets stuck this many times.
ROUND_GROWTH = 1.1
# Each conflict adds this many times as much activity as the last, so recent ones count for most.
ACTIVITY_GROWTH = 1.02
MAX_CONFLICTS = 20_000


class ConflictSearch:
    """A search that proves a deal lost, or under some rules finds a win, one round at a time."""

    def __init__(self, piles: MutablePiles, budget: WorkBudget) -> None:
        options = piles.options
        self.winning_line: Line = ()
        self.is_lost = False
        # Whether more rounds would be of no use. The relaxed game does not cover `any_in_gap`.
        self.is_done = bool(options["any_in_gap"])
        self._game = RelaxedGame(piles)
        self._budget = budget
        # Under other rules, a relaxed win that raises no question may still be illegal.
        self._can_find_wins = piles.stock.draw_size == 1 and not (
            options["strict_draw"] or options["split_runs"]
        )
        self._conflicts = list(KING_ORDER_CYCLES)
        # A choice's activity rises with each conflict that it is in.
        self._activity: dict[Choices, float] = defaultdict(float)
        self._activity_step = 1.0
        # This maps both answers to a question, together, to the one that was tried last.
        self._last_answer: dict[Choices, Choices] = {}
        self._games_played = 0
        self._next_round_length = float(FIRST_ROUND_LENGTH)
        self._left_in_round = 0.0

    def run_round(self) -> Job[None]:
        """Search for one round, and update `winning_line`, `is_lost` and `is_done`."""
        self._left_in_round = self._next_round_length
        self._next_round_length *= ROUND_GROWTH
        conflict = yield from self._find_conflict([])
        self.is_lost = conflict is not None
        if self.is_lost or len(self._conflicts) > MAX_CONFLICTS:
            self.is_done = True

    def _find_conflict(self, chosen: list[Choices]) -> Job[Choices | None]:
        """Return a subset of these choices that allows no win, or None if the search stops first.

        The choices are listed in the order in which they were made.
        """
        choices = sum(chosen)
        not_chosen = ~choices
        for known_conflict in reversed(self._conflicts):
            if not known_conflict & not_chosen:
                return known_conflict
        moves = yield from self._play_relaxed_game(choices)
        if moves is None:
            self._left_in_round -= 1
            # The game did not get stuck without the newest choice, so the conflict includes it.
            newest = chosen[-1] if chosen else 0
            others = yield from self._minimise(newest, chosen[:-1])
            return self._learn(newest | others)
        if self._left_in_round < 0 or self._budget.left <= 0:
            return None

        line, questions = line_and_questions(self._game, moves)
        answered = choices | self._game.choices_on_table
        unanswered = [question for question in questions if not sum(question) & answered]
        if not unanswered:
            if self._can_find_wins and not questions:
                self.winning_line = line
            self.is_done = True
            return None

        answers = max(unanswered, key=self._activity_of)
        both_answers = sum(answers)
        if self._last_answer.get(both_answers) == answers[1]:
            answers = (answers[1], answers[0])
        both_conflicts = 0
        for answer in answers:
            self._last_answer[both_answers] = answer
            conflict = yield from self._find_conflict([*chosen, answer])
            # A conflict that does not include this answer rules out the other answer too.
            if conflict is None or not conflict & answer:
                return conflict
            both_conflicts |= conflict
        return self._learn(both_conflicts & ~both_answers)

    def _activity_of(self, question: Question) -> float:
        return self._activity[question[0]] + self._activity[question[1]]

    def _minimise(
        self, kept: Choices, candidates: list[Choices], may_be_enough: bool = True
    ) -> Job[Choices]:
        """Return a minimal set of the candidates that, together with `kept`, leaves the game stuck.

        This is Junker's QuickXplain, which halves the candidates at each level. `may_be_enough` is
        false if the game is already known not to get stuck under `kept` alone.
        """
        if not candidates:
            return 0
        if may_be_enough and (yield from self._play_relaxed_game(kept)) is None:
            return 0
        if len(candidates) == 1:
            return candidates[0]
        half = len(candidates) // 2
        older, newer = candidates[:half], candidates[half:]
        from_newer = yield from self._minimise(kept | sum(older), newer)
        from_older = yield from self._minimise(
            kept | from_newer, older, may_be_enough=bool(from_newer)
        )
        return from_newer | from_older

    def _play_relaxed_game(self, choices: Choices) -> Job[list[RelaxedMove] | None]:
        """Return the moves of the relaxed game under these choices, or None if it gets stuck."""
        self._games_played += 1
        if self._games_played % GAMES_PER_STEP == 0:
            self._budget.spend()
        yield
        return self._game.play(choices | self._game.choices_on_table)

    def _learn(self, conflict: Choices) -> Choices:
        """Store a conflict, raise the activity of its choices, and return it."""
        self._conflicts.append(conflict)
        self._activity_step *= ACTIVITY_GROWTH
        for choice in single_bits(conflict):
            self._activity[choice] += self._activity_step
        return conflict


def line_and_questions(game: RelaxedGame, moves: list[RelaxedMove]) -> tuple[Line, list[Question]]:
    """Return a relaxed win as a line, and a question for each move that might be illegal."""
    goes_up_at = {card: index for index, (card, hosts) in enumerate(moves) if not hosts}
    card_on = dict(game.card_on)
    up = game.up
    gaps = game.gaps  # This counts every gap that has opened, whether or not a king has filled it.
    resting_kings = 0
    moved = 0
    plays: list[Play] = []
    questions: list[Question] = []

    def is_free(host: Mask) -> bool:
        return not (host & up or card_on.get(host, 0) & ~up)

    def host_preference(host: Mask) -> tuple[bool, int]:
        """Prefer a free host, and then the one that stays longest in its column."""
        return is_free(host), goes_up_at.get(host, len(moves))

    for card, hosts in moves:
        if not hosts:
            if blocker := card_on.get(card, 0) & ~up:
                # The card goes up from under another card.
                questions.append((rests_on(blocker, card), avoids(blocker, card)))
            up |= card
            plays.append(Play(CARD[card], FOUNDATION))
        elif card & KINGS:
            resting_kings = resting_kings & ~up | card
            if resting_kings.bit_count() > gaps:
                for one, other in combinations(single_bits(resting_kings), 2):
                    questions.append((rests_after_king(other, one), rests_after_king(one, other)))
            plays.append(Play(CARD[card]))
        else:
            host = max(single_bits(hosts), key=host_preference)
            if is_free(host):
                card_on[host] = card
            elif host & up:
                questions.append((avoids(card, host), rests_on(card, host)))
            else:
                # The card's twin is on that host already.
                twin = with_twins(card) ^ card
                questions.append((rests_after_twin(card, host), rests_after_twin(twin, host)))
            plays.append(Play(CARD[card], CARD[host]))
        if game.card_under.get(card) == 0 and not card & moved:
            gaps += 1
        moved |= card
    # Every card is now in a run or up, so the rest can go up in order of rank.
    plays += [Play(CARD[card], FOUNDATION) for card in single_bits(ALL ^ up)]
    return tuple(plays), questions
