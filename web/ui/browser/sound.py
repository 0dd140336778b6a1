"""Quiet sounds, made on the spot so that there are no files to fetch."""

from time import monotonic
from typing import Any

import js

from game.scene.sounds import SoundName

WAKING = 0.3  # Sounds are still played for this many seconds after a context is asked to wake.
# Each note is its delay, its pitch at the start and at the end, its length and its loudness.
SOUNDS: dict[SoundName, list[tuple[float, ...]]] = {
    "card": [(0, 520, 140, 0.05, 0.07)],
    "deal": [(0.07 * index, 600 + 40 * (index % 3), 160, 0.035, 0.04) for index in range(10)],
    "no": [(0, 210, 170, 0.14, 0.06)],
    "cheer": [
        (0.25 + 0.08 * index, pitch, pitch, 0.2, 0.05)
        for index, pitch in enumerate((659, 784, 988))
    ],
    "groan": [(0.25, 330, 311, 0.22, 0.06), (0.47, 294, 220, 0.45, 0.06)],
    "turn": [(0, 660, 660, 0.18, 0.03)],
    "win": [
        (0.13 * index, pitch, pitch, 0.4, 0.06) for index, pitch in enumerate((523, 659, 784, 1047))
    ],
}


class SoundPlayer:
    def __init__(self) -> None:
        self._context: Any = None
        self._woken = 0.0

    def wake(self) -> None:
        """Browsers let sound start only from within a tap or a key press."""
        if self._context and self._context.state in ("interrupted", "closed"):
            # After a phone call, Safari may never resume it.
            js.squareDeal.quietly(self._context.close())
            self._context = None
        if not self._context and hasattr(js, "AudioContext"):
            self._context, self._woken = js.AudioContext.new(), monotonic()
        elif self._context and self._context.state != "running":
            self._woken = monotonic()
            js.squareDeal.quietly(self._context.resume())

    def play(self, name: SoundName) -> None:
        context = self._context
        # Notes given to a sleeping context would all sound together whenever it woke.
        if not context or (context.state != "running" and monotonic() - self._woken > WAKING):
            return
        for delay, pitch, last_pitch, length, loudness in SOUNDS[name]:
            start = context.currentTime + delay
            tone, volume = context.createOscillator(), context.createGain()
            tone.type = "triangle"
            tone.frequency.setValueAtTime(pitch, start)
            tone.frequency.exponentialRampToValueAtTime(last_pitch, start + length)
            volume.gain.setValueAtTime(loudness, start)
            volume.gain.exponentialRampToValueAtTime(0.001, start + length)
            tone.connect(volume).connect(context.destination)
            tone.start(start)
            tone.stop(start + length)
