"""Playing a sampled deal out by simple rules, with a stock that is never shuffled."""

from game.core import Move, View
from game.games.rummy.ai.card_bits import ALL, BIT, points_of
from game.games.rummy.ai.fast_rules import NO_LIMIT, Board, Turn
from game.games.rummy.ai.heuristic import CLOSE, best_laying, is_worth_taking, keep_values
from game.games.rummy.rules import DISCARDS, MOST_TURNOVERS, Facts
from game.search import Job
from game.search.card_bits import Mask

MOST_TURNS = 36  # what happens later is too unsure to count


class Rollout:
    def __init__(
        self, view: View[Facts], board: Board, hands: list[Mask], stock: list[Mask]
    ) -> None:
        facts, options = view.facts, view.options
        self.me, self.board, self.hands, self.stock = view.mover, board, hands[:], stock[:]
        self.discards = [BIT[card] for card in view.pile(DISCARDS)]
        self.result: float | None = None  # for me, once the hand is over
        self._turnovers = facts.turnovers
        self._has_laid = {*facts.laid_before, *([view.mover] if facts.has_laid else [])}
        self._may_lay_off = set(facts.owners if options["meld_first"] else view.seats)
        self._most_melds = 1 if options["one_meld"] else NO_LIMIT
        self._must_discard = bool(options["must_discard"])

    def play_out(self, first: Move) -> Job[float]:
        """Start with my draw, take or discard, and give the points that I end up ahead by."""
        if first.verb == "discard":
            self._discard(self.me, BIT[first.card])
        else:
            self.play_turn(self.me, takes=first.verb == "take")
        for number in range(1, MOST_TURNS):
            if self.result is not None:
                break
            self.play_turn((self.me + number) % len(self.hands))
            if number % 6 == 0:
                yield
        return self.result or 0

    def play_turn(self, seat: int, takes: bool | None = None) -> None:
        limits = self._most_melds, seat in self._may_lay_off, self._must_discard
        turn = Turn(self.hands[seat], self.board, 0, *limits)
        if is_worth_taking(turn, self.discards[-1]) if takes is None else takes:
            turn = turn.taking(self.discards.pop())
        elif self.stock or self._turn_over():
            turn = turn.drawing(self.stock.pop())
        else:
            self.result = 0
            return
        laying = best_laying(turn)
        if laying.loose.bit_count() <= 1:
            self._go_out(seat)
            return
        self.hands[seat] = turn.hand
        values = keep_values(turn, laying.loose, ALL - turn.hand - sum(self.board.melds))
        if laying.loose != turn.hand and not self._keeps_back(seat):
            self.hands[seat], self.board = laying.loose, self.board.after(laying)
            self._has_laid.add(seat)
            self._may_lay_off.add(seat)
        self._discard(seat, min(values, key=values.__getitem__))

    def _discard(self, seat: int, card: Mask) -> None:
        self.hands[seat] ^= card
        self.discards.append(card)

    def _keeps_back(self, seat: int) -> bool:
        """Like Expert, my own seat waits with its melds until someone is close to going out."""
        if seat != self.me or self._most_melds == 1:
            return False
        return all(it.bit_count() > CLOSE for other, it in enumerate(self.hands) if other != seat)

    def _turn_over(self) -> bool:
        if self._turnovers == MOST_TURNOVERS:
            return False
        self._turnovers += 1
        self.stock, self.discards = self.discards[:0:-1], self.discards[:1]
        return True

    def _go_out(self, seat: int) -> None:
        points = points_of(sum(self.hands) - self.hands[seat], self.board.high)
        points *= 1 if seat in self._has_laid else 2
        self.result = points if seat == self.me else -points / (len(self.hands) - 1)
