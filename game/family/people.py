"""The family's names, and who sits where.

A seat is a person's id, a guest's, the level of a computer player, or "" if its person has been
removed.
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple
from unicodedata import category, normalize

from game.search import LEVELS
from game.words import msg

LONGEST_NAME = 24  # letters
LONGEST_SPELLING = LONGEST_NAME * 12  # characters
COMPUTERS = {
    "otter": msg("Otter"), "badger": msg("Badger"), "fox": msg("Fox"), "owl": msg("Owl"),
    "hare": msg("Hare"), "toad": msg("Toad"), "mouse": msg("Mouse"), "beaver": msg("Beaver"),
    "hedgehog": msg("Hedgehog"),
}  # fmt: skip
JOINER = "\u200d"
FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs that draw nothing

GUEST = "guest"  # whoever plays without a name; more at one table are guest2, guest3…


class Person(NamedTuple):
    name: str
    aliases: tuple[str, ...] = ()  # their ids on other devices, or from before a merge
    face: str = ""  # faces.py gives these to whoever has not chosen
    colour: str = ""


People = Mapping[str, Person]  # by id


def fresh_id() -> str:
    return os.urandom(6).hex()


def is_person(seat: str) -> bool:
    return seat not in LEVELS


def is_guest(seat: str) -> bool:
    return seat.startswith(GUEST)


def next_guest(seats: Sequence[str]) -> str:
    guests = (GUEST if number == 1 else f"{GUEST}{number}" for number in count(1))
    return next(guest for guest in guests if guest not in seats)


def humans(seats: Sequence[str]) -> list[str]:
    """Those at a table who can have results, each once."""
    return list(dict.fromkeys(seat for seat in seats if seat and is_person(seat)))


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


def _plain(name: str) -> list[str]:
    signs = normalize("NFKC", name).casefold()
    return "".join(sign for sign in signs if category(sign) != "Cf").split()


def find_person(people: People, name: str) -> str | None:
    """Whatever the letter case, the spacing, or the invisible signs that came with a paste."""
    return next((who for who, it in people.items() if _plain(it.name) == _plain(name)), None)


def means_guest(typed: str) -> bool:
    return _plain(typed) in ([], _plain(name_of(GUEST, {})))


def named(people: People, person: str, typed: str) -> Person:
    """Someone new, or someone renamed."""
    name = checked_name(typed)
    others = {who: it for who, it in people.items() if who != person}
    if find_person(others, name) or means_guest(name):
        raise ValueError(msg("There is already someone called {name}.", name=name))
    return people.get(person, Person(""))._replace(name=name)


def name_of(person: str, people: People) -> str:
    if person in people:
        return people[person].name
    if not is_guest(person):
        return msg("Someone").worded()
    number = person.removeprefix(GUEST)
    return (msg("Guest {n}", n=number) if number else msg("Guest")).worded()


def characters_at(seats: Sequence[str], people: People) -> Iterator[str]:
    """The computer players in the order that they sit down, less any that have a person's name."""
    taken = {name_of(seat, people) for seat in humans(seats)}
    return (face for face, name in COMPUTERS.items() if name.worded() not in taken)


def names_at(seats: Sequence[str], people: People) -> tuple[str, ...]:
    spare = (COMPUTERS[face].worded() for face in characters_at(seats, people))
    return tuple(name_of(seat, people) if is_person(seat) else next(spare) for seat in seats)
