"""The dialog that gives a deal's code and link."""

from functools import partial

from game.words import msg
from web.ui.app import App
from web.ui.markup import h
from web.ui.screen import Dialog
from web.ui.widgets import button, row

ABOUT = msg("With this code anyone can play the same cards by the same rules, from any seat.")
COPIED = {
    None: None,
    True: msg("Copied."),
    False: msg("Copying is not allowed here. Select the link instead."),
}


def share_dialog(app: App, code: str, is_copied: bool | None = None) -> Dialog:
    def copied(has_worked: bool) -> None:
        if app.dialog and app.dialog.name == "share":
            app.open_dialog(share_dialog(app, code, has_worked))

    address = f"{app.host.address()}#/deal/{code}"
    copy = button("copy", msg("Copy the link"), partial(app.host.copy, address, copied), "primary")
    status = h("p", COPIED[is_copied], role="status")
    content = h("p", ABOUT), h("p.code", code), h("p.address", address), row(copy), status
    return Dialog("share", msg("Share this deal"), lambda: content)
