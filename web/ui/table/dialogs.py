"""The table's dialogs. The session says which is open, and what may be done in it."""

from collections.abc import Iterator
from functools import partial

from game.games import auto_moves_of
from game.kits.match_length import describe_goal
from game.session.display import Display, deal_code, display, summary
from game.words import ContextMessage, Message, msg
from web.ui import Child, Dialog, Node, h
from web.ui.components.meter_switches import meter_switches
from web.ui.components.read_aloud import voice_switch
from web.ui.components.share_dialog import share_dialog
from web.ui.components.table_options import ABOUT_OPEN_HANDS, table_option_switches
from web.ui.table.match_screen import MatchScreen
from web.ui.table.result_dialog import result_dialog
from web.ui.table.score_sheet import score_grid
from web.ui.table.seat_change_dialog import SeatChangeDialog
from web.ui.widgets import button, confirm_form, link, row, switch

PEEKS = msg("To answer this the solver looks at the face-down cards. Hints and opponents never do.")
KEYS = (
    (msg("Tab, ↑ ↓"), msg("Go from pile to pile")),
    ("← →", msg("Go from card to card")),
    ("N", msg("Go to the next thing that can be played")),
    (msg("Enter, Space"), msg("Tap it")),
    (msg("Escape"), msg("Put down what is picked")),
    ("T", msg("Read out the table")),
    ("H", msg("Hint")),
    (msg("U, Ctrl+Z"), msg("Undo")),
    (msg("R, Ctrl+Y"), msg("Redo")),
    ("M", msg("Menu")),
)


def dialog_of(table: MatchScreen) -> Dialog:
    shown, close = display(table.now), table.app.close_dialog
    assert shown.dialog
    name, lines = shown.dialog.name, [line.render(table.names) for line in shown.dialog.lines]

    def of(title: Message, *content: Child) -> Dialog:
        return Dialog(name, title, lambda: content)

    def asking(title: Message, words: Child, yes: Message) -> Dialog:
        return of(title, confirm_form(h("p", words), yes, table.sending(name), close))

    match name:
        case "menu":
            return Dialog(name, msg("Menu"), lambda: h("div.menu", _entries(table, shown)))
        case "result":
            return result_dialog(table, shown)
        case "pause":
            onward = button("play", msg("Play on"), close, "primary.big", sign="play", first=True)
            return of(msg("Paused"), h("p", msg("The clock has stopped.")), row(onward))
        case "share":
            return share_dialog(table.app, deal_code(table.now))
        case "sheet":
            goal = h("p.small", describe_goal(table.game, shown.view.options))
            finish = table.sending("open", "finish")
            ways = row(
                button("back", msg("Back to the table"), close, "primary", sign="play"),
                button("finish", msg("Finish here"), finish, sign="trophy")
                if shown.allows("open", "finish")
                else None,
            )
            return of(msg("Score sheet"), score_grid(table, shown.view), goal, ways)
        case "log":
            log = h("ol.log", (h("li", line) for line in reversed(lines)), reversed=True)
            return of(msg("What has happened"), log if lines else h("p", msg("Nothing yet.")))
        case "players":
            return SeatChangeDialog(table).dialog()
        case "finish":
            return asking(
                msg("Finish the match here?"),
                lines,
                ContextMessage("Finish", "end the match early"),
            )
        case "agree":
            said = [h("p", line) for line in lines]
            return of(
                msg("Undo?"), confirm_form(said, msg("We all agree"), table.sending(name), close)
            )
        case "keys":
            rows = (h("tr", h("th", key, scope="row"), h("td", use)) for key, use in KEYS)
            return of(msg("Keys"), h("table.keys", h("tbody", rows)))
        case "restart" if shown.view.sheet:
            return asking(msg("Restart the match?"), lines, msg("Restart"))
        case "restart":
            return asking(msg("Restart this deal?"), lines, msg("Restart"))
        case "give-up":
            return asking(msg("Give up this game?"), lines, msg("Give up"))
        case "to-end":
            return asking(msg("Skip to the end?"), lines, msg("Skip to the end"))
    return _solver_dialog(table, shown, lines)


