"""The table's menu."""

from collections.abc import Iterator
from functools import partial

from game.games import auto_moves_of
from game.session.display.table_display import TableDisplay
from game.session.intents import ChangePrefs, Command, OpenDialog
from game.session.session_state import DialogKind
from game.words import msg
from web.ui.markup import Child, Node, h
from web.ui.table.match_screen import MatchScreen
from web.ui.widgets import button, link, switch


def table_menu(table: MatchScreen, display: TableDisplay) -> Node:
    """It has eight controls at most, and none that is in the bar or in Settings."""
    entries = _solitaire_entries if table.game.is_solitaire else _company_entries
    return h("div.menu", entries(table, display), _common_entries(table, display))


def _solitaire_entries(table: MatchScreen, display: TableDisplay) -> Iterator[Child]:
    entry = partial(table.button_if_allowed, display)
    yield entry(Command.ASK_SOLVER, msg("Can I still win?"), "hint")
    if table.session.prefs.is_new:  # The first move ends this, so there is nothing to restart.
        yield link(msg("Show me how"), f"#/{table.game.id}/guide", icon_name="learn")
    else:
        yield entry(OpenDialog(DialogKind.CONFIRM_RESTART), msg("Restart this deal"), "again")
    yield link(msg("Change player or rules"), f"#/{table.game.id}/new", icon_name="people")


def _company_entries(table: MatchScreen, display: TableDisplay) -> Iterator[Child]:
    entry = partial(table.button_if_allowed, display)
    restart = msg("Restart the match") if display.view.sheet else msg("Restart this deal")
    yield entry(OpenDialog(DialogKind.SCORE_SHEET), msg("Score sheet"), "chart")
    yield entry(OpenDialog(DialogKind.PLAYERS), msg("Players"), "people")
    yield link(msg("New game"), f"#/{table.game.id}/new", icon_name="deal")
    yield entry(OpenDialog(DialogKind.CONFIRM_RESTART), restart, "again")


def _common_entries(table: MatchScreen, display: TableDisplay) -> Iterator[Child]:
    def switch_auto_moves(is_on: bool) -> None:
        table.send(ChangePrefs({"plays_auto_moves": is_on}))

    app, game, entry = table.app, table.game, partial(table.button_if_allowed, display)
    yield link(msg("Rules"), f"#/{game.id}/rules", icon_name="rules")
    if table.session.game.is_over:
        yield link(msg("Look back"), f"#/{game.id}/review", icon_name="review")
    yield entry(OpenDialog(DialogKind.SHARE), msg("Share this deal"), "share")
    # A new version starts by itself on the shelf, but some people never leave their solitaire.
    if app.host.has_update() and not app.store.is_failing:
        words = msg("Update to the new version")
        yield button("update", words, app.host.apply_update, icon_name="redo")
    yield link(msg("Settings"), "#/settings", icon_name="settings")
    yield entry(OpenDialog(DialogKind.CONFIRM_GIVE_UP), msg("Give up"), "flag")
    if auto_moves := auto_moves_of(game.id):
        is_on = table.session.prefs.plays_auto_moves
        yield switch("auto-moves", auto_moves.setting_label, is_on, switch_auto_moves, "wand")
