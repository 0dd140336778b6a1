"""Typing in a deal that was shared."""

import re
from functools import partial

from game.deal_codes import parse_deal_code
from game.words import Text, cause_of, msg
from web.ui import App, Node, Route, Screen, h
from web.ui.pages.setup_page import SetupPage
from web.ui.widgets import button, error_text, page, panel, row, text_field

_SEED_LINK = re.compile(r"#/[a-z-]{1,40}\?deal=\w*")


def open_page(app: App, route: Route) -> Screen:
    entry = DealCodePage(app, route.name)
    return entry.found() if route.name else entry


class DealCodePage(Screen):
    title = msg("Play a shared deal")
    _problem: Text = ""

    def __init__(self, app: App, code: str) -> None:
        self._app, self._code = app, code

    def found(self) -> Screen:
        """The set-up for the code's deal or, if there is no good code, this screen."""
        try:
            deal = parse_deal_code(self._code)
        except ValueError as error:
            self._problem = cause_of(error)
            return self
        return SetupPage(self._app, deal.game, deal)

    def _find(self) -> None:
        if link := _SEED_LINK.search(self._code):
            self._app.go(link[0])
        elif (screen := self.found()) is not self:
            self._app.show(lambda: screen)

    def render(self) -> Node:
        about = msg("Type the code, or paste the link. Capitals, spaces and dashes do not matter.")
        on_input = partial(setattr, self, "_code")
        field = h(
            "div.entry", text_field("code", msg("Deal code"), self._code, on_input, self._find)
        )
        find = row(button("find", msg("Find the deal"), self._find, "primary", icon_name="code"))
        return page(self.title, panel(None, h("p", about), field, error_text(self._problem), find))
