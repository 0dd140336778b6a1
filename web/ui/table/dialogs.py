"""The table's dialogs. The session says which is open, and what may be done in it."""

from collections.abc import Iterator
from functools import partial

from game.games import chores_of
from game.session.display import Display, deal_code, display, summary
from game.words import Message, msg
from web.ui import Child, Dialog, Node, h
from web.ui.meters import meter_switches
from web.ui.sharing import share_dialog
from web.ui.table.match_screen import MatchScreen
from web.ui.table.result import result_dialog, score_sheet
from web.ui.voice import voice_switch
from web.ui.widgets import button, link, question, row, switch

PEEKS = msg("To answer this the solver looks at the face-down cards. Hints and opponents never do.")
KEYS = (
    (msg("Tab, ↑ ↓"), msg("Go from pile to pile")),
    ("← →", msg("Go from card to card")),
    (msg("N"), msg("Go to the next thing that can be played")),
    (msg("Enter, Space"), msg("Tap it")),
    (msg("Escape"), msg("Put down what is picked")),
    (msg("T"), msg("Read out the table")),
    (msg("H"), msg("Hint")),
    (msg("U, Ctrl+Z"), msg("Undo")),
    (msg("R, Ctrl+Y"), msg("Redo")),
    (msg("M"), msg("Menu")),
)


def dialog_of(table: MatchScreen) -> Dialog:
    shown, close = display(table.now), table.app.close
    assert shown.dialog
    name, lines = shown.dialog.name, [line.worded(table.names) for line in shown.dialog.lines]

    def of(title: Message, *content: Child) -> Dialog:
        return Dialog(name, title, lambda: content)

    def asking(title: Message, words: Child, yes: Message) -> Dialog:
        return of(title, question(h("p", words), yes, table.sending(name), close))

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
            return of(msg("Score sheet"), score_sheet(table, shown.view))
        case "log":
            log = h("ol.log", (h("li", line) for line in reversed(lines)), reversed=True)
            return of(msg("What has happened"), log if lines else h("p", msg("Nothing yet.")))
        case "recap":
            play = row(button("play", msg("Play"), close, "primary", sign="play"))
            return of(msg("Since your last turn"), h("ol.log", (h("li", it) for it in lines)), play)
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
    """Whatever its answer, it is the one dialog, and so keeps the focus."""
    offers = {
        "show-me": msg("Show me"),
        "take-back": msg("Take me back"),
        "rematch": msg("New deal"),
    }
    ways = [
        button(it, offers[it], table.sending(it), "primary") for it in offers if shown.allows(it)
    ]
    buttons = row(ways, button("back", msg("Back to the table"), table.app.close))
    content = h("p.answer", answer), h("p.small", PEEKS), buttons
    return Dialog("solver", msg("Can I still win?"), lambda: content)


def _entries(table: MatchScreen, shown: Display) -> Iterator[Node | None]:
    def entry(text: Message, sign: str, *intent: str) -> Node | None:
        do = table.sending(*intent)
        return button(intent[-1], text, do, sign=sign) if shown.allows(*intent) else None

    app, game, facts, has_scores = table.app, table.game, summary(table.now), shown.view.sheet
    yield entry(msg("New deal"), "deal", "rematch")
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
    yield entry(msg("Give up"), "flag", "open", "give-up")
    if app.host.has_update() and not app.store.storage.is_failing:
        yield button("update", msg("Update to the new version"), app.host.take_update, sign="redo")
    yield voice_switch(app)
    if game.is_solitaire:
        yield from meter_switches(app.store)
    if chores := chores_of(game.id):
        turn = partial(table.send, "remember")
        yield switch(
            "chores", chores.setting, facts.chores, lambda on: turn({"chores": on}), "wand"
        )
