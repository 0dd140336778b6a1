"""Set-up's seats, in the order of play, and the row of people who have none."""

from collections.abc import Callable, Iterator
from functools import partial

from game.family.avatars import avatar_of, avatars_at
from game.family.people import is_person, name_of, names_at, next_guest
from game.family.setup_draft import SetupDraft
from game.games import setup_of
from game.scene import Avatar
from game.scene.icons import LEVEL_NAMES
from game.words import Message, msg
from web.ui import Action, App, Child, Node, h
from web.ui.components.face_picker import FacePicker
from web.ui.components.holder_picker import holder_picker
from web.ui.widgets import button, icon, level_bars, newcomer_button, portrait

Edit = Callable[[Callable[[SetupDraft], SetupDraft]], None]


class SeatPicker:
    def __init__(self, app: App, draft: SetupDraft, edit: Edit) -> None:
        """`edit` tries a change, and reports any refusal."""
        self._app, self._draft, self._edit = app, draft, edit
        self._people = app.store.people.named

    def render(self) -> Child:
        draft = self._draft
        newcomer = newcomer_button(partial(FacePicker(self._app).add, self._seat))
        if draft.game.is_solitaire:
            return holder_picker(self._people, draft.seats[0], self._seat, newcomer)
        waiting = self._people_to_seat(), newcomer
        bench = h("div.bench", waiting, role="group", aria_label=msg("Not at the table"))
        return h("div.chairs", self._chairs()), self._partnerships(), bench

    def _partnerships(self) -> Node | None:
        draft = self._draft
        if not draft.has_partners:
            return None
        seats = draft.seats_with_guests if draft.has_real_cards else draft.seats
        names = names_at(seats, self._people)
        avatars = avatars_at(seats, self._people, has_levels=False)
        sides = [
            h(
                f"p.partners.side-{number}",
                (portrait(avatars[seat]) for seat in side),
                h("span", msg("{names:and} are partners.", names=[names[seat] for seat in side])),
            )
            for number, side in enumerate(draft.game.sides(len(names)))
        ]
        change = partial(self._edit, SetupDraft.with_next_partner)
        words = msg("Change partners")
        control = button("partners", words, change, icon_name="handshake", repeats="partners")
        return h("div.partnerships", h("div", sides, aria_live="polite"), control)

    def _chairs(self) -> Iterator[Node]:
        draft = self._draft
        avatars = avatars_at(
            draft.seats, self._people, has_levels=bool(setup_of(draft.game.id).levels)
        )
        for place, name in enumerate(names_at(draft.seats, self._people)):
            if draft.has_real_cards and not is_person(draft.seats[place]):
                yield _empty_chair()
                continue
            avatar, level = avatars[place], None
            leave = partial(self._edit, partial(SetupDraft.without_seat, place=place))
            label = msg("{name} is playing. Tap to get up", name=name)
            if avatar.level:
                promote = partial(self._edit, partial(SetupDraft.with_next_level, place=place))
                words = msg("Level of {name}: {level}", name=name, level=LEVEL_NAMES[avatar.level])
                key = f"level:{place}"
                level = button(
                    key,
                    LEVEL_NAMES[avatar.level],
                    promote,
                    "level",
                    picture=level_bars(avatar.level),
                    label=words,
                    repeats=key,
                )
            who = _face(f"seat:{place}", name, avatar._replace(level=""), leave, label, "close")
            yield h("div.chair", who, level)
        if draft.has_room and not draft.has_real_cards:
            add, label = partial(self._edit, SetupDraft.with_computer), msg("Add a computer player")
            picture = h("span.portrait.computer.vacant.icon-chair", icon("add"), aria_hidden=True)
            yield h(
                "div.chair",
                button("chair", msg("Computer"), add, "bare", picture=picture, label=label),
            )

    def _people_to_seat(self) -> Iterator[Node]:
        draft = self._draft
        guest = next_guest(draft.seats)
        for person in (person for person in (*self._people, guest) if person not in draft.seats):
            sit = partial(self._edit, partial(SetupDraft.with_person, person=person))
            name, avatar = name_of(person, self._people), avatar_of(person, self._people)
            yield _face(f"sit:{person}", name, avatar, sit, msg("Seat {name}", name=name))

    def _seat(self, person: str) -> None:
        self._edit(partial(SetupDraft.with_person, person=person))


def _face(key: str, name: str, avatar: Avatar, do: Action, label: Message, *badges: str) -> Node:
    return button(key, name, do, "bare", picture=portrait(avatar, *badges), label=label)


def _empty_chair() -> Node:
    picture = h("span.portrait.vacant.icon-chair", aria_hidden=True)
    return h("div.chair.is-empty", picture, h("span", msg("Empty seat")))
