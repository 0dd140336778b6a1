"""How the players stand, as their seats and the result show it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.core import View, shown
from game.core.cards import Cards
from game.scene.geometry import Box
from game.scene.scene import Picks, Scene
from game.words import Message, commas, msg


class Figure(NamedTuple):
    """A number, with a picture of what it counts."""

    sign: str
    number: int | None
    words: Message


def count_of(cards: Cards) -> Figure:
    return Figure("cards", len(cards), msg("{n:#card}", n=len(cards)))


def held(view: View[Any], seat: int) -> Cards:
    return view.hand_of(seat) or view.pile(shown(seat))


def total(view: View[Any], seat: int) -> list[Figure]:
    n = view.scores[seat]
    return [Figure("total", n, msg("total {n}", n=n))] if view.sheet else []


def cards_and_total(view: View[Any], seat: int) -> list[Figure]:
    return [count_of(held(view, seat)), *total(view, seat)]


class Scoreboard(NamedTuple):
    figures: Callable[[View[Any], int], Sequence[Figure]] = cards_and_total
    # What seats are ranked by: the greater is ahead.
    merit: Callable[[View[Any], int], tuple[int, ...]] = lambda view, seat: (view.scores[seat],)
    # The cards that decided a seat's part in a hand that is over.
    cards: Callable[[View[Any], int], Cards] = held
    is_costly: bool = False  # those cards count against the seat

    def places(self, view: View[Any]) -> dict[int, int]:
        """Each seat's place from 1, best first. Equals share one."""
        winners = view.outcome.winners if view.outcome else ()
        merits = [
            (True, ()) if it in winners else (False, self.merit(view, it)) for it in view.seats
        ]
        places = [1 + sum(other > merit for other in merits) for merit in merits]
        return {seat: places[seat] for seat in sorted(view.seats, key=places.__getitem__)}

    def leaders(self, view: View[Any]) -> Sequence[int]:
        """The winners or, until there are any, up to three seats that are ahead of the rest."""
        if view.outcome:
            return view.outcome.winners
        first = [seat for seat, place in self.places(view).items() if place == 1]
        return first if len(first) < min(4, view.players) else ()

    def show(
        self,
        view: View[Any],
        scene: Scene,
        seat: int,
        box: Box,
        speaks: str,
        *,
        in_turn: bool,
        is_ahead: bool,
        picks: Picks = (),
    ) -> None:
        figures, is_dealer = self.figures(view, seat), seat == view.dealer
        about = commas(
            *(it.words for it in figures),
            msg("ahead") if is_ahead else None,
            msg("dealer") if is_dealer else None,
        )
        marks = (f"speaks-{speaks}", *["ahead"] * is_ahead, *["dealer"] * is_dealer)
        numbers = tuple(it[:2] for it in figures)
        scene.plate(seat, box, about, in_turn=in_turn, picks=picks, figures=numbers, marks=marks)


ON_POINTS = Scoreboard()
