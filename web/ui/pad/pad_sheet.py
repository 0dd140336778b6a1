"""The pad's score sheet, from which any hand can be corrected or the match ended."""

from collections.abc import Callable

from game.kits.match_length import describe_goal
from game.words import msg
from web.ui import Action, App, Child, Node, h
from web.ui.components.score_grid import score_grid
from web.ui.pad.pad_view import PadView
from web.ui.widgets import button, row


def score_sheet(
    app: App,
    view: PadView,
    correct_hand: Callable[[int], object],
    finish_here: Action,
) -> Child:

    pad = view.pad

    def correct_button(hand: int) -> Node:
        def correct() -> None:
            app.close_dialog()
            correct_hand(hand)

        label = msg("Correct hand {n}", n=hand)
        return button(f"correct:{hand}", str(hand), correct, icon_name="edit", label=label)

    def finish() -> None:
        app.close_dialog()
        finish_here()

    def give_up() -> None:
        app.store.pads.give_up(pad.match_id)
        app.go("#/", replace=True)

    def ask_to_give_up() -> None:
        words = msg("It will be gone, and will not count.")
        app.confirm(msg("Give up this game?"), words, msg("Give up"), give_up)

    in_play = len(pad.standing.hands) if pad.standing.question else 0
    ways = row(
        button("end", msg("Finish here"), finish, icon_name="trophy", enabled=pad.can_finish),
        button("give-up", msg("Give up"), ask_to_give_up, icon_name="flag"),
    )
    return (
        h("p.small", describe_goal(pad.deal.game, pad.deal.options)),
        score_grid(pad.standing.state, view.names, view.avatars, correct_button),
        h("p.in-play", correct_button(in_play), msg("The hand in play"))
        if pad.is_in_mid_hand
        else None,
        ways if in_play else None,
    )
