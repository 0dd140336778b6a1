"""The score sheet: the standings after a hand, and the grid of every hand."""

from typing import Any

from game.core import View
from game.core.cards import BACK
from game.scene.scene import short_name
from game.words import msg
from web.ui import Child, Node, h
from web.ui.table.match_screen import MatchScreen
from web.ui.widgets import cards, icon, portrait, signed


def deciding(table: MatchScreen, view: View[Any], seat: int) -> list[str]:
    found = table.layout.board.cards(view, seat) if view.is_hand_over else ()
    return [card for card in found[-14:] if card != BACK]


def standings(table: MatchScreen, view: View[Any]) -> Child:
    """The standings in order, with the latest hand in full and the earlier ones folded away."""
    board, places = table.layout.board, table.layout.board.places(view)
    leaders = board.leaders(view) if view.is_hand_over else ()

    def line(seat: int) -> Node:
        scores = [it for row in view.sheet[-1:] for it in row if it.seat == seat]
        how = [msg("{reason}: {n}", reason=it.reason, n=it.points) for it in scores]
        how = how if scores[1:] else [it.reason for it in scores]
        decided = " ".join(deciding(table, view, seat))
        sign, number, words = board.figures(view, seat)[-1]
        gain = sum(it.points for it in scores)
        return h(
            f"li.tint-{table.looks[seat].colour}.{'first' * (seat in leaders)}",
            h("b.place", str(places[seat])),
            portrait(table.looks[seat]._replace(level=""), *["crown"] * (seat in leaders)),
            h(
                "span.name",
                h("bdi", table.names[seat]),
                (h("small", it.worded(table.names)) for it in how),
            ),
            cards(decided, "decided", is_decoration=True) if decided else None,
            h("span.gain", _gain(gain)) if view.sheet[1:] else None,
            h(
                "b.total",
                icon(sign),
                None if number is None else signed(number),
                role="img",
                aria_label=words,
            ),
        )

    is_blank = view.sheet and not view.sheet[-1]
    return (
        h("p", msg("Nobody scored in this hand.")) if is_blank else None,
        h("ol.standings", map(line, places)),
        h("details", h("summary", msg("Earlier hands")), score_grid(table, view))
        if view.sheet[1:]
        else None,
    )


def _gain(points: int) -> str:
    return "+" * (points >= 0) + signed(points)


def score_grid(table: MatchScreen, view: View[Any]) -> Node:
    """Each cell has the running total, under what that hand added."""
    totals, lines = [0] * view.players, []
    for number, scores in enumerate(view.sheet, 1):
        gains = [sum(it.points for it in scores if it.seat == seat) for seat in view.seats]
        totals = [total + gain for total, gain in zip(totals, gains, strict=True)]
        cells = (
            h("td", h("small", _gain(gain)), " ", h("b", signed(total)))
            for gain, total in zip(gains, totals, strict=True)
        )
        lines.append(h("tr", h("th", str(number), scope="row"), cells))
    best = min(totals) if table.game.fewest_win else max(totals)

    def player(seat: int) -> Node:
        crown = ["crown"] * (totals[seat] == best and len(set(totals)) > 1)
        face = portrait(table.looks[seat]._replace(level=""), *crown)
        return h("th", face, h("bdi.unseen", table.names[seat]), _short(table, seat), scope="col")

    head = h("thead", h("tr", h("th", msg("Hand"), scope="col"), map(player, view.seats)))
    return h(f"table.sheet.{'crowded' * (view.players > 5)}", head, h("tbody", lines))


def _short(table: MatchScreen, seat: int) -> Node:
    return h("bdi.short", short_name(table.names, seat), aria_hidden=True)
