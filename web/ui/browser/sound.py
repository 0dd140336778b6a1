"""Playing sounds. Their samples are fetched and decoded once the start is over."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from itertools import cycle
from time import monotonic
from typing import Any

import js
from pyodide.ffi import JsException

from game.scene.sounds import SoundName
from web.ui.sound_mixes import MIXES, SAMPLES, paths_of

WAKING = 0.3  # Sounds are still played for this many seconds after a context is asked to wake.
RETRY_SECONDS = 30  # Samples that did not arrive are asked for again at a tap, but not sooner.
# In semitones. There are seven, so that with two or three takes the same pair is slow to return.
VARIATIONS = (0.0, 0.9, -0.6, 0.3, -1.2, 1.2, -0.3)


class SoundPlayer:
    def __init__(self, start: Callable[[Awaitable[None]], None]) -> None:
        """`start` runs a coroutine in the background."""
        self._start = start
        self._context: Any = None
        self._woken = self._next_fetch = 0.0
        self._takes: dict[str, Iterator[Any]] = {}  # These outlast the context that decoded them.
        self._volumes: dict[str, Any] = {}
        self._variations = cycle(VARIATIONS)

    def wake(self) -> None:
        """Browsers let sound start only from within a tap or a key press."""
        if self._context and self._context.state in ("interrupted", "closed"):
            # After a phone call, Safari may never resume it.
            js.squareDeal.quietly(self._context.close())
            self._context = None
        if not self._context and hasattr(js, "AudioContext"):
            self._make_context()
        elif self._context and self._context.state != "running":
            self._woken = monotonic()
            js.squareDeal.quietly(self._context.resume())
        if self._context and len(self._takes) < len(SAMPLES) and monotonic() >= self._next_fetch:
            self._next_fetch = monotonic() + RETRY_SECONDS
            for sample in SAMPLES.keys() - self._takes.keys():
                self._start(self._fetch(sample))

    def _make_context(self) -> None:
        self._context, self._woken = js.AudioContext.new(), monotonic()
        for name, sample in SAMPLES.items():
            self._volumes[name] = volume = self._context.createGain()
            volume.gain.value = sample.volume
            volume.connect(self._context.destination)

    async def _fetch(self, sample: str) -> None:
        with suppress(JsException):
            takes = []
            for path in paths_of(sample):
                content = await (await js.fetch(path)).arrayBuffer()
                takes.append(await self._context.decodeAudioData(content))
            self._takes[sample] = cycle(takes)

    def play(self, name: SoundName) -> None:
        context = self._context
        # Sounds given to a sleeping context would all be heard together whenever it woke.
        if not context or (context.state != "running" and monotonic() - self._woken > WAKING):
            return
        now = context.currentTime
        for sample, delay, semitones in MIXES[name]:
            if takes := self._takes.get(sample):
                variation = 0 if SAMPLES[sample].is_tuned else next(self._variations)
                source = context.createBufferSource()
                source.buffer = next(takes)
                source.playbackRate.value = 2 ** ((semitones + variation) / 12)
                source.connect(self._volumes[sample])
                source.start(now + delay)
