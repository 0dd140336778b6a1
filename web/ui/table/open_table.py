"""The page of a game: its table, first question or set-up. game/family/opening.py decides which."""

from functools import partial

from game.core import checked_deal
from game.family.new_game import NewGame, short_game_for
from game.family.opening import Opening, OpenRequest, how_to_open, young_players_game
from game.family.saved_game import SavedGame
from game.games import find_game
from game.session.session_state import SessionConfig
from web.ui.app import App
from web.ui.components.confirm_new_deal import deal
from web.ui.error_screen import game_not_found
from web.ui.routes import Route
from web.ui.screen import Screen
from web.ui.table.table_screen import TableScreen


def open_page(app: App, route: Route) -> Screen:
    if route.new_game:
        return _start(app, route.new_game)
    if app.store.people.is_young(app.store.people.holder):
        return _open_for_young_player(app, route)
    game, games = find_game(route.game), app.store.games
    request = OpenRequest(game, route.seed, route.match_id, _is_returning(app))
    saved = None
    if route.seed is None:
        saved = games.load(game.id, route.match_id, is_returning=request.is_returning)
    opening = how_to_open(request, saved)
    if opening is Opening.NOT_FOUND:
        return game_not_found()
    if opening is Opening.SET_UP:
        from web.ui.pages import setup_page

        if route.seed is None:
            return setup_page.open_page(app, route)
        return setup_page.SetupPage(app, game, checked_deal(game, seed=route.seed))
    if opening is Opening.DEAL and route.seed is None and games.must_ask_which_way(game):
        from web.ui.pages.first_question import FirstQuestionPage, deal_by_answer

        return FirstQuestionPage(game, partial(deal_by_answer, app, game))
    if route.seed is not None or route.match_id:
        app.host.set_route(f"#/{game.id}", replace=True)
    if opening is Opening.RESUME and saved:
        return _table(app, games.make_current(saved), SessionConfig())
    new = games.deal_solitaire(game, route.seed)
    question = games.question_before(new)
    if question is None or question.displaced is None:
        return _start(app, new)
    deal(app, new)  # It asks its question over the old table.
    return _table(app, games.make_current(question.displaced), SessionConfig())


def _open_for_young_player(app: App, route: Route) -> Screen:
    """Resume a game of the holder's own, or else deal a short one. Nothing is ever given up."""
    games, holder = app.store.games, app.store.people.holder
    entries = games.entries(route.game)
    entry = young_players_game(entries, holder, route.match_id, is_returning=_is_returning(app))
    if route.seed is None and entry and (saved := games.load(route.game, entry.match_id)):
        app.host.set_route(f"#/{route.game}", replace=True)
        return _table(app, games.make_current(saved), SessionConfig())
    new = short_game_for(find_game(route.game), holder)
    if new and route.seed is None and not route.match_id:
        return _start(app, new)
    from web.ui.pages.young_shelf import open_guarded_page

    return open_guarded_page(app, route)


def _start(app: App, new: NewGame) -> Screen:
    saved, previous = app.store.games.start(new)
    app.host.ask_to_persist()
    shows_deal = app.is_ready and not saved.has_begun
    return _table(app, saved, SessionConfig(shows_deal=shows_deal, previous_game=previous))


def _table(app: App, saved: SavedGame, config: SessionConfig) -> Screen:
    return TableScreen(app, saved, config._replace(plays_only_moves=app.store.is_on("forced")))


def _is_returning(app: App) -> bool:
    """Whether this is a reload, or the way back from the settings or from a page of this game."""
    page, game = app.came_from[:2]
    return not app.is_ready or page == "settings" or (game == app.route.game and page != "guide")
