"""What every screen is to the app."""

from collections.abc import Callable
from typing import NamedTuple

from game.scene import SceneItem
from game.words import Message
from web.ui.felt_view import FeltView
from web.ui.markup import Child, Node


class Dialog(NamedTuple):
    name: str
    title: Message
    content: Callable[[], Child]
    over: Node | None = None  # confetti


class Screen:
    """The app paints again after every event, so a screen only changes its own fields."""

    title: Message | None = None
    felt: FeltView | None = None

    @property
    def quarter_turns(self) -> int:
        """The quarter turns, clockwise, that bring the page round to whoever is to look at it."""
        return 0

    def render(self) -> Node:
        raise NotImplementedError

    def dialog(self) -> Dialog | None:
        """One that is part of the screen's own state, and closes when it is sent "resume"."""
        return None

    def static_copy(self) -> Node | None:
        """What may be shown at the next visit before Python is up. Never a private card."""
        return None

    def send(self, kind: str, *args: object) -> None:
        """An intent: see game/session/step.py."""

    def precompute(self, kind: str, *args: object) -> None:
        """An intent that is likely to be sent next. Nothing changes until it is."""

    def repeat_key(self, item: SceneItem) -> str:
        """What a tap on this does, if quick taps each count; see game/session/double_tap.py."""
        return ""

    def dragged_item(self) -> SceneItem | None:
        """The card that is being dragged, where it now lies."""
        return None

    def on_key(self, key: str) -> bool:
        """Whether the key, in lower case, meant anything here."""
        return False

    def on_storage(self) -> None:
        """Another tab has stored something."""

    def leave(self) -> None:
        """Stop any timer."""
