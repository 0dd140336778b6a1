"""Reading aloud. A voice without `localService` sends its text to a server, and is never used."""

from time import monotonic
from typing import Any

import js

EACH_LETTER = 0.11  # seconds, at the very most; some engines never report that they have finished


class Voice:
    def __init__(self) -> None:
        self._done_by, self._is_awake = 0.0, False

    @property
    def _engine(self) -> Any:
        return getattr(js, "speechSynthesis", None)

    def find(self) -> Any:
        """The device's own voice for the page's language, if it has one."""
        language = js.document.documentElement.lang[:2]
        voices = self._engine.getVoices() if self._engine else ()
        fitting = [it for it in voices if it.localService and it.lang[:2].lower() == language]
        return min(
            fitting, key=lambda it: (not it.default, it.lang != js.navigator.language), default=None
        )

    def wake(self) -> None:
        """An iPad speaks only once it has been asked to from within a tap."""
        if not self._is_awake:
            self._is_awake = self._say("")

    def speak(self, text: str) -> None:
        """In place of whatever is being said."""
        if self.is_speaking():
            self._engine.cancel()
        self._done_by = monotonic() + 1 + EACH_LETTER * len(text) if text and self._say(text) else 0

    def is_speaking(self) -> bool:
        return monotonic() < self._done_by and bool(self._engine.speaking or self._engine.pending)

    def _say(self, text: str) -> bool:
        if not (voice := self.find()):
            return False
        utterance = js.SpeechSynthesisUtterance.new(text)
        utterance.voice, utterance.lang = voice, voice.lang
        self._engine.speak(utterance)
        return True
