"""The family's names, and who sits where.

A seat is a person's id, or the level of a computer player.
"""

import os
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from game.core.reading import expect, field
from game.search.thinking import LEVELS

LONGEST_NAME = 24
COMPUTERS = ("Otter", "Badger", "Fox", "Owl", "Hare", "Wren", "Mole", "Heron", "Toad", "Stoat")
JOINER = "\u200d"

People = Mapping[str, str]  # names by id


def fresh_id() -> str:
    return os.urandom(6).hex()


def is_person(seat: str) -> bool:
    return seat not in LEVELS


def letters(name: str) -> int:
    """How long a name looks: accents, skin tones and joined emoji add nothing."""
    marks = sum(unicodedata.category(sign) in ("Mn", "Mc", "Me", "Sk", "Cf") for sign in name)
    return len(name) - marks - name.count(JOINER)


def checked_name(typed: str) -> str:
    name = typed.strip()
    if not name:
        raise ValueError("Every person needs a name.")
    if letters(name) > LONGEST_NAME or len(name) > LONGEST_NAME * 12:
        raise ValueError(f"“{name[:12]}…” is too long. A name can have {LONGEST_NAME} letters.")
    return name


def find_person(people: People, name: str) -> str | None:
    def plain(text: str) -> str:
        return unicodedata.normalize("NFC", text).casefold()

    return next((person for person, known in people.items() if plain(known) == plain(name)), None)


def names_at(seats: Sequence[str], people: People) -> tuple[str, ...]:
    """A name for each seat, even if its person has since been removed."""
    taken = {people.get(seat) for seat in seats}
    spare = (name for name in COMPUTERS if name not in taken)
    return tuple(
        people.get(seat, f"Player {number}") if is_person(seat) else next(spare, "Computer")
        for number, seat in enumerate(seats, 1)
    )


def parse(data: Mapping[str, Any]) -> People:
    names = field(data, "names", dict)
    return {person: checked_name(expect(name, str, "a name")) for person, name in names.items()}


def dump(people: People) -> dict[str, Any]:
    return {"names": dict(people)}


def parse_seats(seats: list[object]) -> tuple[str, ...]:
    return tuple(expect(seat, str, "a seat") for seat in seats)
