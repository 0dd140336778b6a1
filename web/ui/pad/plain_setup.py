"""Setting up the plain pad: who is playing, what the game is called, and what wins it."""

from collections.abc import Callable
from functools import partial

from game.core.options import options_from_id
from game.family.people import check_length, is_blank
from game.family.setup_draft import SetupDraft
from game.games import OTHER_GAME, find_pad_game
from game.words import Text, cause_of, msg
from web.ui import App, Child, Node, Screen, h
from web.ui.components.saved_game_list import game_list
from web.ui.components.start_pad import start_pad
from web.ui.pages.game_boxes import game_header
from web.ui.pages.seat_picker import SeatPicker
from web.ui.widgets import button, button_group, error_text, panel, row, text_field


class PlainPadSetup(Screen):
    _name = ""
    _problem: Text = ""

    def __init__(self, app: App) -> None:
        self._app, self._game = app, find_pad_game(OTHER_GAME)
        self.title = self._game.info.name
        self._draft = app.store.games.setup_draft(self._game, None).with_real_cards(True)
        latest = app.store.family_record.summary.latest.get(OTHER_GAME, [])
        self._known = {result.name: result.rules or "" for result, _ in latest[::-1] if result.name}

    def _edit(self, edit: Callable[[SetupDraft], SetupDraft]) -> None:
        try:
            self._draft, self._problem = edit(self._draft), ""
        except ValueError as error:
            self._problem = cause_of(error)

    def _choose_known(self, name: str) -> None:
        options = options_from_id(self._game.options, self._known[name])
        self._name, self._draft = name, self._draft._replace(options=options)

    def _start(self) -> None:
        name = "" if is_blank(self._name) else " ".join(self._name.split())
        try:
            check_length(name)
        except ValueError as error:
            self._problem = cause_of(error)
        else:
            start_pad(self._app, *self._draft.new_pad(name), shows_rules=False)

    def render(self) -> Node:
        app, info = self._app, self._game.info
        who = panel(msg("Who is playing?"), SeatPicker(app, self._draft, self._edit).render())
        pads = app.store.pads.under_way(OTHER_GAME)
        listed = panel(msg("Other games in progress"), game_list(pads, app.store.people.named))
        start = button("deal", msg("Keep score"), self._start, "primary.big", icon_name="total")
        return h(
            f"div.page.setup.tint-{info.colour}",
            game_header(info),
            h("div.columns.for-several", who, self._which_game(), listed if pads else None),
            h("div.go", error_text(self._problem), row(start)),
        )

    def _which_game(self) -> Child:
        label, on_input = msg("Name (optional)"), partial(setattr, self, "_name")
        name = text_field("name", label, self._name, on_input, self._start, blank=label)
        known: dict[str, Text] = {name: name for name in self._known}
        lately = button_group("known", msg("Played lately"), known, self._name, self._choose_known)
        [option], draft = self._game.options, self._draft
        words = self._game.words.house_rules[option.name]

        def choose(value: int | str) -> None:
            self._edit(lambda draft: draft.with_option(option.name, value))

        wins = button_group("wins", words.label, words.choices, draft.options[option.name], choose)
        return panel(msg("Which game?"), h("div.entry", name), lately if known else None, wins)
