"""Expert: sizes up each move from what it remembers, then tries the moves on imagined deals."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from game.core.cards import PACK, rank
from game.core.moves import Move
from game.core.state import State
from game.core.view import View
from game.games.crazy_eights import rules
from game.games.crazy_eights.ai.bits import EIGHTS, FITS, PLAIN_SUITS, bits, call_of, places
from game.games.crazy_eights.ai.memory import Dealer, Memory
from game.games.crazy_eights.ai.trial import DRAW, Play, Trial
from game.games.crazy_eights.rules import Facts
from game.search.thinking import Budget, Dice, Thinking

# What each thing adds to the chance of winning the hand, fitted in two-player games.
SPENT_EIGHT = -0.21
SPENT_EIGHT_IF_SCORED = -0.08  # not fitted: less, as an eight left in hand gives away 50 points
STUCK = 0.05
STUCK_NEAR_THE_END = 0.16  # divided by the cards that the next player holds
READY_ANSWER = 0.21  # divided by the cards left to play
EACH_FOLLOWER = -0.014
EACH_SUIT_LEFT = -0.03
NEEDLESS_DRAW = -0.08  # not fitted: against the best card

FIRST_LOOK = 120  # the first look counts for as much as this many trial deals
FEWEST_DEALS = 48  # before any move is dropped
CLEAR_GAP = 1.0  # about two standard errors, once divided by the root of the deals


class Prospect(NamedTuple):
    """How things would stand after a card."""

    rival: int  # who would play next
    stuck: float  # the chance that they could not follow
    followers: int  # unseen cards that would fit
    worth: float


class Verdict(NamedTuple):
    worth: dict[Play, float]
    deals: int  # that the best move was tried on
    has_led: bool  # on those deals alone, it beat the other moves still in the race


def play_of(view: View[Facts], move: Move) -> Play:
    """The move in a trial's terms. One eight is as good as another."""
    if move.verb == "draw":
        return DRAW
    eights = bits(view.hand) & EIGHTS
    card = eights & -eights if rank(move.card) == rules.WILD else bits(move.cards)
    return card, call_of(move.card, move.letter)


def size_up(
    view: View[Facts], memory: Memory, plays: Sequence[Play]
) -> Thinking[dict[Play, Prospect]]:
    prospects: dict[Play, Prospect] = {}
    chances: dict[int, Mapping[int, float]] = {}
    for card, call in plays:
        rival = rules.seat_after(view, PACK[card.bit_length() - 1])
        if rival not in chances:
            chances[rival] = memory.chance_of_each(rival)
        kept = bits(view.hand) ^ card
        plain, followers = kept & ~EIGHTS, memory.unseen & FITS[call]
        stuck = memory.chance_of_none(rival, followers)
        if rival == view.mover or not followers:
            answer = float(bool(plain & FITS[call]))
        else:
            drawn = {place: 1 - chance for place, chance in chances[rival].items()}
            answer = (1 - stuck) * _answered(plain, followers, chances[rival])
            answer += stuck * _answered(plain, followers, drawn)
        eight = SPENT_EIGHT_IF_SCORED if view.options["target"] else SPENT_EIGHT
        worth = (
            (eight if card & EIGHTS else 0)
            + stuck * (STUCK + STUCK_NEAR_THE_END / len(view.hand_of(rival)))
            + answer * READY_ANSWER / kept.bit_count()
            + (0 if rival == view.mover else followers.bit_count() * EACH_FOLLOWER)
            + sum(bool(plain & each) for each in PLAIN_SUITS) * EACH_SUIT_LEFT
        )
        prospects[card, call] = Prospect(rival, stuck, followers.bit_count(), worth)
        yield
    return prospects


def _answered(plain: int, replies: int, chances: Mapping[int, float]) -> float:
    """The share of the likely replies that could be followed without spending an eight."""
    total = sum(chances[place] for place in places(replies))
    met = sum(chances[place] for place in places(replies & ~EIGHTS) if plain & FITS[place])
    return met / total if total else 0


def try_out(
    view: View[Facts], memory: Memory, first_look: Mapping[Play, float], dice: Dice, budget: Budget
) -> Thinking[Verdict]:
    """Race the moves over the same deals, dropping those that fall clearly behind."""
    dealer, trial, stakes = Dealer(memory), Trial(view, dice.shuffle), Stakes(view)
    held, deals = bits(view.hand), 0
    won = dict.fromkeys(first_look, 0.0)  # by the moves still in the race
    dropped: dict[Play, float] = {}

    def gaps() -> dict[Play, float]:
        totals = {play: won[play] + FIRST_LOOK * first_look[play] for play in won}
        best = max(totals.values())
        return {play: (total - best) / (FIRST_LOOK + deals) for play, total in totals.items()}

    while len(won) > 1 and all(budget.spend() for _ in won):
        hands, stock = dealer.deal(dice)
        hands[view.mover] = held
        for play in won:
            won[play] += stakes.worth(trial.play_out(play, hands, stock))
            yield
        deals += 1
        if deals >= FEWEST_DEALS and deals % 16 == 0:
            behind = -CLEAR_GAP / sqrt(FIRST_LOOK + deals)
            dropped |= {play: gap for play, gap in gaps().items() if gap < behind}
            won = {play: total for play, total in won.items() if play not in dropped}
    worth = gaps() | dropped
    best = max(won, key=worth.__getitem__)
    others = [total for play, total in won.items() if play != best]
    return Verdict(worth, deals, bool(others) and won[best] > max(others))


class Stakes:
    """What the end of a hand is worth to the seat in turn. Winning, against losing, is about 1."""

    POINT = 0.01
    MOST = 1.2  # for a hand that leaves the match open
    MATCH = 1.5

    def __init__(self, state: State[Facts]) -> None:
        self._seat = state.mover
        self._target = state.options.number("target")
        self._scores = state.scores
        self._points = [rules.points(card) for card in PACK]

    def worth(self, hands: Sequence[int]) -> float:
        if not self._target and 0 in hands:
            return 0 if hands[self._seat] else 1
        fewest = min(map(int.bit_count, hands))
        winners = [seat for seat, held in enumerate(hands) if held.bit_count() == fewest]
        if not self._target:
            return (self._seat in winners) / len(winners)
        left = sum(held for seat, held in enumerate(hands) if seat not in winners)
        points = sum(self._points[place] for place in places(left))
        leader = max(self._scores[seat] for seat in winners)
        if leader + points >= self._target:
            stake = self.MATCH
            has_won = self._seat in winners and self._scores[self._seat] == leader
        else:
            stake, has_won = min(points * self.POINT, self.MOST), self._seat in winners
        return stake if has_won else -stake / (len(hands) - 1)
