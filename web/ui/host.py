"""What the screens need of a browser, and timers and slices of thought built on that."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from game.scene import Box
from game.search import Job
from web.ui.markup import Action, Node

T = TypeVar("T")

SLICE = 0.012  # seconds of thought before the page may paint and hear taps again


class PosterShape(NamedTuple):
    """A rounded box to draw in a picture, with any of a colour, an icon and a line of text."""

    box: Box
    colour: str = ""  # The name of a tint, or of a token such as "--paper".
    radius: float = 0
    sign: str = ""
    text: str = ""
    size: float = 0


class Host(Protocol):
    def paint(self, node: Node) -> None: ...
    def move_dragged_cards(self, dx: float, dy: float) -> None:
        """Move the cards that are being dragged, without a paint."""

    def set_text(self, element_id: str, text: str) -> None:
        """Change a few characters, without a paint."""

    def felt_box(self) -> Box: ...
    def window_size(self) -> str: ...
    def focus(self, selector: str) -> None: ...
    def focused(self) -> str:
        """A selector for the control that has the focus, or nothing."""

    def set_title_and_theme(self, title: str, looks: dict[str, str]) -> None: ...
    def set_route(self, route: str, *, replace: bool) -> None: ...
    def intercept_back(self) -> None:
        """Have the browser's next Back reported, and not leave the page."""

    def address(self) -> str: ...

    def language(self) -> str:
        """The tag of the one that the page is in."""

    def languages(self) -> list[tuple[str, str, str]]:
        """The tag of each, what it calls itself, and who translated it."""

    def fetch_catalogue(self, tag: str, use: Callable[[bytes | None], object]) -> None:
        """Hand over its compiled words, which are none for English, or None if they do not come."""

    def set_language(self, tag: str) -> None: ...

    def now(self) -> float: ...
    def today(self) -> str: ...
    def stamp(self) -> int: ...
    def set_timeout(self, seconds: float, action: Action, *, repaint: bool = True) -> int: ...
    def clear_timeout(self, timer: int) -> None: ...

    def announce(self, text: str, *, is_private: bool) -> None: ...
    def clear_announcements(self, *, only_private: bool) -> None:
        """Take back what was announced."""

    def sound(self, name: str) -> None: ...
    def can_speak(self) -> bool: ...
    def speak(self, text: str) -> None:
        """Aloud, in place of whatever is being said."""

    def is_speaking(self) -> bool: ...
    def stay_awake(self, awake: bool) -> None: ...

    def download(self, name: str, text: str) -> None: ...
    def save_picture(self, name: str, strokes: Sequence[PosterShape]) -> None: ...
    def choose_file(self, check: Callable[[int], bool], use: Callable[[bytes], object]) -> None:
        """Ask for a file, and read it if its size passes the check."""

    def copy(self, text: str, done: Callable[[bool], object]) -> None: ...
    def print_page(self) -> None: ...
    def offline_state(self) -> str:
        """Nothing yet, "ready", "insecure" or "failed"; then any file that the host has changed."""

    def is_installed(self) -> bool: ...
    def ask_to_persist(self) -> None: ...
    def has_update(self) -> bool: ...
    def apply_update(self) -> None: ...


class Timer:
    """One thing to do later, or one search. Starting another calls off the first."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._timer: int | None = None

    @property
    def is_running(self) -> bool:
        return self._timer is not None

    def stop(self) -> None:
        if self._timer is not None:
            self._host.clear_timeout(self._timer)
            self._timer = None

    def after(self, seconds: float, action: Action, *, repaint: bool = True) -> None:
        def run() -> None:
            self._timer = None
            action()

        self.stop()
        self._timer = self._host.set_timeout(seconds, run, repaint=repaint)

    def run_job(self, thinking: Job[T], then: Callable[[T], object], least: float = 0) -> None:
        """Search in slices, and hand over the answer no sooner than `least` seconds from now."""
        now, due = self._host.now, self._host.now() + least

        def one_slice() -> None:
            end = now() + SLICE
            try:
                while now() < end:
                    next(thinking)
            except StopIteration as done:
                answer = done.value
                self.after(max(0, due - now()), lambda: then(answer))
            else:
                self.after(0, one_slice, repaint=False)

        self.after(0, one_slice, repaint=False)
