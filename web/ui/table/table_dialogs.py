"""The table's dialogs. The session says which one is open, and what may be done in it."""

from typing import assert_never

from game.kits.match_length import describe_goal
from game.session.display.table_display import TableDisplay, shareable_code, table_display
from game.session.intents import Command, OpenDialog, Rematch
from game.session.session_state import DialogKind
from game.words import ContextMessage, Message, msg
from web.ui.components.key_list import KEYS_TITLE, key_list
from web.ui.components.score_grid import score_grid
from web.ui.components.share_dialog import share_dialog
from web.ui.markup import Child, h
from web.ui.screen import Dialog
from web.ui.table.match_screen import MatchScreen
from web.ui.table.result_dialog import result_dialog
from web.ui.table.seat_change_dialog import SeatChangeDialog
from web.ui.table.table_menu import table_menu
from web.ui.widgets import button, confirm_form, link, row

SOLVER_LOOKS = msg("""To answer this the solver looks at the face-down cards. Hints and opponents
    never do.""")


def dialog_of(table: MatchScreen) -> Dialog:
    display, close = table_display(table.session), table.app.close_dialog
    assert display.dialog
    kind, lines = display.dialog.kind, [line.render(table.names) for line in display.dialog.lines]

    def dialog(title: Message, *content: Child) -> Dialog:
        return Dialog(kind.value, title, lambda: content)

    def confirm(title: Message, yes: Message, command: Command) -> Dialog:
        words = [h("p", line) for line in lines]
        return dialog(title, confirm_form(words, yes, table.action(command), close))

    match kind:
        case DialogKind.MENU:
            # A solitaire's clock stops in the menu, so the cards are covered.
            is_paused = table.game.is_solitaire and not table.session.game.is_over
            name, title = ("pause", msg("Paused")) if is_paused else (kind.value, msg("Menu"))
            return Dialog(name, title, lambda: table_menu(table, display))
        case DialogKind.RESULT | DialogKind.GUIDE_ENDED:
            return result_dialog(table, display)
        case DialogKind.SHARE:
            return share_dialog(table.app, shareable_code(table.session))
        case DialogKind.SCORE_SHEET:
            return dialog(msg("Score sheet"), _score_sheet(table, display))
        case DialogKind.LOG:
            log = h("ol.log", (h("li", line) for line in reversed(lines)), reversed=True)
            words = display.note.words if display.note else display.prompt
            in_full = h("p.answer", words.render(table.names)) if words else None
            return dialog(msg("What has happened"), in_full, log if lines else None)
        case DialogKind.PLAYERS:
            return SeatChangeDialog(table).dialog()
        case DialogKind.KEYS:
            return dialog(KEYS_TITLE, key_list(table.game.id))
        case DialogKind.CONFIRM_FINISH:
            yes = ContextMessage("Finish", "end the match early")
            return confirm(msg("Finish the match here?"), yes, Command.FINISH_EARLY)
        case DialogKind.CONFIRM_UNDO:
            return confirm(msg("Undo?"), msg("We all agree"), Command.AGREE_TO_UNDO)
        case DialogKind.CONFIRM_RESTART:
            title = msg("Restart the match?") if display.view.sheet else msg("Restart this deal?")
            return confirm(title, msg("Restart"), Command.RESTART)
        case DialogKind.CONFIRM_GIVE_UP:
            return confirm(msg("Give up this game?"), msg("Give up"), Command.GIVE_UP)
        case DialogKind.CONFIRM_SKIP_TO_END:
            return confirm(msg("Skip to the end?"), msg("Skip to the end"), Command.SKIP_TO_END)
        case DialogKind.SOLVER | DialogKind.SOLVER_FOUND_NO_WIN:
            return _solver_dialog(table, display, lines)
        case _:
            assert_never(kind)


def _score_sheet(table: MatchScreen, display: TableDisplay) -> Child:
    back = button(
        "back", msg("Back to the table"), table.app.close_dialog, "primary", icon_name="play"
    )
    finish = table.button_if_allowed(
        display, OpenDialog(DialogKind.CONFIRM_FINISH), msg("Finish here"), "trophy"
    )
    goal = h("p.small", describe_goal(table.game, display.view.options))
    look_back = link(msg("Look back"), f"#/{table.game.id}/review", icon_name="review")
    return score_grid(display.view, table.names, table.avatars), goal, row(back, look_back, finish)


def _solver_dialog(table: MatchScreen, display: TableDisplay, answer: Child) -> Dialog:
    """One dialog holds every answer, so that the focus stays put as the answer changes."""
    offers: dict[Command | Rematch, Message] = {
        Command.STOP_SOLVER: msg("Stop looking"),
        Command.SHOW_SOLUTION: msg("Show me"),
        Command.GO_BACK_TO_WINNABLE: msg("Take me back"),
        Rematch(): msg("New deal"),
    }
    if not table.session.has_dialog(DialogKind.SOLVER_FOUND_NO_WIN):
        del offers[Rematch()]
    buttons = row(
        [
            table.button_if_allowed(display, intent, text, style="primary")
            for intent, text in offers.items()
        ],
        button("back", msg("Back to the table"), table.app.close_dialog),
    )
    done = round(100 * display.dialog.progress) if display.dialog else 0
    bar = h("progress", max=100, value=done, aria_label=msg("Time used")) if done else None
    content = h("p.answer", answer), bar, h("p.small", SOLVER_LOOKS), buttons
    return Dialog("solver", msg("Can I still win?"), lambda: content)
