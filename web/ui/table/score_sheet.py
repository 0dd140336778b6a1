"""The score sheet: the standings after a hand, and the grid of every hand."""

from collections.abc import Sequence
from typing import Any

from game.core import Score, View
from game.core.cards import BACK
from game.core.sides import Side
from game.scene.plate_contents import short_name
from game.words import Message, msg
from web.ui import Child, Node, h
from web.ui.table.match_screen import MatchScreen
from web.ui.widgets import card_row, crown_if, icon, portrait, signed


def deciding_cards(table: MatchScreen, view: View[Any], seat: int) -> list[str]:
    found = table.layout.scoreboard.deciding_cards(view, seat) if view.is_hand_over else ()
    return [card for card in found[-14:] if card != BACK]


def standings(table: MatchScreen, view: View[Any]) -> Child:
    """List the sides in order, with the latest hand in full and the earlier ones folded away."""
    scoreboard, places = table.layout.scoreboard, table.layout.scoreboard.places(view)
    leaders = scoreboard.leaders(view) if view.is_hand_over else ()
    has_earlier_hands = len(view.sheet) > 1

    def line(side: Side) -> Node:
        seat, is_leading = side[0], side[0] in leaders
        scores = [score for row in view.sheet[-1:] for score in row if score.seat in side]
        reasons: list[Message] = [score.reason for score in scores]
        if view.has_partners:
            reasons = []
        elif len(scores) > 1:
            reasons = [
                msg("{reason}: {n}", reason=score.reason, n=score.points) for score in scores
            ]
        cards = " ".join(card for member in side for card in deciding_cards(table, view, member))
        figure = scoreboard.figures(view, seat)[-1]
        gain = sum(score.points for score in scores)
        return h(
            f"li.tint-{table.avatars[seat].colour}.{'first' if is_leading else ''}",
            h("b.place", str(places[side]), aria_hidden=True),
            _portraits(table, side, has_crown=is_leading),
            h(
                "span.name",
                h("bdi", _side_name(table, side)),
                (h("small", reason.render(table.names)) for reason in reasons),
            ),
            card_row(cards, "decided", is_decoration=True) if cards else None,
            h("span.gain", _gain(gain)) if has_earlier_hands else None,
            h(
                "b.total",
                icon(figure.icon),
                signed(figure.number) if isinstance(figure.number, int) else figure.number,
                aria_hidden=True,
            ),
            # A screen reader passes over pictures when it reads a whole dialog.
            h("span.unseen", ", ", msg("{label}.", label=figure.words), " "),
            _breakdown(table, scores) if view.has_partners and scores else None,
        )

    is_blank = view.sheet and not view.sheet[-1]
    return (
        h("p", msg("Nobody scored in this hand.")) if is_blank else None,
        h("ol.standings.of-sides" if view.has_partners else "ol.standings", map(line, places)),
        h("details", h("summary", msg("Earlier hands")), score_grid(table, view))
        if has_earlier_hands
        else None,
    )


def _breakdown(table: MatchScreen, scores: Sequence[Score]) -> Node:
    """List what a side's points were for. With only a few sides, even a phone has room for it."""
    return h(
        "dl.breakdown",
        (
            (h("dt", score.reason.render(table.names)), h("dd", _gain(score.points)))
            for score in scores
        ),
    )


def _portraits(table: MatchScreen, side: Side, *, has_crown: bool) -> list[Node]:
    return [portrait(table.avatars[seat]._replace(level=""), *crown_if(has_crown)) for seat in side]


def _side_name(table: MatchScreen, side: Side) -> str:
    return msg("{names:and}", names=[table.names[seat] for seat in side]).render()


def _gain(points: int) -> str:
    return f"+{points}" if points >= 0 else signed(points)


def score_grid(table: MatchScreen, view: View[Any]) -> Node:
    """Each side has a column. A cell has the running total, under what that hand added."""
    totals, lines = dict.fromkeys(view.sides, 0), []
    for number, scores in enumerate(view.sheet, 1):
        cells = []
        for side in view.sides:
            gain = sum(score.points for score in scores if score.seat in side)
            totals[side] += gain
            cells.append(h("td", h("small", _gain(gain)), " ", h("b", signed(totals[side]))))
        lines.append(h("tr", h("th", str(number), scope="row"), cells))
    best = max(totals.values(), key=view.merit_of)

    def heading(side: Side) -> Node:
        is_ahead = totals[side] == best and len(set(totals.values())) > 1
        return h(
            "th",
            _portraits(table, side, has_crown=is_ahead),
            h("bdi.unseen", _side_name(table, side)),
            (h("bdi.short", short_name(table.names, seat), aria_hidden=True) for seat in side),
            scope="col",
        )

    head = h("thead", h("tr", h("th", msg("Hand"), scope="col"), map(heading, view.sides)))
    spec = "table.sheet.crowded" if len(view.sides) > 5 else "table.sheet"
    sheet = h(spec, head, h("tbody", lines))
    return h("div.sheet-frame", sheet, role="group", aria_label=msg("Score sheet"), tabindex=0)
