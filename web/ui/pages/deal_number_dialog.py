"""Typing the number of a deal, in a solitaire whose players know its deals by number."""

from functools import partial

from game.core import checked_deal
from game.deal_codes import parse_deal_number
from game.family.setup_draft import SetupDraft
from game.words import Text, cause_of, msg
from web.ui.app import App
from web.ui.components.confirm_new_deal import find_and_deal
from web.ui.markup import Child, h
from web.ui.screen import Dialog
from web.ui.widgets import confirm_form, error_text, text_field

DEAL_BY_NUMBER = msg("Deal by number")


class DealNumberDialog:
    """The deal is played by the person and the rules that are chosen in set-up."""

    _typed = ""
    _problem: Text = ""

    def __init__(self, app: App, draft: SetupDraft) -> None:
        self._app, self._draft = app, draft

    def open(self) -> None:
        self._app.open_dialog(Dialog("deal-number", DEAL_BY_NUMBER, self._form))

    def _form(self) -> Child:
        on_input = partial(setattr, self, "_typed")
        field = text_field(
            "number",
            msg("Number of the deal"),
            self._typed,
            on_input,
            self._deal,
            first=True,
            is_numeric=True,
        )
        content = [h("div.entry", field), error_text(self._problem)]
        return confirm_form(content, msg("Deal"), self._deal, self._app.close_dialog)

    def _deal(self) -> None:
        draft, game = self._draft, self._draft.game
        assert game.numbered_deals
        try:
            number = parse_deal_number(self._typed, game.numbered_deals.numbers)
        except ValueError as error:
            self._problem = cause_of(error)
            return
        self._app.close_dialog()
        chosen = checked_deal(game, options=draft.options, seed=number)
        job = self._app.store.games.deal_from_draft(draft._replace(shared_deal=chosen))
        find_and_deal(self._app, job)
