"""The family's names, and who sits where.

A seat is a person's id, the level of a computer player, or "" if its person has been removed.
"""

import os
from collections.abc import Mapping, Sequence
from unicodedata import category, normalize

from game.search import LEVELS
from game.words import msg

LONGEST_NAME = 24  # letters
LONGEST_SPELLING = LONGEST_NAME * 12  # characters
COMPUTERS = (
    msg("Otter"), msg("Badger"), msg("Fox"), msg("Owl"), msg("Hare"),
    msg("Wren"), msg("Mole"), msg("Heron"), msg("Toad"), msg("Stoat"),
)  # fmt: skip
JOINER = "\u200d"
FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs that draw nothing

People = Mapping[str, str]  # names by id


def fresh_id() -> str:
    return os.urandom(6).hex()


def is_person(seat: str) -> bool:
    return seat not in LEVELS


def letters(name: str) -> float:
    """How long a name looks: accents, skin tones and joined emoji add nothing."""
    marks = sum(category(sign) in ("Mn", "Mc", "Me", "Sk", "Cf") for sign in name)
    half_flags = sum("\U0001f1e6" <= sign <= "\U0001f1ff" for sign in name)
    return len(name) - marks - name.count(JOINER) - half_flags / 2


def checked_name(typed: str) -> str:
    name = typed.strip()
    if len(name) > LONGEST_SPELLING or letters(name) > LONGEST_NAME:
        too_long = msg("“{start}…” is too long. A name can have {n} letters.")
        raise ValueError(too_long.filled(start=name[:12], n=LONGEST_NAME))
    if all(category(sign) in ("Cc", "Cf", "Mn", "Zs") or sign in FILLERS for sign in name):
        raise ValueError(msg("Every person needs a name."))
    return name


def find_person(people: People, name: str) -> str | None:
    """Whatever the letter case, the spacing, or the invisible signs that came with a paste."""

    def plain(text: str) -> list[str]:
        signs = normalize("NFKC", text).casefold()
        return "".join(sign for sign in signs if category(sign) != "Cf").split()

    return next((person for person, known in people.items() if plain(known) == plain(name)), None)


def renamed(people: People, person: str, typed: str) -> People:
    name = checked_name(typed)
    if find_person({who: it for who, it in people.items() if who != person}, name):
        raise ValueError(msg("There is already someone called {name}.", name=name))
    return {**people, person: name}


def stand_in(number: int) -> str:
    return msg("Player {n}", n=number).worded()


def names_at(seats: Sequence[str], people: People) -> tuple[str, ...]:
    """A name for each seat, even if its person has since been removed."""
    taken = {people.get(seat) for seat in seats}
    spare = (name for computer in COMPUTERS if (name := computer.worded()) not in taken)
    return tuple(
        people.get(seat) or (stand_in(number) if is_person(seat) else next(spare))
        for number, seat in enumerate(seats, 1)
    )
