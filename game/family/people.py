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

LONGEST_NAME = 24  # letters
LONGEST_SPELLING = LONGEST_NAME * 12  # characters
COMPUTERS = {
    "otter": msg("Otter"), "badger": msg("Badger"), "fox": msg("Fox"), "owl": msg("Owl"),
    "hare": msg("Hare"), "toad": msg("Toad"), "mouse": msg("Mouse"), "beaver": msg("Beaver"),
    "hedgehog": msg("Hedgehog"),
}  # fmt: skip
JOINER = "\u200d"
FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs that draw nothing

# How much the table helps someone: it marks the legal moves, points at a good one, or does neither.
AIDS = {"usual": msg("Some help"), "lots": msg("Lots of help"), "none": msg("No help")}

GUEST = "guest"  # whoever plays without a name; more at one table are guest2, guest3…


class Person(NamedTuple):
    name: str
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


def is_blank(name: str) -> bool:
    return all(category(sign) in ("Cc", "Cf", "Mn", "Zs") or sign in FILLERS for sign in name)


def check_length(name: str) -> None:
    if len(name) > LONGEST_SPELLING or letters(name) > LONGEST_NAME:
        too_long = msg("“{start}…” is too long. A name can have {n} letters.")
        raise ValueError(too_long.filled(start=name[:12], n=LONGEST_NAME))


def checked_name(typed: str) -> str:
    check_length(name := typed.strip())
    if is_blank(name):
        raise ValueError(msg("Every person needs a name."))
    return name


def plain(name: str) -> list[str]:
    signs = normalize("NFKC", name).casefold()
    return "".join(sign for sign in signs if category(sign) != "Cf").split()


def find_person(people: People, name: str) -> str | None:
    """Whatever the letter case, the spacing, or the invisible signs that came with a paste."""
    return next((who for who, it in people.items() if plain(it.name) == plain(name)), None)


def unused_name(name: str, people: People) -> str:
    """The name itself if nobody has it, and else with the first number that makes it new."""
    numbered = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if not find_person(people, each))


def means_guest(typed: str) -> bool:
    return plain(typed) in ([], plain(name_of(GUEST, {})))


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
    number, _, device = person.removeprefix(GUEST).partition("@")
    guest = msg("Guest {n}", n=number) if number else msg("Guest")
    return (msg("{guest} on another device", guest=guest) if device else guest).worded()


def characters_at(seats: Sequence[str], people: People, began: Sequence[str]) -> dict[int, str]:
    """The character for each seat, should a computer play it. None has a person's name.

    They go by how the match began, so that no character changes seats when a person does.
    """
    taken = {name_of(seat, people) for seat in humans([*seats, *began])}
    free = [face for face, name in COMPUTERS.items() if name.worded() not in taken]
    order = sorted(range(len(seats)), key=lambda seat: is_person((began or seats)[seat]))
    return dict(zip(order, cycle(free or COMPUTERS)))


def names_at(seats: Sequence[str], people: People, began: Sequence[str] = ()) -> tuple[str, ...]:
    characters = characters_at(seats, people, began)
    return tuple(
        name_of(who, people) if is_person(who) else COMPUTERS[characters[seat]].worded()
        for seat, who in enumerate(seats)
    )
