"""The end of a hand or a match, and the score sheet."""

from collections.abc import Sequence
from typing import Any

from game.core import View
from game.family.results import HELP
from game.session.display import Display, Summary, summary
from game.words import Message, Reason, msg, plural, sentences
from web.ui import Child, Dialog, Node, h
from web.ui.table.match_screen import MatchScreen
from web.ui.widgets import button, cards, clock_time, link, row, signed, with_names


def result_dialog(table: MatchScreen, shown: Display) -> Dialog:
    def way(intent: str, text: Message, style: str = "") -> Node | None:
        return button(intent, text, table.sending(intent), style) if shown.allows(intent) else None

    view, names, facts = shown.view, table.names, summary(table.now)
    look_back = link(msg("Look back"), f"#/{table.game.id}/review", sign="review")
    sheet = score_sheet(view, names)
    if not facts.is_over:
        onward = sentences(
            table.game.words.goal(view.options), msg("{seat:who} deals next.", seat=view.mover)
        )
        buttons = row(way("deal", msg("Deal the next hand"), "primary"), look_back)
        title = msg("End of hand {n}", n=len(view.sheet))
        return Dialog("scores", title, lambda: [sheet, h("p", onward.worded(names)), buttons])
    is_lost = not (view.outcome and view.outcome.winners)
    buttons = row(
        way("rematch", msg("New deal") if view.players == 1 else msg("Rematch"), "primary"),
        way("undo", msg("Undo")) if is_lost else None,
        way("take-back", msg("Take me back")),
        look_back,
        link(msg("All games"), "#/"),
    )
    why = _why(view.outcome.reason, names) if view.outcome else None
    effort = _effort(facts, names[0]) if view.players == 1 else None
    name = "won" if facts.is_happy else "result"
    return Dialog(name, _verdict(view, names), lambda: [why, effort, sheet, buttons])


def _why(reason: Reason, names: Sequence[str]) -> Node:
    """With the card that decided it, if one did, since the dialog hides the table."""
    card = reason.args.get("card")
    picture = cards(card, is_decoration=True) if isinstance(card, str) else None
    return h("div.why", picture, h("p", reason.worded(names)))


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


def score_sheet(view: View[Any], names: Sequence[str]) -> Child:
    """The latest hand in full, and the earlier ones folded away."""
    hands = [_hand(view, number, names) for number in range(len(view.sheet), 0, -1)]
    earlier = h("details", h("summary", msg("Earlier hands")), hands[1:])
    return hands[:1], earlier if hands[1:] else None


def _hand(view: View[Any], number: int, names: Sequence[str]) -> Node:
    scores, so_far = view.sheet[number - 1], [it for hand in view.sheet[:number] for it in hand]

    def line(seat: int) -> Node:
        own = [score for score in scores if score.seat == seat]
        how = (msg("{reason}: {n}", reason=it.reason, n=it.points).worded(names) for it in own)
        return h(
            "tr",
            h("th", h("bdi", names[seat]), (h("small", it) for it in how), scope="row"),
            h("td", signed(sum(score.points for score in own))),
            h("td.total", signed(sum(score.points for score in so_far if score.seat == seat))),
        )

    winners = view.outcome.winners if view.outcome else ()
    seats = sorted(view.seats, key=lambda seat: seat not in winners)
    columns = msg("Player"), msg("Hand {n}", n=number), msg("Total")
    head = h("thead", h("tr", (h("th", text, scope="col") for text in columns)))
    blank = None if scores else h("caption", msg("Nobody scored in this hand."))
    return h("table.sheet", blank, head, h("tbody", map(line, seats)))
