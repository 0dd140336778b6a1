"""Each person's face and colour."""

from collections.abc import Sequence
from zlib import crc32

from game.family.people import (
    COMPUTERS,
    GUEST,
    People,
    Person,
    characters_at,
    find_person,
    is_guest,
    is_person,
    with_name,
)
from game.scene.icons import Avatar
from game.words import Message, commas, msg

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
SKIN_TONES = {
    "light": msg("light skin"), "medium-light": msg("fairly light skin"),
    "medium": msg("medium skin"), "medium-dark": msg("fairly dark skin"), "dark": msg("dark skin"),
}  # fmt: skip
TONED_HUMANS = {f"{face}-{tone}": HUMANS[face] for face in HUMANS for tone in SKIN_TONES}
# The humans with no skin tone are yellow. They are not offered, but whoever has one keeps it.
FACES = HUMANS | TONED_HUMANS | ANIMALS
COLOURS = {
    "coral": msg("Red"), "sky": msg("Blue"), "amber": msg("Yellow"), "violet": msg("Purple"),
    "lime": msg("Green"), "pink": msg("Pink"), "teal": msg("Turquoise"), "orange": msg("Orange"),
}  # fmt: skip
GUESTS = ("smile", "shades", "cowboy", "glasses", "starry", "wink", "monocle", "halo", "yum")

QUIET_COLOURS = ("river", "sand", "moss", "heather")


def describe_face(face: str) -> Message:
    return commas(FACES[face], SKIN_TONES.get(face.partition("-")[2]))


def _rarest(choices: Sequence[str], taken: Sequence[str], person: str) -> str:
    first = crc32(person.encode(errors="replace")) % len(choices)
    return min([*choices[first:], *choices[:first]], key=taken.count)


def with_default_avatars(people: People) -> People:
    """Give a face and a colour to whoever has none, unlike those of the people before them."""
    found: dict[str, Person] = {}
    for person, who in people.items():
        faces = [other.face for other in found.values()]
        colours = [other.colour for other in found.values()]
        found[person] = who._replace(
            face=who.face if who.face in FACES else _rarest([*ANIMALS], faces, person),
            colour=who.colour if who.colour in COLOURS else _rarest([*COLOURS], colours, person),
        )
    return found


def avatar_of(person: str, people: People) -> Avatar:
    if person in people:
        return Avatar(*with_default_avatars(people)[person][1:])
    if not is_guest(person):
        return Avatar()
    number = int(digits) - 1 if (digits := person.removeprefix(GUEST)).isdecimal() else 0
    return Avatar(GUESTS[number % len(GUESTS)], ("mint", *COLOURS)[number % len(GUESTS)])


def avatars_at(
    seats: Sequence[str], people: People, began: Sequence[str] = (), *, has_levels: bool
) -> tuple[Avatar, ...]:
    def computer(face: str, level: str) -> Avatar:
        colour = QUIET_COLOURS[[*COMPUTERS].index(face) % len(QUIET_COLOURS)]
        return Avatar(face, colour, is_computer=True, level=level if has_levels else "")

    characters = characters_at(seats, people, began)
    return tuple(
        avatar_of(who, people) if is_person(who) else computer(characters[seat], who)
        for seat, who in enumerate(seats)
    )


def person_for_choice(
    people: People, person: str, typed: str, avatar: Avatar, old_face: str
) -> tuple[str, Person]:
    """Return the id and details of someone who has picked a face and perhaps typed a name.

    A newcomer who types a name that is here already is taken to be that person. Someone with no
    name, or named after their old face, is named after the new one.
    """
    if person not in people and typed.strip() and (known := find_person(people, typed)):
        return known, people[known]
    if not typed.strip() or typed == FACES[old_face].render():
        name = FACES[avatar.face].render()
        names = (name, *(f"{name} {number}" for number in range(2, len(people) + 2)))
        typed = next(name for name in names if find_person(people, name) in (None, person))
    return person, with_name(people, person, typed)._replace(face=avatar.face, colour=avatar.colour)
