"""The computer player. The levels differ in how much they remember and in how they choose."""

from math import inf

from game.core import View
from game.games.authors.ai.card_memory import SPANS, Ask, Holding, holdings_of
from game.games.authors.ai.evaluation import weigh
from game.games.authors.ai.explain_move import explain, knows
from game.games.authors.ai.fitted_weights import LARGE_TABLE, SMALL_TABLE
from game.games.authors.ai.weights import Features
from game.games.authors.rules import sets_of
from game.search import Advice, ComputerPlayer, Job, Level, SeededRandom, WorkBudget

WORK = 400  # asks weighed; no hand has this many
MATTERS = 0.25  # sets


def think(
    view: View[None],
    level: Level,
    dice: SeededRandom,
    budget: WorkBudget,
    weights: Features | None = None,
) -> Job[Advice]:
    holdings = yield from holdings_of(view, SPANS[level])
    # Given the same seed at every move, a player should still vary its guesses.
    dice = SeededRandom(dice.below(2**32) + len(view.history))
    asks = [(ask, holding) for holding in holdings for ask in holding.odds]
    dice.shuffle(asks)
    # With five or more players turns are scarce, so those weights favour pairs over single cards.
    weights = weights or (SMALL_TABLE if view.players < 5 else LARGE_TABLE)
    worth = (yield from weigh(view, asks, budget, weights)) if level == "expert" else {}
    standing = [points + sets_of(view, seat) for seat, points in enumerate(view.scores)]

    def preference(choice: tuple[Ask, Holding]) -> tuple[float, ...]:
        ask, holding = choice
        odds, held = holding.odds[ask], len(holding.held)
        if level == "easy":  # takes what it is sure of, and otherwise guesses without the odds
            return holding.is_safe, odds == 1, held
        # Other things being equal, a miss should give the turn to whoever is furthest behind.
        return holding.is_safe, worth.get(ask.move, -inf), odds, held, -standing[ask.asked]

    ask, holding = max(asks, key=preference)
    return Advice(ask.move, explain(view, ask, holding, holdings), worth)


PLAYER = ComputerPlayer(think, knows, WORK, MATTERS)
