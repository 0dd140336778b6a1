"""What each sound is made of: a few short samples, which web/site/sound_samples.py synthesises."""

from typing import NamedTuple

from game.scene.sounds import SoundName


class Sample(NamedTuple):
    volume: float  # Every file peaks at full scale, so that its few bits are well used.
    takes: int = 1  # The number of files, which are played in turn.
    is_tuned: bool = False  # Whether its pitch must stay as it is from one time to the next.


class Part(NamedTuple):
    sample: str
    delay: float = 0  # In seconds.
    semitones: float = 0


SAMPLES = {
    "snap": Sample(0.3, takes=3),
    "slide": Sample(0.08, takes=2),
    "flick": Sample(0.14, takes=2),
    "riffle": Sample(0.16),
    "knock": Sample(0.13),
    "note": Sample(0.06, is_tuned=True),
}
# The notes are of a wooden bar, counted from the C above middle C. Those that follow a move wait
# for its card to land.
MIXES: dict[SoundName, tuple[Part, ...]] = {
    "card": (Part("snap"),),
    "slide": (Part("slide"),),
    "riffle": (Part("riffle"), Part("slide", 0.52, -2), Part("flick", 0.7, -5)),
    "deal": tuple(Part("flick", 0.115 * card + 0.012 * (card % 3)) for card in range(8)),
    "no": (Part("knock"), Part("knock", 0.12, -2)),
    "cheer": (Part("note", 0.25, 2), Part("note", 0.37, 7)),
    "groan": (Part("note", 0.25, -3), Part("note", 0.5, -7)),
    "turn": (Part("note"),),
    "win": (
        *(Part("note", 0, -5), Part("note", 0.16, 0), Part("note", 0.32, 4)),
        *(Part("note", 0.64, 2), Part("note", 0.8, -5), Part("note", 0.82, 0)),
    ),
}


def paths_of(sample: str) -> list[str]:
    return [f"sounds/{sample}-{take}.wav" for take in range(SAMPLES[sample].takes)]
