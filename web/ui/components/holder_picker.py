"""The row of faces that says who has the device."""

from collections.abc import Callable
from functools import partial

from game.family.avatars import avatar_of
from game.family.people import GUEST, People, name_of
from game.words import msg
from web.ui.markup import Child, Node, h
from web.ui.widgets import button, portrait


def holder_picker(
    people: People, holder: str, choose: Callable[[str], object], more: Child = None
) -> Node:
    def face(person: str) -> Node:
        name, picture = name_of(person, people), portrait(avatar_of(person, people))
        do, is_holder = partial(choose, person), person == holder
        return button(f"holder:{person}", name, do, "bare", picture=picture, pressed=is_holder)

    faces = map(face, (*people, GUEST))
    return h("div.bench", faces, more, role="group", aria_label=msg("Who’s playing?"))
