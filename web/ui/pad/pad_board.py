"""The totals on the pad, in the order of the seats and large enough to read across a table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.sides import Side
from game.pad.question import Answer
from game.pad.standing import DEALER
from game.words import Text, commas, msg
from web.ui import Node, h
from web.ui.components.score_grid import gain_of, portraits_of, side_name, sides_ahead, signed_gain
from web.ui.pad.pad_view import PadView
from web.ui.widgets import button, icon, portrait, signed


def board(view: PadView, reopen: Callable[[Answer], object]) -> Node:
    is_over = not (view.corrected or view.pad.standing.question)
    return h("div.pad-totals", None if is_over else _about_the_hand(view, reopen), _tiles(view))


def _about_the_hand(view: PadView, reopen: Callable[[Answer], object]) -> Node:
    state, dealer = view.hand.state, None
    for answer in view.hand.answers:
        if answer.question.key == DEALER:
            words = msg("{seat:who} deals", seat=state.dealer).render(view.names)
            face = portrait(view.avatars[state.dealer])
            dealer = button("dealer", words, partial(reopen, answer), picture=face)
    reminder = view.pad.pad_rules.reminder(state)
    return h(
        "div.pad-hand",
        h("h2", msg("Hand {n}", n=state.hand_number)),
        dealer,
        h("p", icon(reminder.icon), reminder.words) if reminder else None,
    )


def _tiles(view: PadView) -> Node:
    """Beside each total is what was entered for one hand, and what that scored if it is over."""
    rules, state, hand = view.pad.pad_rules, view.pad.standing.state, view.hand_on_the_board
    totals, ahead, number = state.scores, sides_ahead(state), hand.state.hand_number
    row = state.sheet[number - 1] if number <= len(state.sheet) else None
    asked_about = asked.question.seats if (asked := view.asked) else ()

    def tile(side: Side) -> Node:
        # On a plain pad, what was entered is the same as what it scored.
        marks = [] if row and rules.is_plain else list(_marks(hand.answers, side))
        gain = None if row is None else gain_of(side, row)
        in_words = [msg("{n:#point}", n=totals[side[0]]), msg("Ahead") if side in ahead else None]
        if gain is not None:
            in_words.append(msg("Hand {hand}: {n:#point}", n=gain, hand=number))
        inside = h(
            "div",
            h("span.pad-faces", portraits_of(side, view.avatars, has_crown=side in ahead)),
            h("bdi.name", side_name(side, view.names)),
            h("b.pad-total", signed(totals[side[0]]), aria_hidden=True),
            h("span.unseen", commas(*in_words)),
            h(
                "small",
                None if gain is None else h("b.pad-gain", signed_gain(gain), aria_hidden=True),
                " ",
                commas(rules.carried(state, side[0]), *marks).render(view.names),
            ),
        )
        is_asked = not set(side).isdisjoint(asked_about)
        return h("li", inside, data_ahead=side in ahead, data_asked=is_asked)

    return h(
        f"ul.pad-board.of-{len(state.sides)}",
        map(tile, state.sides),
        role="list",
        aria_label=msg("Scores"),
        style=f"--digits:{max(2, *(len(str(total)) for total in totals))}",
    )


def _marks(answers: Sequence[Answer], side: Side) -> Iterator[Text | None]:
    for answer in answers:
        # A seat that is named twice, as for two revokes, is marked twice.
        times = max(map(answer.seats.count, side))
        yield from [answer.question.mark(answer.taps)] * times
