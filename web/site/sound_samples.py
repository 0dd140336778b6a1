"""The samples that the sounds are made of, synthesised as small WAV files.

Paper makes two kinds of noise: clicks that die away exponentially, and the hiss of friction. Both
are noise through a few broad resonances. A card that lands adds the dull thud of the table.
"""

import io
import struct
import wave
from collections.abc import Callable, Iterator
from math import cos, exp, pi, sin, tau
from random import Random

from web.ui.sound_mixes import paths_of

Signal = list[float]

# Noise hides the grain of 8 bits, but needs the high frequencies. A tone is the other way round.
PAPER_RATE, WOOD_RATE = 24_000, 11_025
NOTE_PITCH = 523.25
FADE_SECONDS = 0.012


def _times(seconds: float, rate: int = PAPER_RATE) -> Iterator[float]:
    return (index / rate for index in range(round(seconds * rate)))


def _band(signal: Signal, centre: float, sharpness: float) -> Signal:
    """A two-pole band-pass filter."""
    angle = tau * centre / PAPER_RATE
    width = sin(angle) / (2 * sharpness)
    inputs, outputs = [0.0, 0.0, *signal], [0.0, 0.0]
    for newest, oldest in zip(signal, inputs, strict=False):
        feedback = 2 * cos(angle) * outputs[-1] - (1 - width) * outputs[-2]
        outputs.append((width * (newest - oldest) + feedback) / (1 + width))
    return outputs[2:]


def _mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Each part is its delay in seconds, its peak and its signal."""
    mixed: Signal = []
    for delay, peak, signal in parts:
        start, scale = round(delay * PAPER_RATE), peak / max(map(abs, signal))
        mixed += [0.0] * (start + len(signal) - len(mixed))
        for index, value in enumerate(signal, start):
            mixed[index] += scale * value
    return mixed


def _paper(luck: Random, envelope: Signal, centre: float) -> Signal:
    noise = [level * luck.uniform(-1, 1) for level in envelope]
    centre *= luck.uniform(0.9, 1.1)
    return _mix(
        (0, 0.55, _band(noise, centre * 0.37, 1.6)),
        (0, 1, _band(noise, centre, 1.4)),
        (0, 0.2, _band(noise, centre * 1.9, 1.6)),
    )


def _click(luck: Random, decay: float, centre: float) -> Signal:
    return _paper(luck, [exp(-time / decay) for time in _times(6 * decay)], centre)


def _friction(luck: Random, seconds: float, loudest: float, centre: float) -> Signal:
    """It swells until `loudest` seconds, and is roughened as the card catches on the cloth."""
    envelope, grain = [], 1.0
    for index, time in enumerate(_times(seconds)):
        if index % 40 == 0:
            grain = luck.uniform(0.6, 1)
        rise = time / loudest if time < loudest else (seconds - time) / (seconds - loudest)
        envelope.append(grain * sin(rise * pi / 2) ** 2)
    return _paper(luck, envelope, centre)


def _thud(luck: Random) -> Signal:
    noise = [exp(-time / 0.01) * luck.uniform(-1, 1) for time in _times(0.06)]
    return _mix((0, 1, _band(noise, luck.uniform(170, 220), 2)), (0, 0.7, _band(noise, 480, 1.5)))


def _snap(luck: Random) -> Signal:
    """The corner leaves the thumb, and a moment later the card slaps the table."""
    slap = luck.uniform(0.012, 0.02)
    return _mix(
        (0, 0.4, _click(luck, 0.002, 4200)),
        (slap, 1, _click(luck, 0.005, 2800)),
        (slap, 0.45, _thud(luck)),
        (slap, 0.1, _friction(luck, 0.07, 0.008, 3000)),
    )


def _slide(luck: Random) -> Signal:
    seconds = luck.uniform(0.19, 0.22)
    return _mix(
        (0, 0.4, _click(luck, 0.003, 2400)),
        (0, 0.8, _friction(luck, 0.7 * seconds, 0.05, 1800)),
        (0, 1, _friction(luck, seconds, 0.11, 2800)),
    )


def _flick(luck: Random) -> Signal:
    """A dealt card slips off the pack and lands lightly."""
    return _mix(
        (0, 0.5, _friction(luck, 0.05, 0.025, 3800)),
        (0.036, 1, _click(luck, 0.004, 2500)),
        (0.036, 0.3, _thud(luck)[:1200]),
    )


def _riffle(luck: Random) -> Signal:
    """Each card of the pack falls from a thumb, and they come faster as the halves grow thin."""
    parts, time = [(0.0, 0.07, _friction(luck, 0.54, 0.3, 2000))], 0.0
    for card in range(52):
        share = card / 51
        peak = (0.4 + 0.6 * sin(pi * share**1.3)) * luck.uniform(0.55, 1)
        parts.append((time, peak, _click(luck, 0.0017, 2400 + 1200 * share)))
        time += (0.0145 - 0.009 * share) * luck.uniform(0.65, 1.35)
    return _mix(*parts)


def _wood(seconds: float, *modes: tuple[float, float, float]) -> Signal:
    """Each mode is its frequency, its level and its decay. A soft mallet rounds off the start."""
    return [
        (1 - exp(-time / 0.0015))
        * sum(level * exp(-time / decay) * sin(tau * pitch * time) for pitch, level, decay in modes)
        for time in _times(seconds, WOOD_RATE)
    ]


def _knock(luck: Random) -> Signal:
    return _wood(0.09, (230, 0.7, 0.018), (410, 1, 0.014), (690, 0.7, 0.009), (1150, 0.4, 0.005))


def _note(luck: Random) -> Signal:
    """A marimba's bar is cut so that its overtones are about four and ten times its pitch."""
    overtones = (3.98 * NOTE_PITCH, 0.22, 0.035), (9.6 * NOTE_PITCH, 0.05, 0.01)
    return _wood(0.56, (NOTE_PITCH, 1, 0.125), *overtones)


SYNTHESISERS: dict[str, tuple[Callable[[Random], Signal], int]] = {
    "snap": (_snap, PAPER_RATE),
    "slide": (_slide, PAPER_RATE),
    "flick": (_flick, PAPER_RATE),
    "riffle": (_riffle, PAPER_RATE),
    "knock": (_knock, WOOD_RATE),
    "note": (_note, WOOD_RATE),
}


def _wav(signal: Signal, rate: int) -> bytes:
    peak, fade = max(map(abs, signal)), FADE_SECONDS * rate
    levels = [
        value / peak * min(1, (len(signal) - 1 - index) / fade)
        for index, value in enumerate(signal)
    ]
    if rate == PAPER_RATE:
        frames = bytes(128 + round(127 * level) for level in levels)
    else:
        frames = struct.pack(f"={len(levels)}h", *(round(32_767 * level) for level in levels))
    with wave.open(content := io.BytesIO(), "wb") as file:
        file.setparams((1, len(frames) // len(levels), rate, 0, "NONE", ""))
        file.writeframes(frames)
    return content.getvalue()


def sound_files() -> Iterator[tuple[str, bytes]]:
    """Each file's path is its seed, so that builds are alike."""
    for sample, (synthesise, rate) in SYNTHESISERS.items():
        for path in paths_of(sample):
            yield path, _wav(synthesise(Random(path)), rate)
