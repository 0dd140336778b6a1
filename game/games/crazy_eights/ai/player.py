"""The computer player of Crazy Eights."""

from game.core import Move, View
from game.games.crazy_eights import rules
from game.games.crazy_eights.ai import expert, heuristic, hint_reasons
from game.games.crazy_eights.ai.card_bits import EIGHTS, SUIT
from game.games.crazy_eights.ai.card_memory import Memory
from game.games.crazy_eights.ai.fitted_weights import WEIGHTS
from game.games.crazy_eights.ai.weights import Weights
from game.games.crazy_eights.rules import Facts
from game.search import Advice, ComputerPlayer, Job, Level, SeededRandom, WorkBudget
from game.search.jobs import run_to_end
from game.words import Reason

WORK = 1500  # hands played out
MATTERS = 0.08  # of the chance of winning the hand
MOST_SENTENCES = 6


def think(
    view: View[Facts],
    level: Level,
    dice: SeededRandom,
    budget: WorkBudget,
    weights: Weights = WEIGHTS,
) -> Job[Advice]:
    # Where there is a choice at all, there is a card to play.
    plays = [move for move in map(Move.split, view.moves) if move.verb == "play"]
    if len(view.hand) == 1:
        return Advice(str(plays[0]), hint_reasons.GOES_OUT(), {str(plays[0]): 0})
    if level == "easy":
        return heuristic.easy(view, plays, dice)
    for move in plays:
        if (yield from heuristic.runs_out(view, move)):
            return Advice(
                str(move), hint_reasons.RUNS_OUT(seat=rules.next_seat(view)), {str(move): 0}
            )
    memory = yield from Memory(view).recall()
    if level != "expert":
        return heuristic.normal(view, plays, memory)
    return (yield from expert.advise(view, memory, dice, budget, weights))


def knows(view: View[Facts], level: Level) -> list[Reason]:
    if level == "easy" or view.seat is None or view.is_hand_over:
        return []
    memory = run_to_end(Memory(view).recall())
    step = view.facts.direction
    others = [(view.seat + step * far) % view.players for far in range(1, view.players)]
    if level != "expert":
        known = [heuristic.last_stuck(memory, seat) for seat in others if seat in memory.last_stuck]
        return known[:MOST_SENTENCES]
    eights = (memory.unseen & EIGHTS).bit_count()
    known = [
        hint_reasons.EIGHTS_UNSEEN(count=eights) if eights else hint_reasons.NO_EIGHTS_UNSEEN()
    ]
    if eights and (seats := tuple(seat for seat in others if memory.lacks(seat, EIGHTS))):
        known.append(hint_reasons.HOLDS_NO_EIGHT(seats=seats))
    known += [
        hint_reasons.HOLDS_NO_SUIT(seat=seat, suit=name)
        for seat in others
        for name, cards in SUIT.items()
        if memory.lacks(seat, cards)
    ]
    return known[:MOST_SENTENCES]


PLAYER = ComputerPlayer(think, knows, WORK, MATTERS)
