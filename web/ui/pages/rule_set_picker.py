"""Set-up's choice among the book's rules, the classic ones and the family's own named mixes."""

from collections.abc import Callable, Iterator
from functools import partial

from game.family.named_rules import key_for_new_name, name_of_options, named_rules_of
from game.family.setup_draft import SetupDraft
from game.words import ContextMessage, Text, cause_of, msg
from game.words.common import PRESETS
from web.ui import App, Child, Dialog, Node, h
from web.ui.widgets import button, button_group, confirm_form, error_text, row, text_field

OWN = "own:"  # before a mix's name, to tell it from a preset's


def rule_set_picker(
    app: App, draft: SetupDraft, keep: Callable[[SetupDraft], None]
) -> Iterator[Node]:
    game, stored = draft.game, app.store.named_rules.read()
    mixes, mix = named_rules_of(game, stored), name_of_options(game, stored, draft.options)
    preset = game.preset_of(draft.options)

    def choose(name: str) -> None:
        own = mixes.get(name.removeprefix(OWN)) if name.startswith(OWN) else None
        keep(draft.with_preset(name) if own is None else draft._replace(options=own))

    if game.classic or mixes or preset == "house":
        choices: dict[str, Text] = {it: PRESETS[it] for it in game.presets}
        choices |= {OWN + name: name for name in mixes}
        yield button_group("preset", msg("Play by"), choices, OWN + mix if mix else preset, choose)
    if mix:
        forget = partial(app.store.named_rules.remove, f"{game.id} {mix}")
        words = msg("The name {name} will go. Games played by these rules stay.", name=mix)
        ask = partial(app.confirm, msg("Forget these rules?"), words, msg("Forget"), forget)
        yield row(button("mix", msg("Forget these rules"), ask, sign="bin"))
    elif preset == "house":
        yield row(
            button("mix", msg("Name these rules"), NameRulesDialog(app, draft).open, sign="edit")
        )


class NameRulesDialog:
    _name = ""
    _problem: Text = ""

    def __init__(self, app: App, draft: SetupDraft) -> None:
        self._app, self._draft = app, draft

    def open(self) -> None:
        self._app.open_dialog(Dialog("mix", msg("Name these rules"), self._form))

    def _form(self) -> Child:
        typing, game = partial(setattr, self, "_name"), self._draft.game
        name = text_field(
            "name",
            ContextMessage("Name", "of a mix of rules"),
            self._name,
            typing,
            self._keep,
            first=True,
        )
        rules = h("ul", (h("li", it) for it in game.house_rules_in(self._draft.options)))
        words = [h("div.entry", name), error_text(self._problem), rules]
        return confirm_form(
            words, ContextMessage("Keep", "save"), self._keep, self._app.close_dialog
        )

    def _keep(self) -> None:
        mixes = self._app.store.named_rules
        try:
            key = key_for_new_name(self._draft.game, mixes.read(), self._name)
        except ValueError as error:
            self._problem = cause_of(error)
        else:
            mixes.write(key, dict(self._draft.options))
            self._app.close_dialog()