def _solver_dialog(table: MatchScreen, shown: Display, answer: Child) -> Dialog:
    """One dialog for every answer, so that the focus stays put as the answer changes."""
    offers = {
        "stop-solver": msg("Stop looking"),
        "show-me": msg("Show me"),
        "take-back": msg("Take me back"),
        "rematch": msg("New deal"),
    }
    ways = [
        button(it, offers[it], table.sending(it), "primary") for it in offers if shown.allows(it)
    ]
    buttons = row(ways, button("back", msg("Back to the table"), table.app.close_dialog))
    done = round(100 * shown.dialog.progress) if shown.dialog else 0
    bar = h("progress", max=100, value=done, aria_label=msg("Time used")) if done else None
    content = h("p.answer", answer), bar, h("p.small", PEEKS), buttons
    return Dialog("solver", msg("Can I still win?"), lambda: content)


def _entries(table: MatchScreen, shown: Display) -> Iterator[Child]:
    def entry(text: Message, sign: str, *intent: str) -> Node | None:
        do = table.sending(*intent)
        return button(intent[-1], text, do, sign=sign) if shown.allows(*intent) else None

    app, game, facts, has_scores = table.app, table.game, summary(table.now), shown.view.sheet
    yield entry(msg("New deal"), "deal", "rematch")
    yield entry(msg("Someone leaves or joins"), "chair", "open", "players")
    change = msg("Change player or rules") if game.is_solitaire else msg("Change players or rules")
    yield link(change, f"#/{game.id}/new", sign="people")
    restart = msg("Restart the match") if has_scores else msg("Restart this deal")
    yield entry(restart, "again", "open", "restart")
    yield entry(msg("Can I still win?"), "hint", "solve")
    yield entry(msg("Pause"), "pause", "open", "pause")
    if game.is_solitaire:
        yield link(msg("Calendar"), f"#/{game.id}/days", sign="day")
    yield entry(msg("Score sheet"), "chart", "open", "sheet")
    yield entry(msg("What has happened"), "log", "open", "log")
    yield link(msg("Rules"), f"#/{game.id}/rules", sign="rules")
    if not game.is_solitaire:
        yield entry(msg("Redo"), "redo", "redo")
    yield entry(msg("Skip to the end"), "skip", "open", "to-end")
    if has_scores or facts.is_over:
        yield link(msg("Look back"), f"#/{game.id}/review", sign="review")
    yield entry(msg("Share this deal"), "share", "open", "share")
    yield link(msg("Settings"), "#/settings", sign="settings")
    yield entry(msg("Keys"), "keys", "open", "keys")
    yield entry(msg("Finish here"), "trophy", "open", "finish")
    yield entry(msg("Give up"), "flag", "open", "give-up")
    if app.host.has_update() and not app.store.storage.is_failing:
        yield button("update", msg("Update to the new version"), app.host.apply_update, sign="redo")
    if not facts.is_over:
        yield _customs(table)
    yield voice_switch(app)
    if game.is_solitaire:
        yield from meter_switches(app.store)
    if chores := auto_moves_of(game.id):
        turn = partial(table.send, "remember")
        yield switch(
            "chores", chores.setting_label, facts.chores, lambda on: turn({"chores": on}), "wand"
        )


def _customs(table: MatchScreen) -> Child:
    app, saved = table.app, table.now.game

    def lay_open(is_open: bool) -> None:
        app.store.save(saved.with_open_hands(is_open))
        table.reopen()

    def turn(name: str, is_on: bool) -> None:
        if name != "open":
            app.store.settings.write(name, "on" if is_on else "off")
            table.reopen()
        elif is_on:
            app.confirm(
                msg("Show every hand?"),
                ABOUT_OPEN_HANDS,
                msg("Open hands"),
                partial(lay_open, True),
            )
        else:
            lay_open(False)

    chosen = {name: value == "on" for name, value in app.store.setting_values.items()}
    return table_option_switches(
        table.game, len(saved.everyone), {**chosen, "open": saved.is_open}, turn
    )
