"""The screens. Only `browser` touches the DOM; the rest is plain Python that returns markup."""

from web.ui.app import App
from web.ui.markup import Action, Child, Node, h
from web.ui.routes import Route
from web.ui.screen import Dialog, Screen
