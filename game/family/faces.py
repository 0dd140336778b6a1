"""Everyone's face and colour."""

from collections.abc import Sequence
from zlib import crc32

from game.family.people import COMPUTERS, GUEST, People, Person, characters_at, is_guest, is_person
from game.scene.looks import Look
from game.words import msg

# Each face has a name, for someone who picks it and types none.
HUMANS = {
    "girl": msg("Girl"), "boy": msg("Boy"), "woman": msg("Mum"), "man": msg("Dad"),
    "grandma": msg("Grandma"), "grandpa": msg("Grandpa"),
}  # fmt: skip
# People who have never chosen are given one of these by their id, so the order must stay.
ANIMALS = {
    "cat": msg("Cat"), "dog": msg("Dog"), "panda": msg("Panda"), "lion": msg("Lion"),
    "unicorn": msg("Unicorn"), "koala": msg("Koala"), "monkey": msg("Monkey"), "pig": msg("Pig"),
    "penguin": msg("Penguin"), "tiger": msg("Tiger"),
}  # fmt: skip
FACES = HUMANS | ANIMALS
COLOURS = {
    "coral": msg("Red"), "sky": msg("Blue"), "amber": msg("Yellow"), "violet": msg("Purple"),
    "lime": msg("Green"), "pink": msg("Pink"), "teal": msg("Turquoise"), "orange": msg("Orange"),
}  # fmt: skip
GUESTS = ("smile", "shades", "cowboy", "glasses", "starry", "wink", "monocle", "halo", "yum")
QUIET_COLOURS = ("river", "sand", "moss", "heather")


def _rarest(choices: Sequence[str], taken: Sequence[str], person: str) -> str:
    first = crc32(person.encode(errors="replace")) % len(choices)
    return min([*choices[first:], *choices[:first]], key=taken.count)


def dressed(people: People) -> People:
    """With a face and a colour for whoever has none, unlike those of the people before them."""
    found: dict[str, Person] = {}
    for person, who in people.items():
        faces, colours = [it.face for it in found.values()], [it.colour for it in found.values()]
        found[person] = who._replace(
            face=who.face if who.face in FACES else _rarest([*ANIMALS], faces, person),
            colour=who.colour if who.colour in COLOURS else _rarest([*COLOURS], colours, person),
        )
    return found


def look_of(person: str, people: People) -> Look:
    if person in people:
        return Look(*dressed(people)[person][1:])
    if not is_guest(person):
        return Look()
    number = int(digits) - 1 if (digits := person.removeprefix(GUEST)).isdecimal() else 0
    return Look(GUESTS[number % len(GUESTS)], ("mint", *COLOURS)[number % len(GUESTS)])


def looks_at(
    seats: Sequence[str], people: People, began: Sequence[str] = (), *, has_levels: bool
) -> tuple[Look, ...]:
    def computer(face: str, level: str) -> Look:
        colour = QUIET_COLOURS[[*COMPUTERS].index(face) % len(QUIET_COLOURS)]
        return Look(face, colour, is_computer=True, level=level * has_levels)

    characters = characters_at(seats, people, began)
    return tuple(
        look_of(it, people) if is_person(it) else computer(characters[seat], it)
        for seat, it in enumerate(seats)
    )
