"""Reading aloud. A voice without `localService` sends its text to a server, and is never used."""

from functools import cache
from time import monotonic
from typing import Any

import js
from pyodide.ffi import JsException

from web.ui.components.read_aloud import DeviceVoice, best_voice, by_script

# Seconds, at the very most, since some engines never report that they have finished. A Chinese sign
# is three bytes, and takes about as long to say as three letters.
EACH_BYTE = 0.11


@cache
def _standard_tag(tag: str) -> str:
    """On Android, Chrome writes en_US and Firefox eng-US or eng-USA."""
    language, _, rest = tag.replace("_", "-").partition("-")
    region = rest.partition("-")[0]
    try:
        language = js.Intl.Locale.new(language).language
    except JsException:
        return ""
    return f"{language}-{region.upper()}" if len(region) == 2 else language


class SpeechPlayer:
    def __init__(self) -> None:
        self._done_by, self._is_awake = 0.0, False

    @property
    def _engine(self) -> Any:
        return getattr(js, "speechSynthesis", None)

    def find(self, language: str = "") -> Any:
        """The device's own voice for that language or the page's, if it has one."""
        locale = js.Intl.Locale.new(language or js.document.documentElement.lang).maximize()
        # The reader's own accent for choice. Failing that, zh-CN comes before Cantonese.
        liked = [*js.navigator.languages, f"{locale.language}-{locale.region}"]
        listed = self._engine.getVoices() if self._engine else ()
        voices = [voice for voice in listed if voice.localService]
        described = [
            DeviceVoice(voice.name, _standard_tag(voice.lang), voice.default, voice.voiceURI)
            for voice in voices
        ]
        place = best_voice(described, locale.language, liked)
        return None if place is None else voices[place]

    def wake(self) -> None:
        """An iPad speaks only once it has been asked to from within a tap."""
        if not self._is_awake and (voice := self.find()):
            self._is_awake = True
            self._say("", voice)

    def speak(self, text: str) -> None:
        """In place of whatever is being said."""
        if self.is_speaking():
            self._engine.cancel()
        self._done_by = 0
        if text and (own := self.find()):
            for language, words in by_script(text):
                self._say(words, (language and self.find(language)) or own)
            self._done_by = monotonic() + 1 + EACH_BYTE * len(text.encode(errors="replace"))

    def is_speaking(self) -> bool:
        return monotonic() < self._done_by and bool(self._engine.speaking or self._engine.pending)

    def _say(self, text: str, voice: Any) -> None:
        utterance = js.SpeechSynthesisUtterance.new(text)
        utterance.voice, utterance.lang = voice, _standard_tag(voice.lang)
        self._engine.speak(utterance)
