"""Opening a game: resume it, deal it, or ask who is playing."""

from game.core import checked_deal
from game.family.new_game import NewGame, solitaire_without_setup
from game.family.saved_game import SavedGame
from game.games import find_game
from game.session.state import Policy
from game.words import msg
from web.ui import App, Route, Screen
from web.ui.components.deal_dialogs import deal
from web.ui.error_screen import ErrorScreen
from web.ui.table.solitaire import SolitaireScreen
from web.ui.table.table_screen import TableScreen


def open_page(app: App, route: Route) -> Screen:
    game, store, is_returning = find_game(route.game), app.store, _has_stepped_aside(app)
    if route.new:
        return _dealt(app, route.new)
    saved = saved_at(app, route, is_returning=is_returning) if route.seed is None else None
    if route.match_id and not saved:
        return ErrorScreen(
            msg("That game is not here"), msg("It is no longer kept on this device.")
        )
    # A finished solitaire stays on the table until the next is dealt, to be looked back on.
    is_on = saved and (game.is_solitaire or is_returning or route.match_id or not saved.is_over)
    if not is_on and not game.is_solitaire:
        from web.ui.pages.setup_page import SetupPage

        return SetupPage(
            app, game, None if route.seed is None else checked_deal(game, seed=route.seed)
        )
    if route.seed is not None or route.match_id:
        app.host.set_route(f"#/{game.id}", replace=True)
    if not saved:
        habit = store.prefs(game.id)
        new = solitaire_without_setup(game, route.seed, store.holder, habit, store.has_seen)
        if not (saved := store.displaced_by(new)) or not saved.is_under_way:
            return _dealt(app, new)
        deal(app, new)  # which asks, over the old table
    return _table(app, store.make_current(saved), Policy())


def saved_at(app: App, route: Route, *, is_returning: bool = True) -> SavedGame | None:
    if not route.match_id:
        return app.store.load(app.store.current_game(route.game, is_returning=is_returning))
    games = app.store.games.entries(route.game)
    return app.store.load(next((it for it in games if it.match_id == route.match_id), None))


def _dealt(app: App, new: NewGame) -> Screen:
    last, game = None, new.deal.game
    if game.is_solitaire:
        last = app.store.displaced_by(new) or app.store.load(app.store.current_game(game.id))
    saved = app.store.start_game(new)
    app.host.ask_to_persist()
    table = _table(app, saved, Policy(shows_deal=app.is_ready and not saved.has_begun))
    is_unheard = last and last.seats == saved.seats and not (last.is_over and last.verdict)
    if last and is_unheard and isinstance(table, SolitaireScreen):
        table.hold_inquest(last.entry)
    return table


def _table(app: App, saved: SavedGame, policy: Policy) -> Screen:
    if saved.deal.game.is_solitaire:
        return SolitaireScreen(app, saved, policy)
    aids, is_forced = (
        tuple(map(app.store.help_level, saved.seats)),
        app.store.setting_values["forced"] == "on",
    )
    return TableScreen(app, saved, policy._replace(plays_forced=is_forced, aids=aids))


def _has_stepped_aside(app: App) -> bool:
    """For a reload, say, or a look at the rules or the settings."""
    page, game = app.came_from[:2]
    return not app.is_ready or page == "settings" or (game == app.route.game and page != "guide")
