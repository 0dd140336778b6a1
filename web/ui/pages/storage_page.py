"""What takes up this browser's storage, and the means to free it."""

from functools import partial
from math import ceil

from game.words import Message, msg
from web.store.facade import StorageUse
from web.ui import App, Node, Route, Screen, h
from web.ui.widgets import back_link, button, page, panel, row

ABOUT = msg("A browser gives this address about 5,000\u00a0kB. Square Deal is using {size}.")
OTHERS = msg("Other pages at the same address are using {size}, which cannot be freed from here.")


def open_page(app: App, route: Route) -> Screen:
    return StoragePage(app)


def _size(characters: int) -> Message:
    return msg("{n:number}\u00a0kB", n=ceil(characters / 1000))


class StoragePage(Screen):
    title = msg("Storage")

    def __init__(self, app: App) -> None:
        self._app = app

    def render(self) -> Node:
        return page(self.title, self.panel(None), back=back_link(msg("Settings"), "#/settings"))

    def panel(self, heading: Message | None) -> Node:
        own, others, found = self._app.store.backups.storage_report()
        state = msg("Some things are waiting for room, and will be saved as soon as there is any.")
        return panel(
            heading,
            h("p.problem", state if self._app.store.is_failing else None, role="status"),
            h("p", ABOUT.with_args(size=_size(own))),
            h("p", OTHERS.with_args(size=_size(others))) if others else None,
            h("ul.listed", (self._item(index, use) for index, use in enumerate(found)))
            if found
            else None,
            row(button("room-backup", msg("Save a backup"), self._app.save_backup)),
        )

    def _item(self, place: int, use: StorageUse) -> Node:
        app, label = self._app, msg("Delete: {what}", what=use.what)
        words = [h("p", h("b", use.what)), h("p", use.cost)]

        def delete() -> None:
            use.delete()
            app.host.show_back_photo()

        ask = partial(app.confirm, msg("Delete this?"), words, msg("Delete"), delete)
        about = h("span", use.what, " ", h("small", _size(use.size)))
        return h("li", about, button(f"delete:{place}", msg("Delete"), ask, label=label))
