"""Set-up's little table, and the row of people who are not at it."""

from collections.abc import Callable, Iterator
from functools import partial

from game.family.avatars import avatar_of, avatars_at
from game.family.people import GUEST, name_of, names_at, next_guest
from game.family.setup_draft import SetupDraft
from game.games import setup_of
from game.scene import Avatar
from game.scene.icons import LEVEL_NAMES
from game.words import Message, msg
from web.ui import Action, App, Child, Node, h
from web.ui.components.face_picker import FacePicker
from web.ui.widgets import button, card_row, icon, level_dots, newcomer_button, portrait

Edit = Callable[[Callable[[SetupDraft], SetupDraft]], None]


class SeatPicker:
    def __init__(self, app: App, draft: SetupDraft, edit: Edit) -> None:
        """`edit` tries a change, and reports any refusal."""
        self._app, self._draft, self._edit = app, draft, edit
        self._people = app.store.people.named

    def render(self) -> Child:
        chairs = list(self._chairs())
        near, full = len(chairs) // 2 or 1, "full" if len(chairs) > 8 else ""
        # Clockwise: along the near side from right to left, and back along the far side.
        sides = h(f"div.side.near.{full}", chairs[:near]), h(f"div.side.far.{full}", chairs[near:])
        bench = h(
            "div.bench", self._people_to_seat(), role="group", aria_label=msg("Not at the table")
        )
        table = h("div.little-table", sides, h("div.cloth", self._cloth()))
        return table, self._partnerships(), bench

    def _partnerships(self) -> Node | None:
        draft = self._draft
        if not draft.has_partners:
            return None
        names = names_at(draft.seats, self._people)
        avatars = avatars_at(draft.seats, self._people, has_levels=False)
        sides = [
            h(
                f"p.partners.side-{number}",
                (portrait(avatars[seat]) for seat in side),
                h("span", msg("{names:and} are partners.", names=[names[seat] for seat in side])),
            )
            for number, side in enumerate(draft.game.sides(len(names)))
        ]
        return h("div.partnerships", sides, aria_live="polite")

    def _cloth(self) -> Child:
        """A game with partners has their button in the middle of the table, where it is seen."""
        info = self._draft.game.info
        if not self._draft.has_partners:
            return card_row(info.shelf_cards, "held", is_decoration=True), icon(info.emblem)
        change = partial(self._edit, SetupDraft.with_next_partner)
        words = msg("Change partners")
        return button(
            "partners", words, change, "change-partners", icon_name="handshake", repeats="partners"
        )

    def _chairs(self) -> Iterator[Node]:
        draft = self._draft
        avatars = avatars_at(
            draft.seats, self._people, has_levels=bool(setup_of(draft.game.id).levels)
        )
        for place, name in enumerate(names_at(draft.seats, self._people)):
            avatar, level = avatars[place], None
            leave = partial(self._edit, partial(SetupDraft.without_seat, place=place))
            badges = () if draft.game.is_solitaire else ("close",)
            label = msg("{name} is playing. Tap to get up", name=name)
            if avatar.level:
                promote = partial(self._edit, partial(SetupDraft.with_next_level, place=place))
                words = msg("Level of {name}: {level}", name=name, level=LEVEL_NAMES[avatar.level])
                key = f"level:{place}"
                level = button(
                    key,
                    "",
                    promote,
                    "level",
                    picture=level_dots(avatar.level),
                    label=words,
                    repeats=key,
                )
            who = _face(f"seat:{place}", name, avatar._replace(level=""), leave, label, *badges)
            yield h("div.chair", who, level)
        if draft.has_room:
            add, label = partial(self._edit, SetupDraft.with_computer), msg("Add a computer player")
            picture = h("span.portrait.computer.vacant.icon-chair", icon("add"), aria_hidden=True)
            yield h(
                "div.chair",
                button("chair", msg("Computer"), add, "bare", picture=picture, label=label),
            )

    def _people_to_seat(self) -> Iterator[Node]:
        draft = self._draft
        guest = GUEST if draft.game.is_solitaire else next_guest(draft.seats)
        for person in (person for person in (*self._people, guest) if person not in draft.seats):
            sit = partial(self._edit, partial(SetupDraft.with_person, person=person))
            name, avatar = name_of(person, self._people), avatar_of(person, self._people)
            yield _face(f"sit:{person}", name, avatar, sit, msg("Seat {name}", name=name))
        yield newcomer_button(partial(FacePicker(self._app).add, self._seat))

    def _seat(self, person: str) -> None:
        self._edit(partial(SetupDraft.with_person, person=person))


def _face(key: str, name: str, avatar: Avatar, do: Action, label: Message, *badges: str) -> Node:
    return button(key, name, do, "bare", picture=portrait(avatar, *badges), label=label)
