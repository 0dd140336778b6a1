"""All that the screens need of a browser. The tests provide a stand-in for it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from game.scene import Box
from game.scene.sounds import SoundName
from game.words import Message
from web.ui.markup import Action, Node


class PosterShape(NamedTuple):
    """A rounded box to draw in a picture, with any of a colour, an icon and a line of text."""

    box: Box
    colour: str = ""  # The name of a tint, or of a token such as "--paper".
    radius: float = 0
    icon_name: str = ""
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

    def text_scale(self) -> float:
        """Return the browser's own text size, as a multiple of the usual 16 pixels."""

    def focus(self, selector: str) -> None: ...
    def focused(self) -> str:
        """Return a selector for the control that has the focus, or an empty string."""

    def set_title_and_theme(self, title: str, theme: dict[str, str]) -> None: ...
    def set_route(self, route: str, *, replace: bool) -> None: ...
    def intercept_back(self) -> None:
        """Have the browser's next Back reported, and not leave the page."""

    def address(self) -> str: ...

    def language(self) -> str:
        """Return the tag of the language that the page is in."""

    def languages(self) -> list[tuple[str, str, str]]:
        """Return each language's tag, what it calls itself, and who translated it."""

    def fetch_catalogue(self, tag: str, use: Callable[[bytes | None], object]) -> None:
        """Pass a compiled catalogue to `use`. It is empty for English, and None on failure."""

    def set_language(self, tag: str) -> None: ...

    def now(self) -> float: ...
    def today(self) -> str: ...
    def stamp(self) -> int: ...
    def set_timeout(self, seconds: float, action: Action, *, repaint: bool = True) -> int: ...
    def clear_timeout(self, timer: int) -> None: ...

    def announce(self, text: str, *, is_private: bool) -> None: ...
    def clear_announcements(self, *, only_private: bool) -> None:
        """Take back what was announced."""

    def sound(self, name: SoundName) -> None: ...
    def can_speak(self) -> bool: ...
    def speak(self, text: str) -> None:
        """Read the text aloud, in place of whatever is being said."""

    def is_speaking(self) -> bool: ...
    def stay_awake(self, awake: bool) -> None: ...

    def download(self, name: str, text: str) -> None: ...
    def save_picture(self, name: str, shapes: Sequence[PosterShape]) -> None: ...
    def choose_file(self, check: Callable[[int], bool], use: Callable[[bytes], object]) -> None:
        """Ask for a file, and read it if its size passes the check."""

    def choose_photo(self, use: Callable[[str | Message], object]) -> None:
        """Ask for a file. `use` is given a card back as a data URL, or else why there is none."""

    def show_back_photo(self) -> None:
        """Bring the card backs into line with the photo that is stored."""

    def copy(self, text: str, done: Callable[[bool], object]) -> None: ...
    def print_page(self) -> None: ...
    def offline_state(self) -> str:
        """Return "", "ready", "insecure" or "failed", and then any file that the host changed."""

    def is_installed(self) -> bool: ...
    def ask_to_persist(self) -> None: ...
    def has_update(self) -> bool: ...
    def apply_update(self) -> None: ...
