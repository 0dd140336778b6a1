"""A calm page for when something is wrong, with a way back."""

from game.words import Message, Text, msg
from web.ui.markup import Node, h
from web.ui.screen import Screen
from web.ui.widgets import link, page, panel, row


class ErrorScreen(Screen):
    def __init__(self, title: Message, words: Text, game_id: str = "") -> None:
        self.title, self._words, self._game_id = title, words, game_id

    def render(self) -> Node:
        back = link(msg("Back to your game"), f"#/{self._game_id}", "primary", icon_name="onward")
        anew = link(msg("Start a new game"), f"#/{self._game_id}/new", icon_name="deal")
        ways = row(
            (back, anew) if self._game_id else None, link(msg("All games"), "#/", icon_name="home")
        )
        return page(self.title, panel(None, h("p", self._words), ways))


def game_not_found() -> ErrorScreen:
    return ErrorScreen(msg("That game is not here"), msg("It is no longer kept on this device."))
