"""The names of the sounds. web/ui/sound_mixes.py says what each is made of."""

from typing import Literal

# "card" is the snap of one that is played or turned, and "turn" tells someone that it is theirs.
SoundName = Literal["card", "slide", "riffle", "deal", "no", "cheer", "groan", "turn", "win"]
