"""Set-up's choice among the book's rules, the classic ones and the family's own named rules."""

from collections.abc import Callable, Iterator
from functools import partial

from game.family.named_rules import name_of_options, named_rules_of
from game.family.setup_draft import SetupDraft
from game.games import setup_of
from game.words import ContextMessage, Text, cause_of, msg
from web.ui import App, Child, Dialog, Node, h
from web.ui.pages.way_buttons import way_buttons
from web.ui.widgets import button, button_group, confirm_form, error_text, row, text_field

OWN = "own:"  # It goes before a name of the family's, to tell it from a preset's.


def rule_set_picker(
    app: App, draft: SetupDraft, keep: Callable[[SetupDraft], None]
) -> Iterator[Node]:
    game, stored = draft.game, app.store.games.named_rules()
    named_rules, own_name = (
        named_rules_of(game, stored),
        name_of_options(game, stored, draft.options),
    )
    preset = game.preset_of(draft.options)

    def choose(name: str) -> None:
        own = named_rules.get(name.removeprefix(OWN)) if name.startswith(OWN) else None
        keep(draft.with_preset(name) if own is None else draft._replace(options=own))

    setup = setup_of(game.id)
    if setup.ways:
        chosen = OWN if own_name and not setup.way_option else draft.way
        yield way_buttons(game, lambda way: keep(draft.with_way(way)), chosen)
    presets = [name for name in game.presets if name not in setup.ways]
    if named_rules or (presets and preset == "house"):
        choices: dict[str, Text] = {name: game.name_of_preset(name) for name in presets}
        choices |= {OWN + name: name for name in named_rules}
        yield button_group(
            "preset", msg("Play by"), choices, OWN + own_name if own_name else preset, choose
        )


def name_or_forget_rules(app: App, draft: SetupDraft) -> Node | None:
    game = draft.game
    if own_name := name_of_options(game, app.store.games.named_rules(), draft.options):
        forget = partial(app.store.games.forget_rules, game.id, own_name)
        words = msg("The name {name} will go. Games played by these rules stay.", name=own_name)
        ask = partial(app.confirm, msg("Forget these rules?"), words, msg("Forget"), forget)
        return row(button("mix", msg("Forget these rules"), ask, icon_name="bin"))
    if game.preset_of(draft.options) == "house":
        ask_for_name = SaveRulesDialog(app, draft).open
        return row(button("mix", msg("Name these rules"), ask_for_name, icon_name="edit"))
    return None


class SaveRulesDialog:
    _name = ""
    _problem: Text = ""

    def __init__(self, app: App, draft: SetupDraft) -> None:
        self._app, self._draft = app, draft

    def open(self) -> None:
        self._app.open_dialog(Dialog("mix", msg("Name these rules"), self._form))

    def _form(self) -> Child:
        on_input, game = partial(setattr, self, "_name"), self._draft.game
        name = text_field(
            "name",
            ContextMessage("Name", "of a mix of rules"),
            self._name,
            on_input,
            self._keep,
            first=True,
        )
        rules = h("ul", (h("li", rule) for rule in game.house_rules_in(self._draft.options)))
        words = [h("div.entry", name), error_text(self._problem), rules]
        return confirm_form(
            words, ContextMessage("Keep", "save"), self._keep, self._app.close_dialog
        )

    def _keep(self) -> None:
        try:
            self._app.store.games.name_rules(self._draft.game, self._name, self._draft.options)
        except ValueError as error:
            self._problem = cause_of(error)
        else:
            self._app.close_dialog()
