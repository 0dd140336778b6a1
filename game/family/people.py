"""The family's names, and who sits where.

A seat is a person's id, a guest's, the level of a computer player, or "" if its person has been
removed.
"""

import os
from collections.abc import Mapping, Sequence
from itertools import chain, count, cycle
from typing import NamedTuple
from unicodedata import category, normalize

from game.search import LEVELS
from game.words import msg

MAX_NAME_LETTERS = 24
MAX_NAME_CHARACTERS = MAX_NAME_LETTERS * 12
COMPUTERS = {
    "otter": msg("Otter"), "badger": msg("Badger"), "fox": msg("Fox"), "owl": msg("Owl"),
    "hare": msg("Hare"), "toad": msg("Toad"), "mouse": msg("Mouse"), "beaver": msg("Beaver"),
    "hedgehog": msg("Hedgehog"),
}  # fmt: skip
JOINER = "\u200d"
FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # These letters and signs draw nothing.


GUEST = "guest"  # Someone who plays without a name. More at one table are guest2, guest3…


class Person(NamedTuple):
    name: str
    face: str = ""  # avatars.py gives a face and a colour to whoever has not chosen.
    colour: str = ""


People = Mapping[str, Person]  # By id.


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
    """Return the people at a table who can have results, each once."""
    return list(dict.fromkeys(seat for seat in seats if seat and is_person(seat)))


def visible_length(name: str) -> float:
    """Return how long a name looks. Accents, skin tones and joined emoji add nothing."""
    marks = [letter for letter in name if category(letter) in ("Mn", "Mc", "Me", "Sk", "Cf")]
    half_flags = [letter for letter in name if "\U0001f1e6" <= letter <= "\U0001f1ff"]
    return len(name) - len(marks) - name.count(JOINER) - len(half_flags) / 2


def is_blank(name: str) -> bool:
    return all(
        category(character) in ("Cc", "Cf", "Mn", "Zs") or character in FILLERS
        for character in name
    )


def check_length(name: str) -> None:
    if len(name) > MAX_NAME_CHARACTERS or visible_length(name) > MAX_NAME_LETTERS:
        too_long = msg("“{start}…” is too long. A name can have {n} letters.")
        raise ValueError(too_long.with_args(start=name[:12], n=MAX_NAME_LETTERS))


def checked_name(typed: str) -> str:
    check_length(name := typed.strip())
    if is_blank(name):
        raise ValueError(msg("Every person needs a name."))
    return name


def normalized_name(name: str) -> list[str]:
    characters = normalize("NFKC", name).casefold()
    return "".join(character for character in characters if category(character) != "Cf").split()


def find_person(people: People, name: str) -> str | None:
    """Find someone by name, whatever its letter case, spacing or invisible characters."""
    wanted = normalized_name(name)
    return next(
        (person for person in people if normalized_name(people[person].name) == wanted), None
    )


def unused_name(name: str, people: People) -> str:
    """Return the name if nobody has it, and else with the first number that makes it new."""
    numbered = (f"{name[: MAX_NAME_LETTERS - 4]} {number}" for number in count(2))
    return next(tried for tried in chain([name], numbered) if not find_person(people, tried))


def means_guest(typed: str) -> bool:
    return normalized_name(typed) in ([], normalized_name(name_of(GUEST, {})))


def with_name(people: People, person: str, typed: str) -> Person:
    """Return a new person with this name, or an existing one renamed."""
    name = checked_name(typed)
    others = {other: who for other, who in people.items() if other != person}
    if find_person(others, name) or means_guest(name):
        raise ValueError(msg("There is already someone called {name}.", name=name))
    return people.get(person, Person(""))._replace(name=name)


def name_of(person: str, people: People) -> str:
    if person in people:
        return people[person].name
    if not is_guest(person):
        return msg("Someone").render()
    number, _, device = person.removeprefix(GUEST).partition("@")
    guest = msg("Guest {n}", n=number) if number else msg("Guest")
    return (msg("{guest} on another device", guest=guest) if device else guest).render()


def characters_at(
    seats: Sequence[str], people: People, first_seats: Sequence[str]
) -> dict[int, str]:
    """Return the animal for each seat, should a computer play it. None has a person's name.

    They are given out by the seats that the match began with, so that no animal moves when a person
    does.
    """
    taken = {name_of(seat, people) for seat in humans([*seats, *first_seats])}
    free = [face for face, name in COMPUTERS.items() if name.render() not in taken]
    order = sorted(range(len(seats)), key=lambda seat: is_person((first_seats or seats)[seat]))
    return dict(zip(order, cycle(free or COMPUTERS)))


def names_at(
    seats: Sequence[str], people: People, first_seats: Sequence[str] = ()
) -> tuple[str, ...]:
    characters = characters_at(seats, people, first_seats)
    return tuple(
        name_of(who, people) if is_person(who) else COMPUTERS[characters[seat]].render()
        for seat, who in enumerate(seats)
    )
