"""The live region, through which the page speaks to a screen reader."""

from collections.abc import Callable
from time import monotonic

from js import document

from web.ui import Action

KEPT_PARAGRAPHS = 12  # The region keeps this many, so that a slow reader misses none.
# A browser saves up changes for a while, and then reports them in any order. So lines that come
# closer together than this are joined into one paragraph.
SECONDS_APART = 0.3


class Announcer:
    def __init__(self, call_later: Callable[[float, Action], object]) -> None:
        self._call_later = call_later
        self._waiting: list[tuple[str, bool]] = []  # Each line, and whether it is private.
        self._next_time = 0.0
        self._ending = ""

    def announce(self, text: str, *, is_private: bool) -> None:
        if not self._waiting:
            self._call_later(max(0, self._next_time - monotonic()), self._write)
        self._waiting.append((text, is_private))

    def clear(self, *, only_private: bool) -> None:
        self._waiting = [
            (text, False) for text, is_private in self._waiting if only_private and not is_private
        ]
        for line in document.querySelectorAll("#voice .private" if only_private else "#voice p"):
            line.remove()

    def _write(self) -> None:
        if not self._waiting:
            return
        region, paragraph = document.getElementById("voice"), document.createElement("p")
        # Orca drops a message that is the same as the last, so every other one ends differently.
        self._ending = " " if self._ending != " " else "\N{NO-BREAK SPACE} "
        for text, is_private in self._waiting:
            line = document.createElement("span")
            line.textContent, line.className = text + self._ending, "private" if is_private else ""
            paragraph.append(line)
        region.append(paragraph)
        if region.childElementCount > KEPT_PARAGRAPHS:
            region.firstElementChild.remove()
        self._waiting, self._next_time = [], monotonic() + SECONDS_APART
