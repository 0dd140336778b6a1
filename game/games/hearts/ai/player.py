"""The computer player for Hearts. No level ever revokes."""

from game.core import View
from game.core.cards import SUITS, of_suit
from game.games.hearts.ai import expert, heuristic, hint_reasons
from game.games.hearts.ai.card_memory import Memory, is_jack_out, is_queen_out, moon_threat, recall
from game.games.hearts.rules import Facts
from game.search import Advice, ComputerPlayer, Job, Level, SeededRandom, WorkBudget, finished_job
from game.words import Reason

WORK = 1500  # a step plays out one sampled deal
MATTERS = 0.5  # points


def think(view: View[Facts], level: Level, dice: SeededRandom, budget: WorkBudget) -> Job[Advice]:
    memory = recall(view)
    if level == "expert":
        return expert.advise(view, memory, dice, budget)
    if level == "easy":
        return finished_job(heuristic.easy(view, memory, dice))
    return finished_job(heuristic.normal(view, memory))


def knows(view: View[Facts], level: Level) -> list[Reason]:
    memory = recall(view)
    known = [hint_reasons.KNOWS_QUEEN_OUT()] if is_queen_out(view, memory) else []
    if is_jack_out(view, memory):
        known.append(hint_reasons.KNOWS_JACK_OUT())
    if (threat := moon_threat(view)) is not None:
        known.append(hint_reasons.KNOWS_MOON(seat=threat))
    if level == "easy":
        return [*known, hint_reasons.KNOWS_LITTLE()] if len(view.facts.tricks) > 1 else known
    gone = heuristic.suits_gone(memory)
    if "H" not in gone:
        known.append(hint_reasons.KNOWS_HEARTS(count=len(of_suit("H", memory.out))))
    known += [hint_reasons.KNOWS_SUIT_GONE(suit=name) for name in gone]
    return known + _inferences(view, memory) if level == "expert" else known


def _inferences(view: View[Facts], memory: Memory) -> list[Reason]:
    is_sure = view.options["revoke"] == "refused"
    phrase = hint_reasons.KNOWS_LACKS if is_sure else hint_reasons.KNOWS_SEEMS_TO_LACK
    known = []
    for name in SUITS:
        seats = tuple(s for s in view.seats if s != view.seat and name in memory.lacks[s])
        if seats and of_suit(name, memory.out):
            known.append(phrase(seats=seats, suit=name))
    given = enumerate(memory.given)
    return known + [
        hint_reasons.KNOWS_GIVEN(seat=seat, cards=cards) for seat, cards in given if cards
    ]


PLAYER = ComputerPlayer(think, knows, WORK, MATTERS)
