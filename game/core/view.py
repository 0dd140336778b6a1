"""What one seat knows. The page and the computer players get a view and nothing else."""

from dataclasses import dataclass, replace
from typing import Any

from game.core.cards import BACK, Cards
from game.core.game import Game
from game.core.position_set import NO_POSITIONS
from game.core.state import Event, F, State, kind_of, number_of


@dataclass(frozen=True)
class View(State[F]):
    """A state whose unseen cards are all `BACK`."""

    seat: int | None  # It is None for an onlooker.
    moves: tuple[str, ...]  # It is empty unless it is this seat's turn.
    history: tuple[Event, ...]

    @property
    def hand(self) -> Cards:
        return () if self.seat is None else self.hand_of(self.seat)

    @property
    def this_hand(self) -> tuple[Event, ...]:
        """The history since the cards were last dealt, the deal included."""
        for place in range(len(self.history) - 1, -1, -1):
            if self.history[place].kind == "shuffle":
                return self.history[place + 1 :]
        return self.history


def can_see(game: Game[Any], seat: int | None, pile: str) -> bool:
    seen_by = game.seen_by.get(kind_of(pile))
    return seen_by == "all" or (seen_by == "owner" and number_of(pile) == seat)


def as_seen(game: Game[Any], seat: int | None, event: Event) -> Event:
    if event.shown or not event.source:
        return event
    if can_see(game, seat, event.source) or can_see(game, seat, event.target):
        return event
    return event._replace(cards=(BACK,) * len(event.cards))


def with_hands_open(view: View[F], state: State[F]) -> View[F]:
    """Return the view with every hand face up. It is never given to a computer player."""
    hands = {name: cards for name, cards in state.piles.items() if kind_of(name) == "hand"}
    return replace(view, piles={**view.piles, **hands})


def view_of(
    game: Game[F],
    state: State[F],
    seat: int | None,
    history: tuple[Event, ...],
    *,
    can_move: bool = True,
    face_up: bool = False,
) -> View[F]:
    """Return what a seat sees of a state. The history must already be as that seat saw it."""
    piles = {
        name: cards if face_up or can_see(game, seat, name) else (BACK,) * len(cards)
        for name, cards in state.piles.items()
    }
    to_move = can_move and seat == state.mover
    moves = tuple(map(str, game.legal_moves(state))) if to_move else ()
    public = {**vars(state), "piles": piles, "seen_positions": NO_POSITIONS}
    return View(**public, seat=seat, moves=moves, history=history)
