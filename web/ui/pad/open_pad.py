"""The pages under #/pad: a pad, its rules at a glance, or the set-up of a plain pad."""

from game.words import cause_of, msg
from web.ui import App, Route, Screen
from web.ui.error_screen import ErrorScreen, game_not_found
from web.ui.pad.glance_screen import GlanceScreen
from web.ui.pad.pad_screen import PadScreen
from web.ui.pad.plain_setup import PlainPadSetup


def open_page(app: App, route: Route) -> Screen:
    match_id, _, page = route.name.partition("/")
    if not match_id:
        return PlainPadSetup(app)
    pad = app.store.pads.load(match_id)
    if pad is None:
        return game_not_found()
    try:
        has_rules = page == "rules" and not pad.pad_rules.is_plain
        return GlanceScreen(app, pad) if has_rules else PadScreen(app, pad)
    except ValueError as error:
        return ErrorScreen(msg("Something could not be opened"), cause_of(error))
