"""The dialog in which someone picks a face, and may give a name."""

from collections.abc import Callable
from functools import partial

from game.family.avatars import COLOURS, FACES, person_for_choice, with_default_avatars
from game.family.people import People, Person, fresh_id
from game.scene import Avatar
from game.words import Message, Text, cause_of, msg
from web.ui import App, Child, Dialog, Node, h
from web.ui.widgets import button, error_text, portrait, text_field


class FacePicker:
    """One tap on a face is enough. It stays open, saying why, until `use` takes the answer."""

    _problem: Text = ""

    def __init__(
        self, app: App, people: People, use: Callable[[str, Person], object], person: str = ""
    ) -> None:
        self._app, self._people, self._use = app, people, use
        self._person = person or fresh_id()
        avatars = dict(
            with_default_avatars({**people, self._person: people.get(person, Person(""))})
        )
        own = avatars.pop(self._person)
        self._name, self._face, self._colour = own.name, own.face, own.colour
        self._taken = {other.face for other in avatars.values()} - {own.face}

    def open(self, title: Message, more: Callable[[], Child] = lambda: None) -> None:
        def form() -> Child:
            on_input, label = partial(setattr, self, "_name"), msg("Name (optional)")
            agree = partial(self._choose, self._face)
            name = text_field("name", label, self._name, on_input, agree, blank=label)
            colours = h(
                "div.colours", map(self._swatch, COLOURS), role="group", aria_label=msg("Colour")
            )
            # In a large family faces must be shared, and colours tell people apart.
            free = [face for face in FACES if face not in self._taken]
            faces = h("div.faces", map(self._button, free if len(free) > 3 else FACES))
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
        choose, picture = partial(self._choose, face), portrait(Avatar(face, self._colour))
        return button(f"face:{face}", "", choose, "bare", picture=picture, label=FACES[face])

    def _choose(self, face: str) -> None:
        avatar = Avatar(face, self._colour)
        try:
            self._use(
                *person_for_choice(self._people, self._person, self._name, avatar, self._face)
            )
        except ValueError as error:
            self._problem = cause_of(error)
        else:
            self._app.close_dialog()
