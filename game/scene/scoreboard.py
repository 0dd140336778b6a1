"""How the players stand, as their plates and the result show it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.core import View, hand, shown
from game.core.cards import Cards
from game.core.sides import Side
from game.scene.geometry import Box
from game.scene.scene import Scene
from game.scene.stage import Picks
from game.words import Message, commas, msg


class PlateFigure(NamedTuple):
    """A number on a plate, with an icon of what it counts."""

    icon: str
    number: int | str | None  # A string is a few signs, such as "2/4".
    words: Message


def card_count_figure(cards: Cards) -> PlateFigure:
    return PlateFigure("cards", len(cards), msg("{n:#card}", n=len(cards)))


def cards_held(view: View[Any], seat: int) -> Cards:
    return view.hand_of(seat) or view.pile(shown(seat))


def pile_on_show(view: View[Any], seat: int) -> str:
    """Return the pile to draw as a seat's hand, which is the shown one once it is turned up."""
    return shown(seat) if view.pile(shown(seat)) else hand(seat)


def total_figure(view: View[Any], seat: int) -> list[PlateFigure]:
    n = view.scores[seat]
    return [PlateFigure("total", n, msg("total {n}", n=n))] if view.sheet else []


def cards_and_total(view: View[Any], seat: int) -> list[PlateFigure]:
    return [card_count_figure(cards_held(view, seat)), *total_figure(view, seat)]


def by_score(view: View[Any], seat: int) -> tuple[int, ...]:
    return (view.merit_of(view.scores[seat]),)


def side_mark(view: View[Any], seat: int) -> str:
    """Return the mark that gives partners one colour and one kind of border."""
    return f"side-{view.sides.index(view.side_of(seat))}"


class Scoreboard(NamedTuple):
    figures: Callable[[View[Any], int], Sequence[PlateFigure]] = cards_and_total
    # Return what a seat is ranked by. The greater is ahead.
    rank_key: Callable[[View[Any], int], tuple[int, ...]] = by_score
    # Return the cards that decided a seat's part in a hand that is over.
    deciding_cards: Callable[[View[Any], int], Cards] = cards_held
    are_cards_penalties: bool = False  # Whether those cards count against the seat.

    def places(self, view: View[Any]) -> dict[Side, int]:
        """Return each side's place, from 1, with the best first. Equal sides share a place."""
        winners = view.outcome.winners if view.outcome else ()
        keys = {
            side: (True, ())
            if side[0] in winners
            else (False, max(self.rank_key(view, seat) for seat in side))
            for side in view.sides
        }
        places = {
            side: 1 + len([other for other in keys.values() if other > key])
            for side, key in keys.items()
        }
        return {side: places[side] for side in sorted(view.sides, key=places.__getitem__)}

    def leaders(self, view: View[Any]) -> Sequence[int]:
        """Return the winners or, until there are any, the seats of up to three leading sides."""
        if view.outcome:
            return view.outcome.winners
        first = [side for side, place in self.places(view).items() if place == 1]
        if len(first) >= min(4, len(view.sides)):
            return ()
        return [seat for side in first for seat in side]

    def show_plate(
        self,
        view: View[Any],
        scene: Scene,
        seat: int,
        box: Box,
        bubble_side: str,
        *,
        in_turn: bool,
        is_ahead: bool,
        picks: Picks = (),
    ) -> None:
        figures = list(self.figures(view, seat))
        partners = [other for other in view.side_of(seat) if other != seat]
        about = [figure.words for figure in figures]
        numbers = tuple((figure.icon, figure.number) for figure in figures)
        marks: tuple[str, ...] = (f"speaks-{bubble_side}",)
        if partners:
            about.append(msg("partner of {seats:whom}", seats=partners))
            marks += (side_mark(view, seat),)
        if is_ahead:
            about.append(msg("ahead"))
            marks += ("ahead",)
        if seat == view.dealer:
            about.append(msg("dealer"))
            marks += ("dealer",)
        scene.plate(
            seat, box, commas(*about), in_turn=in_turn, picks=picks, figures=numbers, marks=marks
        )


ON_POINTS = Scoreboard()
