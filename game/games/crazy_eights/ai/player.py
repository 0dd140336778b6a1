"""The computer player of Crazy Eights: who thinks how, and what Expert says about it."""

from collections.abc import Mapping, Sequence

from game.core.cards import SUITS, of_suit
from game.core.moves import Move
from game.core.view import View
from game.games.crazy_eights import rules
from game.games.crazy_eights.ai import expert, reasons, thumb
from game.games.crazy_eights.ai.bits import EIGHTS, FITS, bits, call_of
from game.games.crazy_eights.ai.expert import Prospect, Verdict
from game.games.crazy_eights.ai.memory import Memory
from game.games.crazy_eights.ai.trial import DRAW
from game.games.crazy_eights.rules import Facts
from game.search.roles import Player
from game.search.thinking import Advice, Budget, Dice, Level, Thinking, think_through
from game.words.reason import Reason

WORK = 1500  # hands played out
MATTERS = 0.08  # of the chance of winning the hand
PROBABLY = 0.6
MOST_SENTENCES = 6


def think(view: View[Facts], level: Level, dice: Dice, budget: Budget) -> Thinking[Advice]:
    # Where there is a choice at all, there is a card to play.
    plays = [move for move in map(Move.split, view.moves) if move.verb == "play"]
    if len(view.hand) == 1:
        return Advice(str(plays[0]), reasons.GOES_OUT(), {str(plays[0]): 0})
    if level == "easy":
        return thumb.easy(view, plays, dice)
    for move in plays:
        if (yield from thumb.runs_out(view, move)):
            return Advice(str(move), reasons.RUNS_OUT(seat=rules.next_seat(view)), {str(move): 0})
    memory = yield from Memory(view).recall()
    if level == "normal":
        return thumb.normal(view, plays, memory)
    return (yield from _expert(view, plays, memory, dice, budget))


def _expert(
    view: View[Facts], plays: Sequence[Move], sure: Memory, dice: Dice, budget: Budget
) -> Thinking[Advice]:
    """It plays on what is likely, but calls a thing certain only if it is sure."""
    likely = (
        (yield from Memory(view, trusting=True).recall()) if view.options["free_draw"] else sure
    )
    tried_as = {move: expert.play_of(view, move) for move in map(Move.split, view.moves)}
    cards = list(dict.fromkeys(tried_as[move] for move in plays))
    prospects = yield from expert.size_up(view, likely, cards)
    first_look = {play: prospect.worth for play, prospect in prospects.items()}
    if "draw" in view.moves:
        first_look[DRAW] = max(first_look.values()) + expert.NEEDLESS_DRAW
    verdict = yield from expert.try_out(view, likely, first_look, dice, budget)
    worth = {str(move): verdict.worth[play] for move, play in tried_as.items()}
    best = max(worth, key=worth.__getitem__)
    if best == "draw":
        return Advice(best, reasons.DRAW_FIRST(), worth)
    after = {move: prospects[tried_as[move]] for move in plays}
    return Advice(best, _why(view, Move.split(best), after, sure, verdict), worth)


def _why(
    view: View[Facts], move: Move, after: Mapping[Move, Prospect], sure: Memory, verdict: Verdict
) -> Reason:
    """The most telling of the things that are true of the chosen move."""
    rival, stuck, followers, _ = after[move]
    is_eight = thumb.is_eight(move)
    alike = [other for other in after if other != move and thumb.is_eight(other) == is_eight]
    if reason := thumb.hindrance(view, move):
        return reason
    if not followers:
        return reasons.NOTHING_FOLLOWS()
    if sure.lacks(rival, FITS[call_of(move.card, move.letter)]):
        return reasons.CANNOT_FOLLOW(seat=rival, suit=thumb.suit_after(move))
    if is_eight and (reason := thumb.costly_eight(view)):
        return reason
    if not alike:
        return thumb.plain_reason(view, move, list(after))
    if stuck >= PROBABLY and all(after[other].stuck < stuck for other in alike):
        return reasons.UNLIKELY_TO_FOLLOW(seat=rival, count=len(view.hand_of(rival)))
    length = thumb.suit_left(view, move)
    if all(thumb.suit_left(view, other) < length for other in alike):
        return reasons.LONG_SUIT(count=length, suit=thumb.suit_after(move))
    if not is_eight and all(after[other].followers > followers for other in alike):
        return reasons.FEW_FOLLOW(count=followers)
    if verdict.has_led:
        return reasons.TRIED_BEST(count=verdict.deals)
    return thumb.plain_reason(view, move, list(after))


def knows(view: View[Facts], level: Level) -> list[Reason]:
    if level == "easy" or view.seat is None or view.is_hand_over:
        return []
    memory = think_through(Memory(view).recall(), Budget(0))
    step = view.facts.direction
    others = [(view.seat + step * far) % view.players for far in range(1, view.players)]
    if level == "normal":
        known = [thumb.last_stuck(memory, seat) for seat in others if seat in memory.last_stuck]
        return known[:MOST_SENTENCES]
    eights = (memory.unseen & EIGHTS).bit_count()
    known = [reasons.EIGHTS_UNSEEN(count=eights) if eights else reasons.NO_EIGHTS_UNSEEN()]
    if eights and (seats := tuple(seat for seat in others if memory.lacks(seat, EIGHTS))):
        known.append(reasons.HOLDS_NO_EIGHT(seats=seats))
    known += [
        reasons.HOLDS_NO_SUIT(seat=seat, suit=each)
        for seat in others
        for each in SUITS
        if memory.lacks(seat, bits(of_suit(each)))
    ]
    return known[:MOST_SENTENCES]


PLAYER = Player(think, knows, WORK, MATTERS)
