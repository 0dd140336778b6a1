"""A position as lists of cards: what a `Model` is built from, and what turns its plays to moves."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core import STOCK, Move, State, View
from game.core.cards import BACK, SUITS, Card, Cards, of_rank, rank
from game.games.klondike.rules import (
    COLUMNS,
    TALON,
    Facts,
    column,
    down,
    fits_on,
    foundation,
    redeals_left,
)

UP, GAP = "F", "gap"
_KINGS = of_rank("K")


class Play(NamedTuple):
    """A card's move, without the draws or the shift of a run that it takes to get at the card."""

    card: Card
    onto: str = ""  # UP, GAP, a card, or nothing for any card that it fits on (a king, any gap)

    @property
    def fills_gap(self) -> bool:
        return self.onto == GAP or (not self.onto and self.card in _KINGS)


Line = tuple[Play, ...]
TURN = Play("")  # one draw or redeal; only under the strict rule is that a play of its own


class Stock:
    """The talon and the stock as one row, in the order of drawing."""

    def __init__(self, cards: Iterable[Card], turned: int, draw: int, redeals: int | None) -> None:
        self.cards = list(cards)
        self.turned = turned  # how many of them are in the talon
        self.draw = draw
        self.redeals = redeals  # left, or None for no limit

    def copy(self) -> "Stock":
        return Stock(self.cards, self.turned, self.draw, self.redeals)

    def turn(self) -> str:
        if self.turned < len(self.cards):
            self.turned = min(self.turned + self.draw, len(self.cards))
            return "draw"
        self.turned = 0
        if self.redeals is not None:
            self.redeals -= 1
        return "redeal"

    def take(self, card: Card) -> list[str] | None:
        """Turn cards until this one is on top, and take it. None if it never gets there."""
        place, moves = self.cards.index(card) + 1, []
        while self.turned != place:
            if self.turned == len(self.cards) and (self.redeals == 0 or "redeal" in moves):
                return None
            moves.append(self.turn())
        self.turned -= 1
        del self.cards[self.turned]
        return moves


class Board:
    """Plays are made unchecked. Built from a view, it has `BACK` for unseen cards."""

    def __init__(self, state: State[Facts]) -> None:
        self.options = state.options
        self.downs = [list(state.pile(down(number))) for number in COLUMNS]
        self.runs = [list(state.pile(column(number))) for number in COLUMNS]
        self.up = {card for each in SUITS for card in state.pile(foundation(each))}
        talon = state.pile(TALON)
        stock = recalled_stock(state) if isinstance(state, View) else state.pile(STOCK)
        draw = state.options.number("draw")
        self.stock = Stock(talon + stock[::-1], len(talon), draw, redeals_left(state))

    def run_of(self, card: Card) -> list[Card]:
        """The face-up cards of the column it is in; none if it is elsewhere."""
        return next((run for run in self.runs if card in run), [])

    def covering(self) -> dict[Card, int]:
        """The cards that lie on face-down ones, and on how many."""
        return {run[0]: len(it) for run, it in zip(self.runs, self.downs, strict=True) if it}

    def distance(self, play: Play) -> int:
        """The number of moves it takes to get at a play's card."""
        if play.card in self.stock.cards:
            return len(self.stock.copy().take(play.card) or ())
        run = self.run_of(play.card)
        return int(play.onto == UP and play.card in run[:-1])

    def play_of(self, move: Move) -> Play:
        if move.verb != "move":
            return TURN
        if move.letter:
            return Play(move.card, UP)
        if run := self.runs[COLUMNS.index(move.number)]:
            return Play(move.card, run[-1])
        return Play(move.card) if rank(move.card) == "K" else Play(move.card, GAP)

    def make(self, plays: Iterable[Play]) -> list[str]:
        """Make the plays, and give every move that they take."""
        return [move for play in plays for move in self._make_one(play)]

    def _make_one(self, play: Play) -> list[str]:
        if play == TURN:
            return [self.stock.turn()]
        card, onto = play
        moves, run = [], self.run_of(card)
        if onto == UP and card in run[:-1]:
            moves = self._make_one(Play(run[run.index(card) + 1]))
        elif card in self.stock.cards:
            moves = self.stock.take(card) or []
        if onto == UP:
            self.up.update(self._lift(run, card))
            return [*moves, f"move {card} F"]
        self.up.discard(card)
        place = self._place_for(play)
        self.runs[place] += self._lift(run, card)
        return [*moves, f"move {card} {COLUMNS[place]}"]

    def _place_for(self, play: Play) -> int:
        if play.fills_gap:
            return self.runs.index([])
        tops = {run[-1]: place for place, run in enumerate(self.runs) if run and run[-1] != BACK}
        return tops[play.onto or next(top for top in tops if fits_on(play.card, top))]

    def _lift(self, run: list[Card], card: Card) -> list[Card]:
        if not run:
            return [card]
        hidden, depth = self.downs[self.runs.index(run)], run.index(card)
        lifted = run[depth:]
        del run[depth:]
        if hidden and not run:
            run.append(hidden.pop())
        return lifted


def recalled_stock(view: View[Facts]) -> Cards:
    """The stock as far as it has been seen: after a redeal it is the old talon, unshuffled."""
    stock = view.pile(STOCK)
    for event in reversed(view.history) if view.facts.redeals else ():
        if event.kind == "redeal":
            return event.cards[: len(stock)]
    return stock
