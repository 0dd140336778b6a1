"""From any screen to a new score pad, asking first if one would be given up."""

from game.family.game_prefs import PrefChanges
from game.family.score_pad import ScorePad
from game.words import msg
from web.ui.app import App
from web.ui.components.saved_game_list import game_list
from web.ui.routes import address_of


def start_pad(app: App, new: ScorePad, prefs: PrefChanges, *, shows_rules: bool) -> None:
    def start() -> None:
        if app.store.pads.given_up_by(new) not in ([], given_up):  # Another tab has been busy.
            start_pad(app, new, prefs, shows_rules=shows_rules)
            return
        pad = app.store.pads.start(new, prefs)
        app.host.ask_to_persist()
        app.go(address_of(pad) + ("/rules" if shows_rules else ""), replace=True)

    if given_up := app.store.pads.given_up_by(new):
        listed = game_list(given_up, app.store.people.named)
        app.confirm(msg("Give up the game in progress?"), listed, msg("Give up"), start)
    else:
        start()
