"""The dialog in which someone picks a face, and may give a name."""

from collections.abc import Callable
from functools import partial

from game.family.avatars import (
    ANIMALS,
    COLOURS,
    TONED_HUMANS,
    describe_face,
    person_for_choice,
    with_default_avatars,
)
from game.family.needs import SHARED_NEEDS
from game.family.people import GUEST, Person, fresh_id
from game.scene import Avatar
from game.words import Message, Text, cause_of, msg
from web.ui import App, Child, Dialog, Node, h
from web.ui.components.needs_picker import ask_for_needs
from web.ui.widgets import button, error_text, portrait, text_field


class FacePicker:
    """One tap on a face is enough. It stays open, saying why, until the answer will do."""

    _problem: Text = ""

    def __init__(self, app: App, person: str = "") -> None:
        self._app, self._people = app, app.store.people.named
        self._person = person or fresh_id()
        with_them = {**self._people, self._person: self._people.get(person, Person(""))}
        avatars = dict(with_default_avatars(with_them))
        own = avatars.pop(self._person)
        self._name, self._face, self._colour = own.name, own.face, own.colour
        taken = {other.face for other in avatars.values()} - {own.face}
        # In a large family faces must be shared, and colours tell people apart.
        self._taken = taken if len(taken) < len(ANIMALS) else set()
        self._use: Callable[[str], object] = lambda person: None

    def change(self, title: Message) -> None:
        self._open(title, lambda: None)

    def add(self, use: Callable[[str], object], more: Callable[[], Child] = lambda: None) -> None:
        """Store a newcomer, ask what they need, and then pass on their id."""

        def ask_and_use(person: str) -> None:
            if person in self._people:
                use(person)
            else:
                self._take_guests_needs(person)
                ask_for_needs(self._app, person, partial(use, person))

        self._use = ask_and_use
        self._open(msg("Pick a face"), more)

    def _take_guests_needs(self, person: str) -> None:
        """A guest who takes a face must still be able to see and hear the page."""
        people = self._app.store.people
        if people.holder == GUEST:
            for need in people.needs(GUEST) & SHARED_NEEDS:
                people.switch_need(person, need, is_on=True)

    def _open(self, title: Message, more: Callable[[], Child]) -> None:
        def form() -> Child:
            on_input, label = partial(setattr, self, "_name"), msg("Name (optional)")
            agree = partial(self._choose, self._face)
            name = text_field("name", label, self._name, on_input, agree, blank=label)
            colours = h(
                "div.colours", map(self._swatch, COLOURS), role="group", aria_label=msg("Colour")
            )
            faces = h("div.faces", map(self._button, [*ANIMALS, *TONED_HUMANS]))
            return h("div.entry", name), more(), error_text(self._problem), colours, faces

        self._app.open_dialog(Dialog("face", title, form))

    def _swatch(self, colour: str) -> Node:
        choose, is_on = partial(setattr, self, "_colour", colour), colour == self._colour
        style, label = f"swatch.tint-{colour}", COLOURS[colour]
        return button(
            f"colour:{colour}",
            "",
            choose,
            style,
            icon_name="yes" if is_on else "",
            label=label,
            pressed=is_on,
        )

    def _button(self, face: str) -> Node:
        return button(
            f"face:{face}",
            "",
            partial(self._choose, face),
            "bare",
            picture=portrait(Avatar(face, self._colour)),
            label=describe_face(face),
            enabled=face not in self._taken,
        )

    def _choose(self, face: str) -> None:
        avatar = Avatar(face, self._colour)
        try:
            person, who = person_for_choice(
                self._people, self._person, self._name, avatar, self._face
            )
        except ValueError as error:
            self._problem = cause_of(error)
            return
        self._app.store.people.save(person, who)
        dialog = self._app.dialog
        self._use(person)
        if self._app.dialog is dialog:  # Otherwise another question or page has followed.
            self._app.close_dialog()
