"""The score sheet as a grid of every hand, for a match on the screen or with real cards."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from game.core import Score, State
from game.core.sides import Side
from game.scene import Avatar
from game.scene.plate_contents import short_name
from game.words import msg
from web.ui.markup import Child, Node, h
from web.ui.widgets import crown_if, portrait, signed

NAME_LETTERS = 28  # A phone has room for so many across the top of the grid.


def portraits_of(side: Side, avatars: Sequence[Avatar], *, has_crown: bool) -> list[Node]:
    return [portrait(avatars[seat]._replace(level=""), *crown_if(has_crown)) for seat in side]


def side_name(side: Side, names: Sequence[str]) -> str:
    return msg("{names:and}", names=[names[seat] for seat in side]).render()


def gain_of(side: Side, scores: Iterable[Score]) -> int:
    return sum(score.points for score in scores if score.seat in side)


def signed_gain(points: int) -> str:
    return f"+{points}" if points >= 0 else signed(points)


def sides_ahead(state: State[Any]) -> list[Side]:
    """Nobody is ahead while all are level."""
    scores = state.scores
    best = max(scores, key=state.merit_of)
    return [side for side in state.sides if scores[side[0]] == best and len(set(scores)) > 1]


def score_grid(
    state: State[Any],
    names: Sequence[str],
    avatars: Sequence[Avatar],
    hand_heading: Callable[[int], Child] = str,
) -> Node:
    """Each side has a column. A cell has the running total, under what that hand added."""
    totals, lines = dict.fromkeys(state.sides, 0), []
    for number, scores in enumerate(state.sheet, 1):
        cells = []
        for side in state.sides:
            gain = gain_of(side, scores)
            totals[side] += gain
            cells.append(h("td", h("small", signed_gain(gain)), " ", h("b", signed(totals[side]))))
        lines.append(h("tr", h("th", hand_heading(number), scope="row"), cells))
    ahead, longest = sides_ahead(state), max(6, NAME_LETTERS // len(state.sides))

    def heading(side: Side) -> Node:
        return h(
            "th",
            portraits_of(side, avatars, has_crown=side in ahead),
            h("bdi.unseen", side_name(side, names)),
            (h("bdi.short", short_name(names, seat, longest), aria_hidden=True) for seat in side),
            scope="col",
        )

    head = h("thead", h("tr", h("th", msg("Hand"), scope="col"), map(heading, state.sides)))
    spec = "table.sheet.crowded" if len(state.sides) > 5 else "table.sheet"
    sheet = h(spec, head, h("tbody", lines))
    return h("div.sheet-frame", sheet, role="group", aria_label=msg("Score sheet"), tabindex=0)
