"""The end of a hand or a match, and the score sheet."""

from collections.abc import Sequence
from typing import Any

from game.core import View
from game.core.cards import BACK, PACK
from game.family.results import HELP
from game.session.display import Display, Summary, summary
from game.words import Message, msg, plural, sentences
from web.ui import Child, Dialog, Node, h
from web.ui.screens.form import bests
from web.ui.table.match_screen import MatchScreen
from web.ui.widgets import button, cards, clock_time, icon, link, portrait, row, signed, with_names


def result_dialog(table: MatchScreen, shown: Display) -> Dialog:
    def way(intent: str, text: Message, sign: str, style: str = "") -> Node | None:
        do = table.sending(intent)
        return button(intent, text, do, style, sign=sign) if shown.allows(intent) else None

    view, names, facts = shown.view, table.names, summary(table.now)
    look_back = link(msg("Look back"), f"#/{table.game.id}/review", sign="review")
    if not facts.is_over:
        onward = sentences(
            table.game.words.goal(view.options), msg("{seat:who} deals next.", seat=view.mover)
        )
        ways = row(way("deal", msg("Deal the next hand"), "deal", "primary.big"), look_back)
        content = score_sheet(table, view), h("p.small", onward.worded(names)), ways
        return Dialog("scores", msg("End of hand {n}", n=len(view.sheet)), lambda: content)
    is_lost = not (view.outcome and view.outcome.winners)
    ways = row(
        way(
            "rematch", msg("Again") if view.players > 1 else msg("New deal"), "again", "primary.big"
        ),
        way("undo", msg("Undo"), "undo") if is_lost else None,
        way("take-back", msg("Take me back"), "hint"),
        look_back,
        link(msg("Calendar"), f"#/{table.game.id}/days", sign="day")
        if table.now.game.daily
        else None,
        link(msg("All games"), "#/", sign="home"),
    )
    why = h("p.why", view.outcome.reason.worded(names)) if view.outcome else None
    more = score_sheet(table, view) if view.players > 1 else _effort(facts, names[0])
    if table.now.game.is_scored:
        more = h("p.final-score", msg("Score {n}", n=signed(view.scores[0]))), more
    if view.players == 1 and not is_lost:
        more = more, bests(table.app.store.results.read(), table.now.game)
    if lines := shown.dialog and shown.dialog.lines:
        more = more, h("p.inquest", lines[0].worded(names))
    name, party = ("won", confetti(table)) if facts.is_happy else ("result", None)
    return Dialog(
        name, _verdict(view, names), lambda: [_podium(table, view), why, more, ways], party
    )


def confetti(table: MatchScreen) -> Node:
    """A solitaire throws its cards in the air, and any other game its own emblem."""

    def piece(n: int) -> Node:
        style = f"--n:{n};--r:{n * 37 % 100}"
        if table.game.is_solitaire:
            return h("i.face", data_picture=PACK[n * 5 % len(PACK)], style=style)
        return h(f"i.icon.icon-{table.layout.emblem if n % 3 else 'sparkles'}", style=style)

    return h("div.confetti", map(piece, range(24)), aria_hidden=True)


def _podium(table: MatchScreen, view: View[Any]) -> Node:
    """The winners' faces, and the cards that won it if they are few."""
    layout, winners = table.layout, view.outcome.winners if view.outcome else ()
    faces = [portrait(table.looks[seat]._replace(level=""), "crown") for seat in winners]
    if not winners and view.players == 1:
        faces = [portrait(table.looks[0])]
    ended = _deciding(table, view, winners[0] if winners else 0) if len(faces) == 1 else ()
    is_shown = ended and not (layout.board.is_costly or ended[6:])
    prize = icon("trophy" if layout.board.is_costly else layout.emblem)
    beside = cards(" ".join(ended), "held", is_decoration=True) if is_shown else prize
    sign = icon("handshake" if view.outcome else "flag")
    spec = f"div.podium.tint-{layout.colour}.{'crowded' * (len(faces) > 2)}"
    return h(spec, faces or sign, beside, aria_hidden=True)


def _deciding(table: MatchScreen, view: View[Any], seat: int) -> list[str]:
    found = table.layout.board.cards(view, seat) if view.is_hand_over else ()
    return [card for card in found[-14:] if card != BACK]


def _verdict(view: View[Any], names: Sequence[str]) -> Message:
    if not view.outcome:
        return msg("Game given up")
    winners = [names[seat] for seat in view.outcome.winners]
    if view.players == 1:
        return msg("You won!") if winners else msg("No moves left")
    if not winners:
        return msg("It’s a draw")
    if len(winners) > 3:
        return plural("{n} winner!", "{n} winners!", len(winners))
    if winners[1:]:
        return msg("{names:and} win!", names=winners)
    return msg("{name} wins!", name=winners[0])


def _effort(facts: Summary, name: str) -> Node:
    words = msg("{name}: {n:#move} in {time}.")
    if facts.help:
        words = msg("{name}: {n:#move} in {time}, with help ({help:and}).")
    time, help_used = clock_time(facts.seconds), [HELP[kind] for kind in facts.help]
    return h(
        "p.small", with_names(words.filled(n=facts.moves, time=time, help=help_used), name=name)
    )


def score_sheet(table: MatchScreen, view: View[Any]) -> Child:
    """The standings in order, with the latest hand in full and the earlier ones folded away."""
    board, places = table.layout.board, table.layout.board.places(view)
    leaders = board.leaders(view) if view.is_hand_over else ()

    def line(seat: int) -> Node:
        scores = [it for row in view.sheet[-1:] for it in row if it.seat == seat]
        how = [msg("{reason}: {n}", reason=it.reason, n=it.points) for it in scores]
        how = how if scores[1:] else [it.reason for it in scores]
        decided = " ".join(_deciding(table, view, seat))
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
            h("span.gain", "+" * (gain >= 0), signed(gain)) if view.sheet[1:] else None,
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
        h("details", h("summary", msg("Earlier hands")), _grid(table, view))
        if view.sheet[1:]
        else None,
    )


def _grid(table: MatchScreen, view: View[Any]) -> Node:
    def line(number: int) -> Node:
        points = (
            sum(it.points for it in view.sheet[number] if it.seat == seat) for seat in view.seats
        )
        return h("tr", h("th", str(number + 1), scope="row"), (h("td", signed(n)) for n in points))

    players = (
        h("th", portrait(look._replace(level="")), h("bdi.unseen", name), scope="col")
        for look, name in zip(table.looks, table.names, strict=True)
    )
    head = h("thead", h("tr", h("th", msg("Hand"), scope="col"), players))
    return h("table.sheet", head, h("tbody", map(line, range(len(view.sheet)))))
