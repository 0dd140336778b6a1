"""The standings after a hand."""

from collections.abc import Sequence
from typing import Any

from game.core import Score, View
from game.core.cards import BACK
from game.core.sides import Side
from game.words import Message, msg
from web.ui import Child, Node, h
from web.ui.components.score_grid import portraits_of, score_grid, side_name, signed_gain
from web.ui.table.match_screen import MatchScreen
from web.ui.widgets import card_row, icon, signed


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
            portraits_of(side, table.avatars, has_crown=is_leading),
            h(
                "span.name",
                h("bdi", side_name(side, table.names)),
                (h("small", reason.render(table.names)) for reason in reasons),
            ),
            card_row(cards, "decided", is_decoration=True) if cards else None,
            h("span.gain", signed_gain(gain)) if has_earlier_hands else None,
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
        h(
            "details",
            h("summary", msg("Earlier hands")),
            score_grid(view, table.names, table.avatars),
        )
        if has_earlier_hands
        else None,
    )


def _breakdown(table: MatchScreen, scores: Sequence[Score]) -> Node:
    """List what a side's points were for. With only a few sides, even a phone has room for it."""
    return h(
        "dl.breakdown",
        (
            (h("dt", score.reason.render(table.names)), h("dd", signed_gain(score.points)))
            for score in scores
        ),
    )
