"""Playing a hand out by rules of thumb, in a world where every card's place is decided."""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.view import View
from game.games.rummy.ai.memory import Memory
from game.games.rummy.ai.shapes import ALL, BIT, Mask, each, points_of
from game.games.rummy.ai.thumb import CLOSE, best_laying, is_worth_taking, keep_values
from game.games.rummy.ai.turn import NO_LIMIT, Board, Laying, Turn
from game.games.rummy.rules import DISCARDS, MOST_TURNOVERS, Facts
from game.search.thinking import Dice, Thinking

MOST_TURNS = 36  # what happens later is too unsure to count


class Played(NamedTuple):
    laying: Laying
    discard: Mask


@dataclass
class World:
    """A hand in progress, with a stock that is never shuffled."""

    me: int
    hands: list[Mask]
    stock: list[Mask]
    discards: list[Mask]
    board: Board
    turnovers: int
    has_laid: set[int]
    may_lay_off: set[int]
    most_melds: int
    result: float | None = None  # for me, once the hand is over

    @classmethod
    def of(cls, view: View[Facts], board: Board, memory: Memory, hands: list[Mask]) -> "World":
        facts, options = view.facts, view.options
        return cls(
            view.mover,
            list(hands),
            list(memory.stock or ()),
            [BIT[card] for card in view.pile(DISCARDS)],
            board,
            facts.turnovers,
            {*facts.laid_before, *([view.mover] if facts.has_laid else [])},
            set(facts.owners if options["meld_first"] else view.seats),
            1 if options["one_meld"] else NO_LIMIT,
        )

    def discard(self, seat: int, card: Mask) -> None:
        self.hands[seat] ^= card
        self.discards.append(card)

    def play_turn(self, seat: int, takes: bool | None = None) -> Played | None:
        """One whole turn. There is nothing to tell of one that finds the last stock gone."""
        turn = Turn(self.hands[seat], self.board, 0, self.most_melds, seat in self.may_lay_off)
        if is_worth_taking(turn, self.discards[-1]) if takes is None else takes:
            turn = turn.taking(self.discards.pop())
        elif self.stock or self._turn_over():
            turn = turn.drawing(self.stock.pop())
        else:
            self.result = 0
            return None
        laying, card = best_laying(turn), 0
        if laying.loose:
            values = keep_values(turn, laying.loose, ALL - turn.hand - sum(self.board.melds))
            card = min(values, key=values.__getitem__)
        if laying.loose == card:
            self._go_out(seat)
            return Played(laying, card)
        if laying.loose == turn.hand or self._keeps_back(seat):
            laying = Laying(turn.hand, (), ())
        else:
            self.board = self.board.after(laying)
            self.has_laid.add(seat)
            self.may_lay_off.add(seat)
        self.hands[seat] = laying.loose
        self.discard(seat, card)
        return Played(laying, card)

    def play_on(self) -> Thinking[float]:
        """Play from the seat after mine, and give the points that I end up ahead by."""
        for number in range(1, MOST_TURNS):
            if self.result is not None:
                break
            self.play_turn((self.me + number) % len(self.hands))
            if number % 6 == 0:
                yield
        return self.result or 0

    def _keeps_back(self, seat: int) -> bool:
        """Like Expert, my own seat waits with its melds until someone is close to going out."""
        if seat != self.me or self.most_melds == 1:
            return False
        return all(it.bit_count() > CLOSE for other, it in enumerate(self.hands) if other != seat)

    def _turn_over(self) -> bool:
        if self.turnovers == MOST_TURNOVERS:
            return False
        self.turnovers += 1
        self.stock, self.discards = self.discards[:0:-1], self.discards[:1]
        return True

    def _go_out(self, seat: int) -> None:
        points = points_of(sum(self.hands) - self.hands[seat], self.board.high)
        points *= 1 if seat in self.has_laid else 2
        self.result = points if seat == self.me else -points / (len(self.hands) - 1)


def guess_hands(view: View[Facts], memory: Memory, dice: Dice) -> list[Mask]:
    """Share out the hidden cards, none of which is in the stock once its order is known."""
    hidden = each(memory.hidden)
    dice.shuffle(hidden)
    return [
        known + sum(hidden.pop() for _ in range(len(view.hand_of(seat)) - known.bit_count()))
        for seat, known in enumerate(memory.held)
    ]
