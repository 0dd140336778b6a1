"""Opening a game: resume it, deal it, or ask who is playing."""

from game.core import checked_deal
from game.family.deals import on_opening, unasked_solitaire
from game.games import find_game
from game.session.state import Policy
from web.ui import App, Route, Screen
from web.ui.dealing import deal
from web.ui.table.table import TableScreen


def open_page(app: App, route: Route) -> Screen:
    game, store, new = find_game(route.game), app.store, route.new
    slot, day = store.slot(game.id), app.host.today()
    if (saved := slot.load()) and saved.has_result and not saved.is_counted:
        store.count(saved, day)  # the page was closed between saving and counting
    way = on_opening(game, saved, route.seed, has_stepped_aside=_has_stepped_aside(app))
    if not new and way == "set-up":
        from web.ui.screens.setup import SetUp

        return SetUp(app, game, None if route.seed is None else checked_deal(game, seed=route.seed))
    if route.seed is not None:
        app.host.set_route(f"#/{game.id}", replace=True)
    if not new and way == "deal":
        new = unasked_solitaire(game, route.seed, store.habit(game.id), store.people.read())
        if saved and new.gives_up(saved):
            deal(app, new)  # which asks, over the old table
            new = None
    if new:
        store.begin(new, day)
        app.host.ask_to_persist()
    saved = slot.load()
    assert saved
    shows_deal = bool(new) and app.is_ready and not saved.has_begun
    return TableScreen(app, saved, Policy(shows_deal=shows_deal, back_to=route.back_to))


def _has_stepped_aside(app: App) -> bool:
    """For a reload, say, or a look at the rules or the settings."""
    page, game = app.came_from[:2]
    return not app.is_ready or page == "settings" or (game == app.route.game and page != "guide")
