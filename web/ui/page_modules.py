"""The module of each page. It is imported on the first visit, so that no game waits for it."""

from importlib import import_module

from web.ui.app import App
from web.ui.routes import Route
from web.ui.screen import Screen

MODULES = {
    "shelf": "pages.shelf_page",
    "table": "table.open_table",
    "guide": "table.guide_screen",
    "review": "table.review_screen",
    "puzzles": "table.puzzle_screen",
    "new": "pages.setup_page",
    "days": "pages.daily_calendar_page",
    "deal": "pages.deal_code_page",
    "rules": "learn.rules_page",
    "settings": "pages.settings_page",
    "room": "pages.storage_page",
    "family": "pages.family_page",
    "evening": "pages.evening_page",
    "pad": "pad.open_pad",
    "learn": "learn.learn_page",
}

YOUNG_PLAYERS_PAGES = ("shelf", "table")


def open_page(app: App, route: Route) -> Screen:
    people = app.store.people
    if route.page not in YOUNG_PLAYERS_PAGES and people.is_young(people.holder):
        from web.ui.pages.young_shelf import open_guarded_page

        return open_guarded_page(app, route)
    screen: Screen = import_module(f"web.ui.{MODULES[route.page]}").open_page(app, route)
    return screen
