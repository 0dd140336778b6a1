"""The question of a first visit to a game that has several ways: which of them to play."""

from functools import partial
from typing import Any

from game.core import Game, OptionValue
from game.words import msg
from web.ui import App, Child, Dialog, Node, Screen, h
from web.ui.components.confirm_new_deal import find_and_deal
from web.ui.pages.game_boxes import game_header
from web.ui.pages.way_buttons import way_buttons, which_way
from web.ui.widgets import link


class FirstQuestionPage(Screen):
    def __init__(self, app: App, game: Game[Any], *, then_set_up: bool) -> None:
        self.title, self._app, self._game = game.info.name, app, game
        self._then_set_up = then_set_up

    def render(self) -> Node:
        game = self._game
        return h(
            f"main.page.first-question.tint-{game.info.colour}",
            game_header(game.info),
            h("h2", which_way(game)),
            way_buttons(game, self._answer),
            _for_the_unsure(game),
        )

    def _answer(self, way: OptionValue) -> None:
        if self._then_set_up:
            from web.ui.pages.setup_page import SetupPage

            self._app.show(lambda: SetupPage(self._app, self._game, first_answer=way))
        else:
            _deal(self._app, self._game, "", way)


def ask_before_daily_deal(app: App, game: Game[Any], day: str) -> None:
    def content() -> Child:
        return way_buttons(game, partial(_deal, app, game, day)), _for_the_unsure(game)

    app.open_dialog(Dialog("first-question", which_way(game), content))


def _deal(app: App, game: Game[Any], day: str, way: OptionValue) -> None:
    draft = app.store.games.setup_draft(game, None).with_first_answer(way)
    find_and_deal(app, app.store.games.deal_from_draft(draft, day))


def _for_the_unsure(game: Game[Any]) -> Node:
    guide = link(msg("Show me how"), f"#/{game.id}/guide", "quiet", icon_name="learn")
    return h("div.unsure", h("p.small", msg("You can change this later.")), guide)
