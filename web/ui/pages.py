"""The module of each page. It is imported on the first visit, so that no game waits for it."""

from importlib import import_module

from web.ui.app import App
from web.ui.routes import Route
from web.ui.screen import Screen

MODULES = {
    "shelf": "screens.shelf",
    "table": "table.opening",
    "guide": "table.guide",
    "review": "table.review",
    "new": "screens.setup",
    "days": "screens.days",
    "deal": "screens.code",
    "rules": "screens.rules",
    "settings": "screens.settings",
    "room": "screens.room",
    "family": "screens.family",
    "evening": "screens.evening",
    "learn": "learn.contents",
}


def open_page(app: App, route: Route) -> Screen:
    screen: Screen = import_module(f"web.ui.{MODULES[route.page]}").open_page(app, route)
    return screen
