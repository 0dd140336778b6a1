"""The base class of every screen, and the dialog that may lie over one."""

from collections.abc import Callable
from typing import NamedTuple

from game.family.needs import Needs
from game.scene import SceneItem
from game.session.intents import FeltIntent
from game.words import Message
from web.ui.felt_view import FeltView
from web.ui.markup import Child, Node


class Dialog(NamedTuple):
    name: str
    title: Message
    content: Callable[[], Child]
    over: Node | None = None  # Something to draw over the dialog, such as confetti.
    on_close: Callable[[], object] | None = None
    person: str = ""  # While it is open, the page meets this person's needs.


class Screen:
    """The app paints again after every event, so a screen only changes its own fields."""

    title: Message | None = None
    felt: FeltView | None = None

    @property
    def quarter_turns(self) -> int:
        """The clockwise turns that bring the page round to whoever is to look at it."""
        return 0

    @property
    def needs(self) -> Needs | None:
        """The needs that the page is to meet, unless they are the holder's."""
        return None

    @property
    def keeps_screen_awake(self) -> bool:
        return self.felt is not None

    def render(self) -> Node:
        raise NotImplementedError

    def dialog(self) -> Dialog | None:
        """Return a dialog that is part of the screen's own state. `PageEvent.RESUME` closes it."""
        return None

    def static_copy(self) -> Node | None:
        """Return what may be shown at the next visit before Python is up. It has no secret card."""
        return None

    def send(self, intent: FeltIntent) -> None:
        """Act on a tap, a drag or an event of the page."""

    def precompute_tap(self, item: SceneItem) -> None:
        """Work out a tap that is likely to be sent next. Nothing changes until it is."""

    def repeat_key(self, item: SceneItem) -> str:
        """Return what a tap on this item does, if quick taps each count. See double_tap.py."""
        return ""

    def dragged_item(self) -> SceneItem | None:
        """Return the card that is being dragged, where it now lies."""
        return None

    def on_key(self, key: str) -> bool:
        """Act on a key, given in lower case. Return whether it meant anything here."""
        return False

    def on_double_tap(self, control: str) -> None:
        """A tap on this control came so soon after the last that it has been ignored."""

    def on_storage(self) -> None:
        """Another tab has stored something."""

    def leave(self) -> None:
        """Stop any timer."""
