"""The names of the sounds. web/ui/browser/sound.py makes them."""

from typing import Literal

SoundName = Literal["card", "deal", "no", "cheer", "groan", "turn", "win"]
