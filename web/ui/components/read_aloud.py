"""Reading aloud: which of the device's voices can say what."""

from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import name

from web.ui.components.language_picker import OWN_NAME

# A voice passes over a name in a script that is not its own. These languages can say one.
SCRIPTS = {
    "ARABIC": "ar", "BENGALI": "bn", "CJK": "zh", "CYRILLIC": "ru", "DEVANAGARI": "hi",
    "GREEK": "el", "HANGUL": "ko", "HEBREW": "he", "HIRAGANA": "ja", "KATAKANA": "ja",
    "TAMIL": "ta", "THAI": "th",
}  # fmt: skip


# Apple's joke voices, which a device lists beside its real ones and often before them.
NOVELTIES = {
    "Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Deranged", "Eddy", "Flo",
    "Fred", "Good News", "Grandma", "Grandpa", "Hysterical", "Jester", "Junior", "Kathy", "Organ",
    "Princess", "Ralph", "Reed", "Rocko", "Sandy", "Shelley", "Superstar", "Trinoids", "Whisper",
    "Wobble", "Zarvox",
}  # fmt: skip


class DeviceVoice(NamedTuple):
    name: str
    tag: str  # Such as "en-US".
    is_default: bool
    uri: str = ""  # Unlike the name, this is the same in every language.


def best_voice(voices: Sequence[DeviceVoice], language: str, liked: Sequence[str]) -> int | None:
    """Return the index of the voice to use for a language. `liked` has tags, the best first."""

    def rank(place: int) -> tuple[bool, bool, int]:
        voice = voices[place]
        names = {voice.name.partition(" (")[0], voice.uri.rpartition(".")[2]}
        is_novelty = not NOVELTIES.isdisjoint(names)
        # WebKit marks every voice as the default, so that alone cannot decide.
        return is_novelty, not voice.is_default, [*liked, voice.tag].index(voice.tag)

    fitting = [place for place, voice in enumerate(voices) if voice.tag.split("-")[0] == language]
    return min(fitting, key=rank, default=None)


def _speaker_of(letter: str) -> str:
    return SCRIPTS.get(name(letter, "?").replace("-", " ").split()[0], "")


def by_script(text: str) -> list[tuple[str, str]]:
    """Split text by script. Each stretch comes with the language that can say it, if not ours."""
    own, stretches = _speaker_of(OWN_NAME.render()[0]), [("", "")]
    for character in text:
        speaker = _speaker_of(character) if character.isalpha() else stretches[-1][0]
        if (speaker := "" if speaker == own else speaker) == stretches[-1][0]:
            stretches[-1] = speaker, stretches[-1][1] + character
        else:
            stretches.append((speaker, character))
    return [(language, words) for language, words in stretches if words]
